"""Changing a server's defaults and choices. Each change is logged."""

import json

from bot.game.view import Ending
from bot.model import hooks
from bot.model.bells import Bell
from bot.model.clock import Pace
from bot.model.messages import Topic
from bot.model.servers import FLEXIBLE, Chosen, Deed, Defaults
from bot.service.deeds import Moderator, log_deed
from bot.store import outbox, servers
from bot.store.database import Database


async def choose(db: Database, by: Moderator, chosen: Chosen) -> None:
    async with db.write() as tx:
        before = await servers.choices(tx, by.guild_id)
        if getattr(before, chosen.choice) != chosen.value:
            await log_deed(tx, by, Deed.CHOICE, json.dumps(chosen))
            await servers.choose(tx, by.guild_id, chosen)
            await outbox.changed(tx, Topic.SERVER, by.guild_id)
        await tx.tell(hooks.ServerChose(by.guild_id, chosen))
        tx.bells.add(Bell.CALENDAR)


async def change_defaults(
    db: Database, by: Moderator, ending: str | None, pace: str | None, threads: bool | None
) -> Defaults:
    """None leaves one as it is."""
    async with db.write() as tx:
        old = await servers.defaults(tx, by.guild_id)
        new = Defaults(
            Ending(ending or old.ending),
            old.pace if pace is None else None if pace == FLEXIBLE else Pace(pace),
            old.threads if threads is None else threads,
        )
        if new != old:
            await log_deed(tx, by, Deed.DEFAULTS, json.dumps(new._asdict()))
            await servers.set_defaults(tx, by.guild_id, new)
    return new
