"""Trouble with the database file, put so that the host knows what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_RESTORE = "Put a backup in its place with `lockout restore FILE`."
_ADVICE = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space.",
    sqlite3.SQLITE_IOERR: "the disk failed to read or write. Check it, and its free space.",
    sqlite3.SQLITE_BUSY: "it is locked by another program. Close that program.",
    sqlite3.SQLITE_READONLY: "it is read-only. Let the bot's user write to it and its folder.",
    sqlite3.SQLITE_CANTOPEN: "it can't be opened. Check the path and the folder's permissions.",
    sqlite3.SQLITE_CORRUPT: f"it is damaged. {_RESTORE}",
    sqlite3.SQLITE_NOTADB: f"it is damaged, or not a database. {_RESTORE}",
}


class StoreError(Exception):
    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(f"Can't use {path}: {problem}")
        self.problem = problem


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a fault of the file into a StoreError. A defect in our SQL passes through."""
    try:
        yield
    except sqlite3.Error as error:
        if advice := _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise StoreError(path, advice) from error
        raise


def make_folder(path: Path) -> None:
    """Make the folder that `path` is to be in."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(path, f"its folder can't be made ({error.strerror}).") from error
