"""Moves each tournament on when its phase ends: check-in, the start, and each break."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.jobs.job import RETRY_AFTER, Job, log_failure
from bot.jobs.timekeeper import LONGEST_BEAT, SHORTEST_BEAT, Timekeeper
from bot.model.tournaments import Phase, Status
from bot.service import rounds
from bot.store import tournaments
from bot.store.database import Database


class Director:
    def __init__(
        self,
        db: Database,
        timekeeper: Timekeeper,
        has_left: Callable[[int, int], Awaitable[bool]],
        changed: Callable[[], None],
    ) -> None:
        self._db, self._timekeeper = db, timekeeper
        self._has_left, self._changed = has_left, changed
        self.job = Job(self._direct, db.clock)

    async def _direct(self) -> float | None:
        if await tournaments.next_due(self._db) is None:
            return None
        if not self._timekeeper.is_playable():
            return self._db.clock() + SHORTEST_BEAT
        woken = [await self._wake(it) for it in await tournaments.due(self._db)]
        self._changed()
        if not all(woken):
            return self._db.clock() + RETRY_AFTER
        due = await tournaments.next_due(self._db)
        return due and min(due, self._db.clock() + LONGEST_BEAT)  # The host's clock may be reset.

    async def _wake(self, tournament_id: int) -> bool:
        """One that fails holds up no other."""
        try:
            it = await rounds.get(self._db, tournament_id)
            asked = [one.user_id for one in it.entrants if one.status is Status.IN]
            if it.phase in (Phase.SIGN_UP, Phase.PLAYING):  # No round is about to be paired.
                asked = []
            left = await asyncio.gather(*(self._has_left(it.venue.guild_id, one) for one in asked))
            gone = [user_id for user_id, has_left in zip(asked, left, strict=True) if has_left]
            await rounds.wake(self._db, tournament_id, gone)
        except Exception as error:
            log_failure(f"Tournament {tournament_id} will be tried again", error)
            return False
        return True
