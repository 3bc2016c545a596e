"""Moves each tournament on when its phase ends. The timekeeper says when that is."""

from collections.abc import Callable
from functools import partial

from bot.jobs.job import Job, each
from bot.service import rounds
from bot.service.deal import RollCall
from bot.store import tournaments
from bot.store.database import Database


class Director:
    def __init__(self, db: Database, roll_call: RollCall, changed: Callable[[], None]) -> None:
        self._db, self._wake, self._changed = db, partial(rounds.wake, db, roll_call), changed
        self.job = Job(self._direct, db.clock)

    async def _direct(self) -> None:
        await each("Tournament", await tournaments.due(self._db), self._wake)
        self._changed()
