"""The connections, and transactions that hold under concurrency and cancellation."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.errors import StoreError, explained, make_folder
from bot.store.schema import migrate

Row = sqlite3.Row


class Reader:
    """Runs statements. Each one sees a consistent database."""

    path: Path
    _connection: aiosqlite.Connection

    async def all(self, sql: str, *values: object) -> list[Row]:
        with explained(self.path):
            return list(await self._connection.execute_fetchall(sql, values))

    async def one(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.all(sql, *values)), None)

    async def value(self, sql: str, *values: object) -> Any:
        row = await self.one(sql, *values)
        return None if row is None else row[0]


class Transaction(Reader):
    """A write in progress. Await only SQL inside one: every other write is waiting for it."""

    def __init__(self, path: Path, connection: aiosqlite.Connection, now: float) -> None:
        self.path, self._connection, self.now = path, connection, now

    async def run(self, sql: str, *values: object) -> None:
        await self.all(sql, *values)


class Database(Reader):
    """Reads on one connection, which never waits for a write, and writes on another."""

    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self.path, self.clock = path, clock
        # aiosqlite queues statements, not transactions, so tasks would interleave without this.
        self._lock = asyncio.Lock()
        self._open: list[aiosqlite.Connection] = []
        self._durable: bool | None = None

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path, self.clock())
        self._writer = await self._connect("foreign_keys = ON", "secure_delete = ON")
        self._connection = await self._connect("query_only = ON")

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        with explained(self.path):
            connection = await aiosqlite.connect(self.path, isolation_level=None, timeout=2)
            self._open.append(connection)
            connection.row_factory = Row
            for pragma in pragmas:
                await connection.execute_fetchall(f"PRAGMA {pragma}")
        return connection

    async def close(self) -> None:
        async with self._lock:
            while self._open:
                await self._open.pop().close()

    @asynccontextmanager
    async def write(self, *, durable: bool = True) -> AsyncIterator[Transaction]:
        """All or nothing. Without `durable`, a power cut (not a crash) may undo the commit."""
        async with self._writing(durable) as tx:
            try:
                await tx.run("BEGIN IMMEDIATE")
                yield tx
                await tx.run("COMMIT")
            except BaseException:
                await self._writer.rollback()
                raise

    def jot(self) -> AbstractAsyncContextManager[Transaction]:
        """As `write(durable=False)`, for a single statement, at a third of the cost."""
        return self._writing(durable=False)

    @asynccontextmanager
    async def _writing(self, durable: bool) -> AsyncIterator[Transaction]:
        async with self._lock:
            tx = Transaction(self.path, self._writer, self.clock())
            if durable != self._durable:
                self._durable = None
                await tx.run(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                self._durable = durable
            yield tx


@contextmanager
def sole_user(path: Path) -> Iterator[None]:
    """Keep a second copy of the bot off this database. The system frees the lock if we die."""
    make_folder(path)
    try:
        held = FileLock(f"{path}.lock").acquire(blocking=False)
    except Timeout:
        raise StoreError(path, "another copy of the bot is running on it. Stop that one.") from None
    except OSError as error:
        raise StoreError(path, f"its folder can't be written to ({error.strerror}).") from error
    with held:
        yield
