"""Whether the bot is well. `lockout status` and the uptime monitor go by the same checks."""

import shutil
import time
from pathlib import Path
from typing import NamedTuple

from bot.model.durations import DAY, HOUR, MINUTE
from bot.store import backups, marks, pulse, stats
from bot.store.database import Database, is_in_use
from bot.store.marks import QUARANTINE, Mark

BACKUP_WITHIN = 2 * DAY
DELIVERED_WITHIN = 10 * MINUTE
MOST_BEHIND = 3000  # a minute of Discord's limit
LEAST_ROOM = 10 * 2**20


class Check(NamedTuple):
    """Its fields are those of `lockout status --json`."""

    name: str
    ok: bool
    text: str


async def checks(db: Database) -> list[Check]:
    is_quarantined = await marks.marked(db, Mark.QUARANTINED) is not None
    return [
        _running(db.path),
        _disk(db.path),
        *([Check("dms", False, QUARANTINE)] if is_quarantined else []),
        _backup(db.path, await marks.marked(db, Mark.CHORES)),
        _delivery(*await stats.backlog(db)),
    ]


def _running(path: Path) -> Check:
    if not is_in_use(path):
        return Check("bot", False, "The bot isn't running. Start it with `lockout run`.")
    if not pulse.is_beating(path):
        stuck = "The bot is running, but is stuck or cut off from Discord. Read its log."
        return Check("bot", False, stuck)
    return Check("bot", True, "The bot is running.")


def _disk(path: Path) -> Check:
    free = shutil.disk_usage(path.parent).free
    text = f"The disk has {free // 2**20} MiB free"
    if free < max(LEAST_ROOM, path.stat().st_size):
        return Check("disk", False, f"{text}, too little for a backup. Free some.")
    return Check("disk", True, f"{text}.")


def _backup(path: Path, chores_at: float | None) -> Check:
    """A new database has had its chores, but has no backup until it is a day old."""
    now, made_at = time.time(), backups.latest(path)
    if made_at is None:
        text = "There is no backup yet."
    else:
        text = f"The last backup is {(now - made_at) / HOUR:.1f} hours old."
    if now - (made_at or chores_at or now) >= BACKUP_WITHIN:
        return Check("backups", False, f"{text} Run `lockout backup`, and read the log.")
    return Check("backups", True, text)


def _delivery(count: int, waited: float) -> Check:
    text = f"Messages waiting for delivery: {count}"
    if waited > DELIVERED_WITHIN or count > MOST_BEHIND:
        late = f"{text}, the oldest for {waited / MINUTE:.0f} minutes. Read the log."
        return Check("delivery", False, late)
    return Check("delivery", True, f"{text}.")
