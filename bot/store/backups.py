"""Whole copies of the database, safe to make while games run."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.store.errors import StoreError, explained, make_folder

DAILY_KEPT = 7
UPGRADE_DAYS = 30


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
                connection.execute("SELECT count(*) FROM sqlite_schema")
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
    back_up(path, today)
    oldest_upgrade = named(path, "upgrade", now - UPGRADE_DAYS * 86400)
    expired = _made(path, "daily")[:-DAILY_KEPT]
    expired += [backup for backup in _made(path, "upgrade") if backup < oldest_upgrade]
    for backup in expired:
        backup.unlink()


def restore(path: Path, backup: Path, now: float) -> Path | None:
    """Put a backup in the database's place. Returns where the old file went, if there was one."""
    while (aside := named(path, "replaced", now)).exists():
        now += 1
    make_folder(aside)
    incoming = shutil.copyfile(backup, path.with_name(path.name + ".partial"))
    # A write-ahead log left behind would be replayed into the restored file.
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{path}{suffix}")).exists():
            part.replace(f"{aside}{suffix}")
    incoming.replace(path)
    return aside if aside.exists() else None


def _made(path: Path, kind: str) -> list[Path]:
    prefix = f"{path.stem}-{kind}-"
    return sorted(it for it in (path.parent / "backups").glob("*.db") if it.name.startswith(prefix))
