"""Housekeeping."""

import asyncio

from bot.model.durations import DAY, HOUR, MINUTE
from bot.service import away, privacy, ratings
from bot.store import absences, backups, challenges, history, messages, timers, walk_outs
from bot.store.database import Database
from bot.store.timers import Mark

RESULTS_KEPT_CURRENT = 30 * DAY  # so that a void or a deletion can mend them


async def do_chores(db: Database) -> float:
    """Finish any void or deletion, do the day's work if it is due, and say when to look again."""
    await ratings.repair(db)
    due_at = await _once_a_day(db)
    return due_at if await privacy.wipe_deleted(db) else db.clock() + MINUTE


async def _once_a_day(db: Database) -> float:
    for mark, wait in ((Mark.CHORES, DAY), (Mark.BACKUP_TRIED, HOUR)):
        # A mark in the future was left by a wrong clock, and is ignored.
        if (at := await timers.marked(db, mark)) is not None and at <= db.clock() < at + wait:
            return at + wait
    async with db.write() as tx:
        await challenges.forget_closed(tx, tx.now - DAY)
        await messages.forget_finished(tx, tx.now - DAY, tx.now - RESULTS_KEPT_CURRENT)
        await absences.forget(tx, tx.now - away.IN_ANY * DAY)
        await history.forget_spent(tx, tx.now - DAY)
        await walk_outs.forget(tx, tx.now - DAY)
        await timers.mark(tx, Mark.BACKUP_TRIED)
    await privacy.purge_servers(db)
    if await timers.marked(db, Mark.CHORES) is not None:  # A new database has nothing to save.
        await asyncio.to_thread(backups.daily, db.path, db.clock())
    async with db.write() as tx:
        await timers.mark(tx, Mark.CHORES)
        await timers.mark(tx, Mark.DELETED)
    return tx.now + DAY
