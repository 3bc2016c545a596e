"""The bot as a real process."""

import asyncio
import os
import signal
import sqlite3
import sys
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, TypeVar, cast

from tools.loopback.server import TOKEN, FakeDiscord

T = TypeVar("T")


async def until(condition: Callable[[], T | None], within: float = 30) -> T:
    async with asyncio.timeout(within):
        while not (found := condition()):
            await asyncio.sleep(0.02)
    return found


class Bot:
    process: Process | None
    haste: float

    def __init__(self, discord: FakeDiscord, folder: Path) -> None:
        self.discord, self.folder, self.process = discord, folder, None
        self.program = "tools.loopback.launch"
        self.haste, self.is_up = 1, False
        self.database = folder / "data" / "lockout.db"

    async def launch(self, *arguments: str, token: str = TOKEN) -> Process:
        settings = {"DISCORD_TOKEN": token, "LOCKOUT_DATABASE": "", "NO_PROXY": "*"}
        settings |= {"LOCKOUT_HOME": "", "LOCKOUT_HEARTBEAT_URL": ""}  # never the developer's own
        root = {"PYTHONPATH": str(Path(__file__).parents[2]), "LOOPBACK_HASTE": str(self.haste)}
        with (self.folder / "log").open("ab") as log:
            return await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                self.program,
                str(self.discord.port),
                *arguments,
                env=os.environ | settings | root,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )

    async def run(self, *arguments: str, **options: str) -> int:
        """Run a command to its end, and return its exit status."""
        return await (await self.launch(*arguments, **options)).wait()

    async def start(self) -> None:
        self.discord.connected.clear()
        self.process = await self.launch("run")
        await until(
            lambda: (
                self.discord.connected.is_set()
                or cast(Process, self.process).returncode is not None
            )
        )
        assert self.process.returncode is None, self.log()
        self.is_up = True

    async def pause(self, seconds: float) -> None:
        """As a host that sleeps."""
        self.is_up = False
        cast(Process, self.process).send_signal(signal.SIGSTOP)
        try:
            await asyncio.sleep(seconds)
        finally:
            cast(Process, self.process).send_signal(signal.SIGCONT)
            self.is_up = True

    async def stop(self, gently: bool = False) -> int | None:
        """SIGKILL, or with `gently` SIGTERM. Returns the exit status."""
        self.is_up = False
        if self.process and self.process.returncode is None:
            (self.process.terminate if gently else self.process.kill)()
            return await self.process.wait()
        return None

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def sql(self, statement: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()


@asynccontextmanager
async def loopback(folder: Path) -> AsyncIterator[Bot]:
    async with FakeDiscord().serving() as discord:
        bot = Bot(discord, folder)
        try:
            yield bot
        finally:
            await bot.stop()
