"""Tells each feature of results, voids and deletions: once each, whatever crashes."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.jobs.job import Job, log_failure
from bot.model.news import Event, News
from bot.store import news
from bot.store.database import Database, Transaction

RETRY_FAILED_AFTER = 300
RETRY_EARLY_AFTER = 10


class Reaction(NamedTuple):
    """`react` runs in the transaction that marks it done. It returns False if it is too early."""

    name: str  # stored, so never changed
    event: Event
    react: Callable[[Transaction, News], Awaitable[bool]]


class Newsreader:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.reactions: list[Reaction] = []
        self.job = Job(self._read, db.clock)

    async def _read(self) -> float | None:
        while batch := await news.unread(self._db, RETRY_FAILED_AFTER):
            for unread in batch:
                await self._tell(unread)
        return await news.next_due(self._db)

    async def _tell(self, unread: news.Unread) -> None:
        """A reaction that fails holds up no other, and no other news."""
        waits = []
        for name, event, react in self.reactions:
            if event is not unread.news.event or name in unread.heard_by:
                continue
            try:
                async with self._db.write(durable=False) as tx:
                    if await react(tx, unread.news):
                        await news.set_heard(tx, unread.id, name)
                    else:
                        waits.append(RETRY_EARLY_AFTER)
            except Exception as error:
                log_failure(f"Reaction {name!r} to news {unread.id} will be tried again", error)
                waits.append(RETRY_FAILED_AFTER)
        async with self._db.write(durable=False) as tx:
            if waits:
                await news.put_off(tx, unread.id, tx.now + min(waits))
            else:
                await news.forget(tx, unread.id)
