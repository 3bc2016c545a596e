"""The bot as a process, under 1,000 live games and 50 moves a second. Linux only."""

import asyncio
import os
import statistics
import tempfile
import time
from collections import deque
from pathlib import Path

from benchmarks.report import row
from bot.game.actions import Discard, Play
from bot.service import games
from bot.store.database import Database
from tools.games import random_action
from tools.loopback.pair import Pair
from tools.loopback.process import Bot, loopback, until
from tools.loopback.seating import seat_all

GAMES, RATE = 1000, 50


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def mebibytes(pid: int, field: str = "VmRSS") -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


class Load:
    def __init__(self, bot: Bot, db: Database, pairs: list[Pair]) -> None:
        self.bot, self.db, self.waiting = bot, db, deque(pairs)
        self.delays: list[float] = []
        self.cards = 0

    async def move(self) -> None:
        pair = self.waiting.popleft()
        game, position = await games.load(self.db, pair.game_id)
        if (to_move := position.public.to_move) is not None:
            user, action = game.players[to_move].id, random_action(position.view(to_move), pair.rng)
            custom_id = f"lo:move:{game.id}:{len(position.public.moves)}:{action}"
            self.delays.append(await pair.discord.tap(user, pair.table(user), custom_id) or 99)
            self.cards += isinstance(action, Play)
            if isinstance(action, Discard):  # The card follows at once, as it does in real play.
                self.waiting.insert(RATE, pair)
                return
        else:
            pair = Pair(pair.discord, pair.rng)
            await asyncio.gather(self.move(), pair.begin())
            await until(lambda: all(map(pair.table, pair.users)), 120)
        self.waiting.append(pair)

    async def run(self, moves: int, rate: float = RATE) -> None:
        began = time.monotonic()
        async with asyncio.TaskGroup() as group:
            for number in range(moves):
                await asyncio.sleep(began + number / rate - time.monotonic())
                group.create_task(self.move())
        self.bot.discord.backend.cdn._blobs.clear()


async def measure(moves: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with loopback(Path(folder)) as bot:
            pairs, db = await seat_all(bot, GAMES), Database(bot.database, time.time)
            await db.open()
            try:
                await bot.start()
                await asyncio.sleep(4)
                await _measure(Load(bot, db, pairs), moves)
            finally:
                await db.close()
            assert " ERROR " not in bot.log(), bot.log()


async def _measure(load: Load, moves: int) -> None:
    pid, counted = load.bot.process.pid, load.bot.discord.counted
    await load.run(GAMES)
    load.delays.clear()
    counted.clear()
    load.cards = 0
    before = cpu_seconds(pid)
    await load.run(60 * RATE)
    cpu = 1000 * (cpu_seconds(pid) - before) / len(load.delays)
    each, others = counted["PATCH"] / load.cards, counted.total() - counted["PATCH"]
    measured = f"{each:.2f} (and {others} requests in all for alerts and new games)"
    row("counted requests for each card played", "at most 1", measured, round(each, 2) <= 1)
    row("CPU for a whole move", "at most 10 ms", f"{cpu:.1f} ms", cpu <= 10)
    slowest, most = max(load.delays), statistics.quantiles(load.delays, n=100)[98]
    row("slowest acknowledgement", "3 s", f"{1000 * slowest:.0f} ms", slowest <= 3)
    row("99% of acknowledgements", "250 ms", f"{1000 * most:.0f} ms", most <= 0.25)
    peak = mebibytes(pid, "VmHWM")
    row("peak memory by then", "at most 120 MiB", f"{peak:.0f} MiB", peak <= 120)

    sizes = [mebibytes(pid)]
    for _ in range(4):
        await load.run(moves // 4)
        sizes.append(mebibytes(pid))
    measured = ", ".join(f"{size:.0f}" for size in sizes) + " MiB"
    what = f"memory over {moves:,} more moves, by quarters"
    row(what, "flat", measured, sizes[-1] <= 1.05 * sizes[0])
