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
        try:
            if not schema.inspect(file):
                raise StoreError(file, "it is empty.")
        except StoreError as error:
            problem = error.problem.partition(". ")[0].rstrip(".")
            raise StoreError(file, f"{problem}. Nothing was changed; try another backup.") from None
        if file.resolve() == database:
            raise StoreError(file, "it is the database itself. Name a backup.")
        restored = backups.restore(database, file, time.time())
    print(f"Restored {database} from {file.resolve()}")
    if restored.aside:
        print(f"The database that it replaced is now {restored.aside}")
    print(f"Games that go on unrated, and wait for their players: {restored.games}")
    print(f"Tournaments that pause, and wait for a moderator: {restored.tournaments}")
    return 0
