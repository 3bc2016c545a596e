"""The connections, and transactions that hold under concurrency and cancellation."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
from filelock import FileLock, Timeout

from bot.model.bells import Bell
from bot.model.playtime import Moment, PlayTime
from bot.store.errors import StoreError, explained, make_folder
from bot.store.schema import migrate

LOCKED_FOR_SECONDS = 2  # how long another program's lock is waited for
SYNCHRONOUS = {True: "FULL", False: "NORMAL"}  # by whether a write is durable
Row = sqlite3.Row
Values = tuple[object, ...] | dict[str, object]
Statement = tuple[str, Values]
Hooks = Mapping[type, Callable[["Transaction", Any], Awaitable[None]]]


class _Batch(NamedTuple):
    earlier: list[Statement]
    values: Values


class _Batching(sqlite3.Connection):
    """A trip to aiosqlite's thread costs more than most statements, so one can carry several."""

    def execute(self, sql: str, batch: Any = (), /) -> sqlite3.Cursor:
        if not isinstance(batch, _Batch):
            return super().execute(sql, batch)
        for statement in batch.earlier:
            try:
                super().execute(*statement).fetchall()
            except sqlite3.Error as error:
                error.add_note(f"From this earlier statement: {statement[0]}")
                raise
        return super().execute(sql, batch.values)


class Reader:
    """Runs statements. Each one sees a consistent database."""

    path: Path
    clock: Callable[[], float]
    play_time: PlayTime
    _connection: aiosqlite.Connection

    def moment(self) -> Moment:
        return self.play_time.at(self.clock())

    async def all(self, sql: str, /, *values: object, **named: object) -> list[Row]:
        return await self._after([], sql, named or values)

    async def one(self, sql: str, /, *values: object, **named: object) -> Row | None:
        return next(iter(await self.all(sql, *values, **named)), None)

    async def value(self, sql: str, /, *values: object, **named: object) -> Any:
        row = await self.one(sql, *values, **named)
        return None if row is None else row[0]

    async def _after(self, earlier: list[Statement], sql: str, values: Values) -> list[Row]:
        try:
            return list(await self._connection.execute_fetchall(sql, _Batch(earlier, values)))
        except sqlite3.Error:
            with explained(self.path):  # Entered only now, because a move makes ten trips.
                raise


class Transaction(Reader):
    """A write in progress. Await only SQL inside one: every other write is waiting for it."""

    def __init__(self, db: "Database", connection: aiosqlite.Connection) -> None:
        self.path, self._connection, self._hooks = db.path, connection, db.hooks
        self.play_time, self.now = db.play_time, db.clock()
        self.clock = lambda: self.now
        self.bells: set[Bell] = set()
        self._waiting: list[Statement] = []

    async def tell(self, event: object) -> None:
        """Run each feature's hook for one of the events in `bot.model.hooks`."""
        for hooks in self._hooks:
            if hook := hooks.get(type(event)):
                await hook(self, event)

    async def run(self, sql: str, /, *values: object, **named: object) -> None:
        """It travels with the next query or the commit. Any error is raised there, naming it."""
        self._waiting.append((sql, named or values))

    async def all(self, sql: str, /, *values: object, **named: object) -> list[Row]:
        earlier, self._waiting = self._waiting, []
        return await self._after(earlier, sql, named or values)

    async def empty_log(self) -> bool:
        """The write-ahead log keeps old copies of pages, and so whatever was deleted from them.

        False if a long read, such as a backup, still needs it. Only `autocommit` can do this.
        """
        await self.run("PRAGMA busy_timeout = 100")  # Every move is waiting.
        try:
            return not await self.value("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await self.all(f"PRAGMA busy_timeout = {LOCKED_FOR_SECONDS * 1000}")

    async def flush(self) -> None:
        if self._waiting:
            (*earlier, last), self._waiting = self._waiting, []
            await self._after(earlier, *last)


class Database(Reader):
    """Reads on one connection, which never waits for a write, and writes on another."""

    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self.path, self.clock = path, clock
        # aiosqlite queues statements, not transactions, so tasks would interleave without this.
        self._lock = asyncio.Lock()
        self._open: list[aiosqlite.Connection] = []
        self._was_durable = True  # the latest write
        self.play_time = PlayTime(Moment(0, 0))
        self.on_failure: Callable[[StoreError], None] = lambda error: None
        self.ring: dict[Bell, list[Callable[[], None]]] = defaultdict(list)
        self.hooks: list[Hooks] = []

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path, self.clock())
        self._writer = await self._connect("foreign_keys = ON", "secure_delete = ON")
        await self.open_to_read()

    async def open_to_read(self) -> None:
        """Beside a bot that may be running on it. It must have this release's schema."""
        self._connection = await self._connect("query_only = ON")
        heard = await self.one("SELECT wall, play FROM play_time")
        self.play_time = PlayTime(Moment(*heard) if heard else Moment(self.clock(), 0))

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        with explained(self.path):
            connection = await aiosqlite.connect(
                self.path, isolation_level=None, timeout=LOCKED_FOR_SECONDS, factory=_Batching
            )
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
                await tx.all("COMMIT")
            except BaseException:
                await self._writer.rollback()
                raise

    def autocommit(self) -> AbstractAsyncContextManager[Transaction]:
        """Cheaper than `write(durable=False)`, but each statement commits by itself."""
        return self._writing(durable=False)

    @asynccontextmanager
    async def _writing(self, durable: bool) -> AsyncIterator[Transaction]:
        async with self._lock:
            play_time = self.play_time
            tx = Transaction(self, self._writer)
            if durable or self._was_durable:  # SQLite compiles a pragma afresh each time.
                await tx.run(f"PRAGMA synchronous = {SYNCHRONOUS[durable]}")
            self._was_durable = durable
            try:
                yield tx
                await tx.flush()
            except StoreError as error:
                self.stop_play_time()  # Nobody can move while writes fail.
                if play_time.is_running(tx.now):
                    self._ring({Bell.CLOCK})
                self.on_failure(error)
                raise
            was_stopped = self.play_time is not play_time
            self.play_time = tx.play_time.stopped() if was_stopped else tx.play_time
        self._ring(tx.bells)

    def stop_play_time(self) -> None:
        self.play_time = self.play_time.stopped()

    def _ring(self, bells: set[Bell]) -> None:
        for bell in bells:
            for ring in self.ring[bell]:
                ring()


def is_in_use(path: Path) -> bool:
    try:
        with FileLock(f"{path}.lock").acquire(blocking=False):
            return False
    except Timeout:
        return True


@contextmanager
def sole_user(path: Path) -> Iterator[None]:
    """Keep a second copy of the bot off this database. The system frees the lock if we die."""
    make_folder(path)
    try:
        held = FileLock(f"{path}.lock").acquire(timeout=1)  # `is_in_use` holds it for an instant.
    except Timeout:
        raise StoreError(path, "another copy of the bot is running on it. Stop that one.") from None
    except OSError as error:
        raise StoreError(path, f"its folder can't be written to ({error.strerror}).") from error
    with held:
        yield
