"""lockout restore"""

import time
from pathlib import Path

from bot.config import load_config
from bot.store import backups, schema
from bot.store.database import sole_user
from bot.store.errors import StoreError


def main(file: Path) -> int:
    database = load_config().database
    with sole_user(database):
        if not schema.inspect(file):
            raise StoreError(file, "it is empty. Choose another backup.")
        aside = backups.restore(database, file, time.time())
    print(f"Restored {database} from {file.resolve()}")
    if aside:
        print(f"The database that it replaced is now {aside}")
    return 0
