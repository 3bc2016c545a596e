"""The bot as a process, under 1,000 live games and 50 moves a second. Linux only."""

import asyncio
import os
import statistics
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.report import row
from bot.game.actions import Discard, Play
from bot.service import games
from bot.store.database import Database
from tools.games import random_action
from tools.loopback.pair import Pair
from tools.loopback.process import Bot, loopback, until
from tools.loopback.seating import seat_all

GAMES, SERVERS, RATE = 1000, 100, 50
_BEHIND = "SELECT 1 FROM messages WHERE wanted > shown AND due_at < unixepoch()"
_RESULTS = "SELECT 1 FROM messages WHERE kind = 'result' AND shown"
_USER_IN_SEAT = "SELECT user_id FROM seats WHERE game_id = ? AND seat = ?"


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def mebibytes(pid: int, field: str = "VmRSS") -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


class Load:
    def __init__(self, bot: Bot, db: Database, pairs: list[Pair]) -> None:
        self.bot, self.db, self.waiting = bot, db, deque(pairs)
        self.rate = RATE * len(pairs) // GAMES  # Each game moves every 20 seconds.
        self.delays: list[float] = []
        self.reset()

    def reset(self) -> None:
        for figures in (self.delays, self.bot.discord.counted, self.bot.discord.faults):
            figures.clear()
        self.cards, self._cpu_before = 0, cpu_seconds(self.bot.process.pid)

    def milliseconds_a_move(self) -> float:
        return 1000 * (cpu_seconds(self.bot.process.pid) - self._cpu_before) / len(self.delays)

    async def move(self) -> None:
        pair = self.waiting.popleft()
        game, position = await games.load(self.db, pair.game_id)
        if (to_move := position.public.to_move) is not None:
            user, action = game.players[to_move].id, random_action(position.view(to_move), pair.rng)
            custom_id = f"lo:move:{game.id}:{len(position.public.moves)}:{action}"
            self.delays.append(await pair.discord.tap(user, pair.table(user), custom_id) or 99)
            self.cards += isinstance(action, Play)
            # The rest of a turn follows a second later, as it does in real play.
            if isinstance(action, Discard) or position.after(action).public.second_card:
                self.waiting.insert(self.rate, pair)
                return
        else:
            pair = pair.again()
            await asyncio.gather(self.move(), pair.begin())
            await until(lambda: all(map(pair.table, pair.users)), 120)
        self.waiting.append(pair)

    async def run(self, moves: int) -> None:
        began = time.monotonic()
        async with asyncio.TaskGroup() as group:
            for number in range(moves):
                await asyncio.sleep(began + number / self.rate - time.monotonic())
                group.create_task(self.move())
        self.bot.discord.backend.cdn._blobs.clear()


class FloorLoad(Load):
    async def move(self) -> None:
        self.waiting.rotate()
        pair, seat = self.waiting[0], len(self.delays) // len(self.waiting) % 2
        ((user,),) = self.bot.sql(_USER_IN_SEAT, pair.game_id, seat)
        delay = await pair.discord.tap(user, pair.table(user), f"{pair.game_id}:{seat}")
        self.delays.append(delay or 99)


@asynccontextmanager
async def started(
    kind: type[Load],
    count: int = GAMES,
    servers: int = 0,
    prepare: Callable[[Bot], Awaitable[None]] | None = None,
) -> AsyncIterator[Load]:
    """A bot with its games in mid-play, warmed up by a move in each."""
    with tempfile.TemporaryDirectory() as folder:
        async with loopback(Path(folder)) as bot:
            if kind is FloorLoad:
                bot.program = "benchmarks.floor"
            pairs, db = (
                await seat_all(bot, count, servers),
                Database(bot.database, time.time),
            )
            if prepare:
                await prepare(bot)
            await db.open()
            try:
                await bot.start()
                await asyncio.sleep(4)
                await (load := kind(bot, db, pairs)).run(count)
                await until(lambda: kind is FloorLoad or not bot.sql(_BEHIND), 60)
                load.reset()
                yield load
            finally:
                await db.close()
            assert " ERROR " not in bot.log() and "Traceback" not in bot.log(), bot.log()


async def measure_floor(count: int = 300, seconds: int = 45) -> None:
    """Both at once, so that they meet the same noise, and lightly enough for two cores."""
    async with started(FloorLoad, count) as floor, started(Load, count) as load:
        await asyncio.gather(*(it.run(seconds * it.rate) for it in (floor, load)))
        ours, least = load.milliseconds_a_move(), floor.milliseconds_a_move()
        measured = f"{ours / least:.2f} times ({ours:.1f} ms against {least:.1f})"
        row("CPU for a move, against the floor", measured)
        requests = [it.bot.discord.faults.total() / len(it.delays) for it in (load, floor)]
        row("requests for a move, against the floor's", "{:.2f} against {:.2f}".format(*requests))


async def measure(moves: int, parts: int = 8) -> None:
    async with started(Load, servers=SERVERS) as load:
        await load.run(60 * RATE)
        await until(lambda: not load.bot.sql(_BEHIND), 60)
        counted = load.bot.discord.counted
        edits, results = counted["PATCH"] / load.cards, len(load.bot.sql(_RESULTS))
        measured = f"{counted.total() / load.cards:.2f} ({edits:.2f} are edits; {results} results)"
        row("counted requests for each card played", measured)
        most = statistics.quantiles(load.delays, n=100)[98]
        row("99% of acknowledgements", f"{1000 * most:.0f} ms")
        row("slowest acknowledgement", f"{1000 * max(load.delays):.0f} ms")
        row("peak memory by then", f"{mebibytes(load.bot.process.pid, 'VmHWM'):.0f} MiB")

        sizes = [mebibytes(load.bot.process.pid)]
        for _ in range(parts):
            await load.run(moves // parts)
            sizes.append(mebibytes(load.bot.process.pid))
    measured = ", ".join(f"{size:.1f}" for size in sizes) + " MiB"
    row(f"memory over {moves:,} more moves, every {moves // parts:,}", measured)
