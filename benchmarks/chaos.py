"""The long run of random faults, SIGKILLs and outages: python -m benchmarks.chaos"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from tools.loopback.chaos import AN_HOUR, OUTAGES, chaos
from tools.loopback.process import loopback


async def run(games: int, kills: int, seed: int) -> None:
    began, outages = time.monotonic(), (*OUTAGES, AN_HOUR)
    with tempfile.TemporaryDirectory() as folder:
        async with loopback(Path(folder)) as bot:
            bot.haste = 4  # A turn is 45 seconds, an outage a minute, and an hour 15 minutes.
            pairs = await chaos(bot, games, kills, seed, think=games / 50, outages=outages)
            ((no_result,),) = bot.sql("SELECT count(called_off) FROM games")
    faults = {name: count for name, count in bot.discord.faults.items() if name}
    seconds = time.monotonic() - began
    print(f"{games} games, {kills} SIGKILLs, {len(outages)} outages, {seconds:.0f} s")
    print(f"{sum(len(pair.acknowledged) for pair in pairs)} acknowledged moves")
    print(f"{bot.discord.faults.total()} requests, of which failed: {faults}")
    shares = [pair.share for pair in pairs if pair.share is not None]
    print(f"{len(shares)} walked away and lost on time, with at least {min(shares):.0%} of a turn")
    print(f"{no_result} had no result, because someone didn't come back after an outage")
    print("The audit passed: nothing lost, doubled, stuck, rated twice or out of date.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(run(**vars(parser.parse_args())))
