"""lockout backup"""

import time
from pathlib import Path

from bot.config import load_config
from bot.store import backups
from bot.store.errors import StoreError


def main(file: Path | None) -> int:
    database = load_config().database
    if not database.exists():
        raise StoreError(database, "there is no database yet. `lockout run` makes it.")
    target = backups.named(database, "manual", time.time())
    if file:
        target = file / target.name if file.is_dir() else file
    if target.exists():
        raise StoreError(target, "it exists already. Give the backup a new name.")
    backups.back_up(database, target)
    print(f"Backed up {database} to {target.resolve()}")
    return 0
