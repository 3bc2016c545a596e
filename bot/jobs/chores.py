"""Housekeeping."""

import asyncio
from functools import partial

from bot.jobs.job import RETRY_AFTER, each
from bot.model import hooks
from bot.model.durations import DAY, HOUR, MINUTE
from bot.service import ratings, retention
from bot.store import backups, history, leaderboard, marks, outbox, walk_outs
from bot.store.database import Database
from bot.store.marks import Mark


async def repair_ratings(db: Database) -> float | None:
    """The seasons take turns, so that a big server's void holds up no other's."""
    failed: set[int] = set()
    while seasons := set(await leaderboard.stale_seasons(db)) - failed:
        failed |= await each("The repair of season", seasons, partial(ratings.repair_some, db))
    return db.clock() + RETRY_AFTER if failed else None


async def do_chores(db: Database) -> float:
    """Finish any deletion, do the day's work if it is due, and say when to look again."""
    due_at = await _once_a_day(db)
    return due_at if await retention.wipe_deleted(db) else db.clock() + MINUTE


async def _once_a_day(db: Database) -> float:
    for mark, wait in ((Mark.CHORES, DAY), (Mark.BACKUP_TRIED, HOUR)):
        # A mark in the future was left by a wrong clock, and is ignored.
        if (at := await marks.marked(db, mark)) is not None and at <= db.clock() < at + wait:
            return at + wait
    async with db.write() as tx:
        await tx.tell(hooks.DayEnded())
        await outbox.forget_settled(tx)
        await history.forget_spent(tx, tx.now - DAY)
        await walk_outs.forget(tx, tx.now - DAY)
        await marks.mark(tx, Mark.BACKUP_TRIED)
    await retention.purge_servers(db)
    if await marks.marked(db, Mark.CHORES) is not None:  # A new database has nothing to save.
        await asyncio.to_thread(backups.daily, db.path, db.clock())
    async with db.write() as tx:
        await marks.mark(tx, Mark.CHORES)
        await marks.mark(tx, Mark.DELETED)
    return tx.now + DAY
