"""Opening DMs gently. Discord quarantines a bot that opens many that nobody asked for."""

import asyncio
import logging
from collections import deque

from bot.memo import Latest
from bot.model.durations import MINUTE
from bot.store import marks, people
from bot.store.database import Database
from bot.store.marks import QUARANTINE, Mark
from bot.ui.delivery.failures import DISCORD_ERRORS, FINAL, QUARANTINED, code_of
from bot.ui.delivery.transport import Transport

log = logging.getLogger(__name__)
UNASKED_A_MINUTE = 5
# With the waits between them, these tries take under 30 seconds.
MOST_TRIES, OPEN_WITHIN = 4, 5


class Unopened(Exception):
    def __init__(self, is_final: bool) -> None:
        self.is_final = is_final


class Dms:
    def __init__(self, db: Database, transport: Transport) -> None:
        self._db, self._transport = db, transport
        self._opening: dict[int, asyncio.Task[int | Unopened]] = {}
        self._unasked: deque[float] = deque(maxlen=UNASKED_A_MINUTE)
        self._notified: Latest[tuple[int, float]] = Latest(1000)

    async def channel(self, user_id: int, by_own_tap: bool = False) -> int:
        if channel_id := await people.dm_channel(self._db, user_id):
            return channel_id
        if (opening := self._opening.get(user_id)) is None:
            if not (by_own_tap or self._take_a_turn()):
                raise Unopened(is_final=False)
            opening = self._opening[user_id] = asyncio.create_task(self._open(user_id))
            opening.add_done_callback(lambda _: self._opening.pop(user_id))
        await asyncio.wait([opening], timeout=OPEN_WITHIN)
        opened = opening.result() if opening.done() else Unopened(is_final=False)
        if isinstance(opened, Unopened):
            raise opened
        return opened

    def is_first_in_a_minute(self, channel_id: int, subject: int) -> bool:
        """A league's games all fall due together, and one look at the DM shows them all."""
        first, at = self._notified.take(channel_id) or (subject, 0)
        if first == subject or not 0 <= self._db.clock() - at < MINUTE:
            first, at = subject, self._db.clock()
        self._notified.put(channel_id, (first, at))
        return first == subject

    def stop(self) -> None:
        for opening in self._opening.values():
            opening.cancel()

    async def note_quarantine(self) -> None:
        if await marks.marked(self._db, Mark.QUARANTINED) is None:
            log.warning(QUARANTINE)
            async with self._db.write() as tx:
                await marks.mark(tx, Mark.QUARANTINED)

    def _take_a_turn(self) -> bool:
        now = self._db.clock()
        if len(self._unasked) == UNASKED_A_MINUTE and 0 <= now - self._unasked[0] < MINUTE:
            return False
        self._unasked.append(now)
        return True

    async def _open(self, user_id: int) -> int | Unopened:
        try:
            channel_id = await self._transport.open_dm(user_id)
        except DISCORD_ERRORS as error:
            if code_of(error) == QUARANTINED:
                await self.note_quarantine()
            return Unopened(code_of(error) in FINAL)
        async with self._db.write(durable=False) as tx:
            await people.keep_dm_channel(tx, user_id, channel_id)
            await marks.unmark(tx, Mark.QUARANTINED)
        return channel_id
