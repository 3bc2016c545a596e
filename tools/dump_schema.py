"""Write the tests' dump of the newest schema, from the one before: python -m tools.dump_schema"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store import schema

DUMPS = Path(__file__).parents[1] / "tests/store"


def dump() -> Path:
    version = len(schema.migrations())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "dump.db"
        with closing(sqlite3.connect(path)) as db:
            db.executescript((DUMPS / f"schema-{version - 1}.sql").read_text("utf-8"))
        schema.migrate(path, 0)
        with closing(sqlite3.connect(path)) as db:
            statements = list(db.iterdump())
    head = [
        f"-- The dump of schema {version - 1}, migrated to schema {version}. Never edit it.",
        f"PRAGMA application_id = {schema.APPLICATION_ID};",
        f"PRAGMA user_version = {version};",
    ]
    target = DUMPS / f"schema-{version}.sql"
    target.write_text("\n".join([*head, *statements, ""]), "utf-8")
    return target


if __name__ == "__main__":
    print(f"Wrote {dump()}")
