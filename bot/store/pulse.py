"""A file beside the database, which a bot that is connected to Discord keeps touching."""

import time
from pathlib import Path

EVERY, STALE_AFTER = 5, 90


def touch(database: Path) -> None:
    Path(f"{database}.pulse").touch()


def is_beating(database: Path) -> bool:
    pulse = Path(f"{database}.pulse")
    return pulse.exists() and time.time() - pulse.stat().st_mtime < STALE_AFTER
