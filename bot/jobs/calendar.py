"""Gives each server to the features that do something by its clock."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.jobs.job import each
from bot.model.durations import MINUTE
from bot.model.servers import Scheduled
from bot.store import calendar
from bot.store.database import Database

TICK = 15 * MINUTE  # Every zone's hours begin on one.
Duty = Callable[[Database, Scheduled], Awaitable[None]]


async def tick(db: Database, duties: Sequence[Duty]) -> float | None:
    """Do what is due, and return when to look again. A day that was missed stays missed."""
    now, found = db.clock(), {server.guild_id: server for server in await calendar.servers(db)}

    async def do(duty: Duty, guild_id: int) -> None:
        await duty(db, found[guild_id])

    for duty in duties:
        await each("The calendar of server", found, partial(do, duty))
    return (now // TICK + 1) * TICK if found else None
