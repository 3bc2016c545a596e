"""Moves each tournament on when its phase ends: check-in, the start, and each break."""

from collections.abc import Callable
from functools import partial

from bot.jobs.job import RETRY_AFTER, Job, each
from bot.jobs.timekeeper import LONGEST_BEAT, SHORTEST_BEAT, Timekeeper
from bot.service import rounds
from bot.service.deal import RollCall
from bot.store import tournaments
from bot.store.database import Database


class Director:
    def __init__(
        self, db: Database, timekeeper: Timekeeper, roll_call: RollCall, changed: Callable[[], None]
    ) -> None:
        self._db, self._timekeeper = db, timekeeper
        self._wake, self._changed = partial(rounds.wake, db, roll_call), changed
        self.job = Job(self._direct, db.clock)

    async def _direct(self) -> float | None:
        if await tournaments.next_due(self._db) is None:
            return None
        if not self._timekeeper.is_playable():
            return self._db.clock() + SHORTEST_BEAT
        all_woken = await each("Tournament", await tournaments.due(self._db), self._wake)
        self._changed()
        if not all_woken:
            return self._db.clock() + RETRY_AFTER
        due = await tournaments.next_due(self._db)
        return due and min(due, self._db.clock() + LONGEST_BEAT)  # The host's clock may be reset.
