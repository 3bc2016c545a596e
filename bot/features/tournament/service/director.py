"""Moves each tournament on when its phase ends, which is looked for at each heartbeat."""

from functools import partial

from bot.features.tournament.service import rounds
from bot.features.tournament.store import tournaments
from bot.jobs.job import each
from bot.service.deal import RollCall
from bot.store.database import Database


async def direct(db: Database, roll_call: RollCall) -> None:
    await each("Tournament", await tournaments.due(db), partial(rounds.wake, db, roll_call))
