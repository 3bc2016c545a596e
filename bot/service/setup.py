"""A server's defaults and choices. Each change is logged."""

import json

from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.messages import Kind
from bot.model.servers import Choice, Choices, Chosen, Deed, Defaults
from bot.service.calendar import month_at
from bot.service.deeds import Moderator, log_deed
from bot.store import calendar, notices, servers
from bot.store.database import Bell, Database, Reader


async def language(db: Reader, guild_id: int) -> str:
    return await servers.language(db, guild_id)


async def defaults(db: Reader, guild_id: int) -> Defaults:
    return await servers.defaults(db, guild_id)


async def choices(db: Reader, guild_id: int) -> Choices:
    return await servers.choices(db, guild_id)


async def choose(db: Database, by: Moderator, chosen: Chosen) -> None:
    """Choosing the lobby's channel again posts it afresh."""
    async with db.write() as tx:
        before = await servers.choices(tx, by.guild_id)
        if getattr(before, chosen.choice) != chosen.value:
            await log_deed(tx, by, Deed.CHOICE, json.dumps(chosen))
            await servers.choose(tx, by.guild_id, chosen)
        if chosen.choice is Choice.LOBBY:
            await notices.retire_lobby(tx, by.guild_id)
            if isinstance(chosen.value, int):
                await notices.post(tx, Kind.LOBBY, by.guild_id, chosen.value)
        elif chosen.choice is Choice.LANGUAGE:  # Any other message follows when it next changes.
            await notices.redraw_lobby(tx, by.guild_id)
        elif chosen.choice is Choice.ROLE:
            await notices.post(tx, Kind.ROLE, by.guild_id)
        elif chosen.choice in (Choice.SEASONS, Choice.ZONE):  # Neither ends a season by itself.
            zone = (await servers.choices(tx, by.guild_id)).zone
            await calendar.set_month(tx, by.guild_id, month_at(tx.now, zone))
        tx.bells.add(Bell.CALENDAR)


async def change_defaults(
    db: Database, by: Moderator, ending: Ending | None, pace: Pace | None, threads: bool | None
) -> Defaults:
    """None leaves one as it is."""
    async with db.write() as tx:
        old = await servers.defaults(tx, by.guild_id)
        new = Defaults(
            ending or old.ending, pace or old.pace, old.threads if threads is None else threads
        )
        if new != old:
            await log_deed(tx, by, Deed.DEFAULTS, json.dumps(new._asdict()))
            await servers.set_defaults(tx, by.guild_id, new)
    return new
