"""Whether anyone waits for work that is done for others."""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks.report import row
from tools.loopback.neighbours import boards_during_daily_posts, hands_during_a_round
from tools.loopback.process import loopback
from tools.loopback.tournament import SLOW_LEAGUE

PARTS = {
    "hands on another server, as a round of 64 starts in one channel": partial(
        hands_during_a_round, in_one_channel=True, count=20
    ),
    "the same, with threads and DMs": partial(hands_during_a_round, in_one_channel=False, count=20),
    "the same, as a slow league of 12 deals its 66 games": partial(
        hands_during_a_round, in_one_channel=False, count=20, plan=SLOW_LEAGUE
    ),
    "a live board, during 2,000 daily posts": partial(
        boards_during_daily_posts, servers=2000, count=20
    ),
}


async def measure() -> None:
    for what, part in PARTS.items():
        with tempfile.TemporaryDirectory() as folder:
            async with loopback(Path(folder)) as bot:
                waits = await part(bot)
        row(what, f"{max(waits):.2f} s, the slowest of {len(waits)}")
