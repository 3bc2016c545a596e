"""lockout status"""

import asyncio
import shutil
import time
from pathlib import Path

from bot.config import load_config
from bot.model.durations import DAY, HOUR, MINUTE
from bot.store import backups, games, pulse, schema, stats, timers
from bot.store.database import Database, is_in_use
from bot.store.errors import StoreError
from bot.store.timers import QUARANTINE, Mark

BACKUP_WITHIN = 2 * DAY
DELIVERED_WITHIN = 10 * MINUTE
MOST_BEHIND = 3000  # a minute of Discord's limit
LEAST_ROOM = 10 * 2**20

Finding = tuple[bool, str]


def main() -> int:
    path = load_config().database
    if not path.exists():
        raise StoreError(path, "there is no database yet. `lockout run` makes it.")
    if not schema.is_current(path):
        raise StoreError(path, "it is from an older release. `lockout run` upgrades it.")
    findings = [_alive(path), _room(path), *asyncio.run(_read(path))]
    for is_well, text in findings:
        print(f"{'ok' if is_well else 'FIX':6}{text}")
    return int(not all(is_well for is_well, _ in findings))


async def _read(path: Path) -> list[Finding]:
    db = Database(path, time.time)
    await db.open_to_read()
    try:
        servers, live = await stats.servers(db), len(await games.live_in(db))
        print(f"Servers: {servers}. Games in progress: {live}.")
        weeks = reversed(await stats.weeks(db, None, 2))
        for name, week in zip(("Last 7 days", "The 7 before"), weeks, strict=True):
            print(
                f"{name}: games {week.games}, active players {week.players}, "
                f"returning {week.returning}, waits that found nobody {week.misses}."
            )
        is_quarantined = await timers.marked(db, Mark.QUARANTINED) is not None
        return [
            *([(False, QUARANTINE)] if is_quarantined else []),
            _backup(path, await timers.marked(db, Mark.CHORES)),
            _backlog(*await stats.backlog(db)),
        ]
    finally:
        await db.close()


def _alive(path: Path) -> Finding:
    if not is_in_use(path):
        return False, "The bot isn't running. Start it with `lockout run`."
    if not pulse.is_beating(path):
        return False, "The bot is running, but is stuck or cut off from Discord. Read its log."
    return True, "The bot is running."


def _room(path: Path) -> Finding:
    free = shutil.disk_usage(path.parent).free
    if free < max(LEAST_ROOM, path.stat().st_size):
        return False, f"The disk has {free // 2**20} MiB free, too little for a backup. Free some."
    return True, f"The disk has {free // 2**20} MiB free."


def _backup(path: Path, chores_at: float | None) -> Finding:
    """A new database has had its chores, but has no backup until it is a day old."""
    now, made_at = time.time(), backups.latest(path)
    is_well = now - (made_at or chores_at or now) < BACKUP_WITHIN
    if made_at is None:
        text = "There is no backup yet."
    else:
        text = f"The last backup is {(now - made_at) / HOUR:.1f} hours old."
    return is_well, text if is_well else f"{text} Run `lockout backup`, and read the log."


def _backlog(count: int, waited: float) -> Finding:
    text = f"Messages waiting for delivery: {count}"
    if waited > DELIVERED_WITHIN or count > MOST_BEHIND:
        return False, f"{text}, the oldest for {waited / MINUTE:.0f} minutes. Read the log."
    return True, f"{text}."
