"""Bringing a database file up to this release's schema."""

import re
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.game.actions import parse_action
from bot.game.cards import parse_card
from bot.game.record import Record
from bot.game.view import Ending
from bot.store import backups
from bot.store.errors import StoreError, explained, make_folder

APPLICATION_ID = int.from_bytes(b"LOCK")
OLDEST_SQLITE = (3, 37)
FOLDER = files("bot.store").joinpath("migrations")


def migrations() -> list[str]:
    """Only NNNN_name.sql is one: editors and file managers leave other files in the folder."""
    found = {it.name: it for it in FOLDER.iterdir() if re.fullmatch(r"\d{4}_\w+\.sql", it.name)}
    for number, name in enumerate(sorted(found), 1):
        if int(name[:4]) != number:
            problem = f"it should hold one migration numbered {number:04}, but {name} is next."
            raise StoreError(Path(str(FOLDER)), problem)
    return [found[name].read_text("utf-8") for name in sorted(found)]


def migrate(path: Path, now: float) -> None:
    """Create or upgrade the database. A file that isn't ours to change is left untouched."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(path, "this Python's SQLite is older than 3.37. Install a newer Python.")
    make_folder(path)
    with explained(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version, scripts = _version(connection, path), migrations()
        if 0 < version < len(scripts):
            backups.before_upgrade(path, now)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.create_function("seat_to_move", 3, _seat_to_move)
        for number, script in enumerate(scripts[version:], version + 1):
            # executescript commits by itself, so the transaction goes inside the script.
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )


def _seat_to_move(ending: str, deck: str, actions: str | None) -> int:
    """For migration 10. A damaged game has no turn, and is set aside when it is next read."""
    try:
        cards = tuple(map(parse_card, deck.split(",")))
        taken = tuple(map(parse_action, actions.split(","))) if actions else ()
        return Record(Ending(ending), cards, taken).positions()[-1].public.to_move or 0
    except (ValueError, LookupError):
        return 0


def is_current(path: Path) -> bool:
    with explained(path), closing(backups.connect_existing(path)) as connection:
        return _version(connection, path) == len(migrations())


def inspect(path: Path) -> int:
    """Read every page of an existing database, and return its schema version."""
    with explained(path), closing(backups.connect_existing(path)) as connection:
        version = _version(connection, path)
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise StoreError(path, "it is damaged. Use `lockout restore FILE` with a backup.")
        return version


def _version(connection: sqlite3.Connection, path: Path) -> int:
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(migrations()):
        raise StoreError(path, "it was written by a newer release. Upgrade Lockout! to open it.")
    if (tables or version) and owner != APPLICATION_ID:
        raise StoreError(path, "it is another program's. Set LOCKOUT_DATABASE to a new file.")
    if version and not tables:
        raise StoreError(path, "it is damaged. Use `lockout restore FILE` with a backup.")
    return int(version)
