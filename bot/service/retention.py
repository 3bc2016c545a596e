"""Wiping what has been deleted, and a server's data once the bot has left it."""

from collections.abc import Collection

from bot.model.durations import DAY
from bot.model.retention import SERVER_DAYS
from bot.store import marks, servers
from bot.store.database import Database
from bot.store.marks import Mark


async def wipe_deleted(db: Database) -> bool:
    """Clear what was deleted out of the write-ahead log too. False if that has to wait."""
    if await marks.marked(db, Mark.DELETED) is None:
        return True
    async with db.autocommit() as tx:
        if is_wiped := await tx.empty_log():
            await marks.unmark(tx, Mark.DELETED)
    return is_wiped


async def set_present(db: Database, guild_id: int, present: bool) -> None:
    async with db.write() as tx:
        await servers.set_present(tx, guild_id, present)


async def take_roll(db: Database, guild_ids: Collection[int]) -> None:
    """No event tells of a removal that happened while the bot was down."""
    async with db.write() as tx:
        await servers.take_roll(tx, guild_ids)


async def purge_servers(db: Database) -> None:
    while True:
        async with db.write(durable=False) as tx:
            if not await servers.purge_some(tx, tx.now - SERVER_DAYS * DAY):
                return
