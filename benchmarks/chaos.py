"""The long run of random faults and SIGKILLs: python -m benchmarks.chaos"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from tests.loopback.chaos import chaos
from tests.loopback.process import loopback


async def run(games: int, kills: int, seed: int) -> None:
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        async with loopback(Path(folder)) as bot:
            pairs = await chaos(bot, games, kills, seed, think=games / 50)
    faults = {name: count for name, count in bot.discord.faults.items() if name}
    print(f"{games} games, {kills} SIGKILLs, {time.monotonic() - began:.0f} s")
    print(f"{sum(len(pair.acknowledged) for pair in pairs)} acknowledged moves")
    print(f"{bot.discord.faults.total()} requests, of which failed: {faults}")
    print("The audit passed: nothing lost, doubled, stuck, rated twice or out of date.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(run(**vars(parser.parse_args())))
