"""Tournaments as a process: python -m benchmarks.tournament [round] [faults]"""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.load import Load, started
from benchmarks.report import header, row
from tools.loopback.process import Bot, loopback, until
from tools.loopback.tournament import enter, start, swiss

GAMES, ENTRANTS, KILLS = 400, 64, 20


async def measure_round() -> None:
    """A Swiss starts among other games, which move at 20 a second."""
    entered = []

    async def prepare(bot: Bot) -> None:
        entered.extend(await enter(bot, ENTRANTS))

    async with started(Load, GAMES, GAMES // 10, prepare) as load:
        bot, moving = load.bot, asyncio.create_task(load.run(20 * load.rate))
        await asyncio.sleep(1)
        began, checks = time.monotonic(), []

        def watch(method: str, path: str) -> None:
            if "/members/" in path and int(path.rpartition("/")[2]) in entered[0]:
                checks.append(time.monotonic())

        bot.discord.fault = watch
        await start(bot, entered[1])
        await until(lambda: bot.sql("SELECT 1 FROM pairings"))
        await until(lambda: not bot.sql("SELECT 1 FROM pairings WHERE game_id IS NULL"))
        dealt = time.monotonic()
        await moving
    row(
        f"asking Discord whether {len(checks)} entrants are still there",
        f"{checks[-1] - began:.2f} s",
    )
    row("pairing them, and storing 32 games", f"{dealt - checks[-1]:.2f} s")
    most = statistics.quantiles(load.delays, n=100)[98]
    row(
        "other games' acknowledgements meanwhile",
        f"99% of {len(load.delays)} in {1000 * most:.0f} ms",
    )


async def measure_faults(seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with loopback(Path(folder)) as bot:
            games = await swiss(bot, 32, KILLS, seed)
            faults = bot.discord.faults
    failed = f"{faults.total() - faults[None]} of {faults.total()} requests failed"
    row(f"a Swiss of 32, killed {KILLS} times", f"{games} games, each announced once; {failed}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["round", "faults"])
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    header()
    if "round" in options.parts:
        asyncio.run(measure_round())
    if "faults" in options.parts:
        asyncio.run(measure_faults(options.seed))
