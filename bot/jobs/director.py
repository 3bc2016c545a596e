"""Moves each tournament on when its phase ends, which is looked for at each heartbeat."""

from functools import partial

from bot.jobs.job import each
from bot.service import rounds
from bot.service.deal import RollCall
from bot.store import tournaments
from bot.store.database import Database


async def direct(db: Database, roll_call: RollCall) -> None:
    await each("Tournament", await tournaments.due(db), partial(rounds.wake, db, roll_call))
