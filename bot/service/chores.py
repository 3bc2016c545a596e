"""Housekeeping."""

import asyncio

from bot.service import privacy, ratings
from bot.service.turns import DAY
from bot.store import backups, challenges, messages, timers
from bot.store.database import Database
from bot.store.timers import Mark


async def do_chores(db: Database) -> float:
    """Finish any void. Do the rest if a day has passed, and return when that is next due."""
    await ratings.repair(db)
    last = await timers.marked(db, Mark.CHORES)
    if last is not None and db.clock() < last + DAY:
        return last + DAY
    async with db.write() as tx:
        await challenges.forget_closed(tx, tx.now - DAY)
        await messages.forget_finished(tx, tx.now - DAY)
    await privacy.purge_servers(db)
    if last is not None:  # A new database has nothing to save.
        await asyncio.to_thread(backups.daily, db.path, db.clock())
    async with db.write() as tx:
        await timers.mark(tx, Mark.CHORES)
    return tx.now + DAY
