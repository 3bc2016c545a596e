"""Speed and memory: python -m benchmarks.speed [PART ...]"""

import argparse
import asyncio

from benchmarks import backlog, growth, load, neighbours, picture, report

PARTS = ("picture", "floor", "load", "backlog", "neighbours", "growth")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"some of {', '.join(PARTS)}")
    parser.add_argument("--moves", type=int, default=20_000, help="how long to watch memory")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part is named {unknown.pop()}")
    report.header()
    if "picture" in options.parts:
        picture.measure()
    if "floor" in options.parts:
        asyncio.run(load.measure_floor())
    if "load" in options.parts:
        asyncio.run(load.measure(options.moves))
    if "backlog" in options.parts:
        asyncio.run(backlog.measure())
    if "neighbours" in options.parts:
        asyncio.run(neighbours.measure())
    if "growth" in options.parts:
        asyncio.run(growth.measure())
