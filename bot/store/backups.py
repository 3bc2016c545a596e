"""Whole copies of the database, safe to make while games run."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.model.durations import DAY
from bot.model.games import COMPUTER
from bot.model.retention import DAILY_KEPT, UPGRADE_DAYS
from bot.store.errors import StoreError, explained, make_folder

_NUMBERED = ("games", "challenges", "tournaments")  # Buttons name their rows.
# The tournaments that may have gone on since a backup, with the time as its one parameter.
UNDER_WAY = "phase NOT IN ('over', 'cancelled') AND (phase != 'sign-up' OR wake_at <= ?)"


class Restored(NamedTuple):
    aside: Path | None  # where the old file went, if there was one
    games: int  # between people, that were live in the backup
    tournaments: int


def connect_existing(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise StoreError(path, "there is no such file. Check the path.")
    return sqlite3.connect(path)


def named(path: Path, kind: str, now: float) -> Path:
    stamp = datetime.fromtimestamp(now, UTC).strftime("%Y%m%d-%H%M%S")
    return path.parent / "backups" / f"{path.stem}-{kind}-{stamp}.db"


def back_up(path: Path, target: Path) -> None:
    """Copy one consistent snapshot. `target` appears only once it is whole."""
    partial = target.with_name(target.name + ".partial")
    with closing(connect_existing(path)) as connection:
        make_folder(target)
        try:
            with explained(path):
                pages, size = (
                    connection.execute(f"PRAGMA {it}").fetchone()[0]
                    for it in ("page_count", "page_size")
                )
            # Finding out by trying would fill the disk, and fail the moves made meanwhile.
            if shutil.disk_usage(target.parent).free < pages * size:
                raise StoreError(target, "the disk has no room for it. Free some space.")
            partial.unlink(missing_ok=True)
            with explained(target):
                connection.execute("VACUUM INTO ?", (str(partial),))
            with partial.open("r+b") as copy:
                os.fsync(copy.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def before_upgrade(path: Path, now: float) -> None:
    back_up(path, named(path, "upgrade", now))


def daily(path: Path, now: float) -> None:
    """Make today's backup, and delete the automatic ones that have had their time."""
    today = named(path, "daily", now)
    for kind in ("daily", "upgrade"):
        for debris in _made(path, kind, ".partial*"):  # of a copy that was killed
            debris.unlink()
    back_up(path, today)
    oldest_upgrade = named(path, "upgrade", now - UPGRADE_DAYS * DAY)
    # One dated in the future was made under a wrong clock, and counts as the oldest.
    expired = sorted(_made(path, "daily"), key=lambda it: it <= today)[:-DAILY_KEPT]
    expired += [backup for backup in _made(path, "upgrade") if backup < oldest_upgrade]
    for backup in expired:
        backup.unlink()


def latest(path: Path) -> float | None:
    """When the newest backup in backups/ was made."""
    made = [it for kind in ("daily", "upgrade", "manual") for it in _made(path, kind)]
    return max((it.stat().st_mtime for it in made), default=None)


def restore(path: Path, backup: Path, now: float) -> Restored:
    """Put a backup in the database's place."""
    while (aside := named(path, "replaced", now)).exists():
        now += 1
    make_folder(aside)
    incoming = path.with_name(path.name + ".partial")
    try:
        shutil.copyfile(backup, incoming)
        _skip_lost_numbers(incoming, path, now)
        games, tournaments = _mark_restored(incoming, now)
        # A write-ahead log left behind would be replayed into the restored file.
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{suffix}")).exists():
                part.replace(f"{aside}{suffix}")
        incoming.replace(path)
    finally:
        incoming.unlink(missing_ok=True)
    return Restored(aside if aside.exists() else None, games, tournaments)


def _mark_restored(incoming: Path, now: float) -> tuple[int, int]:
    """Its live games may have been finished since, and their decks shown, so none stays rated.

    The backup may be of any schema. The bot does the rest when it finds the mark.
    """
    with explained(incoming), closing(sqlite3.connect(incoming)) as new, new:
        new.execute("REPLACE INTO marks (name, at) VALUES ('restored', ?)", (now,))
        games = new.execute(
            "UPDATE games SET rated = 0 WHERE finished_at IS NULL"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND user_id = ?)",
            (COMPUTER,),
        ).rowcount
        if not new.execute("SELECT 1 FROM sqlite_schema WHERE name = 'tournaments'").fetchone():
            return games, 0
        sql = f"SELECT count(*) FROM tournaments WHERE {UNDER_WAY}"
        return games, new.execute(sql, (now,)).fetchone()[0]


def _skip_lost_numbers(incoming: Path, replaced: Path, now: float) -> None:
    """Buttons of the games made since a backup are still out there, so their numbers are spent."""
    issued = None
    with suppress(StoreError, sqlite3.Error), closing(connect_existing(replaced)) as old:
        issued = _issued(old)
    with explained(incoming), closing(sqlite3.connect(incoming)) as new, new:
        kept = _issued(new)
        if issued is None or any(issued[table] < kept[table] for table in _NUMBERED):
            # Nothing says how many were lost, so allow for one a second, day and night.
            (taken_at,) = new.execute("SELECT coalesce(max(at), ?) FROM marks", (now,)).fetchone()
            lost = 1000 + max(0, int(now - taken_at))
            issued = {table: kept[table] + lost for table in _NUMBERED}
        new.executemany("DELETE FROM sqlite_sequence WHERE name = ?", zip(issued))
        new.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", issued.items())


def _issued(connection: sqlite3.Connection) -> dict[str, int]:
    last = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    return {table: last.get(table, 0) for table in _NUMBERED}


def _made(path: Path, kind: str, suffix: str = "") -> list[Path]:
    prefix, files = f"{path.stem}-{kind}-", (path.parent / "backups").glob(f"*.db{suffix}")
    return sorted(it for it in files if it.name.startswith(prefix))
