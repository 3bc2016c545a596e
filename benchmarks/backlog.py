"""What a player meets when Discord is behind, or hangs. Linux only."""

import asyncio
import resource
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.load import GAMES, mebibytes
from benchmarks.report import row
from tools.buttons import labels
from tools.loopback.pair import Pair
from tools.loopback.process import Bot, loopback, until
from tools.loopback.seating import seat_all

SYSTEMD_FILES = 1024


async def _tap(pair: Pair) -> float | None:
    user = pair.users[0]
    delay: float | None = await pair.discord.tap(
        user, pair.table(user), f"lo:resign:{pair.game_id}"
    )
    return delay


async def _after_a_restart(bot: Bot, tokens: str) -> None:
    """Every deadline must be redrawn."""
    pairs, waits = await seat_all(bot, GAMES), []
    if tokens == "dead":
        bot.sql("UPDATE messages SET token_expires = 0")
    bot.sql("REPLACE INTO play_time VALUES (1, ?, 0)", time.time() - 90)
    await bot.start()
    await until(lambda: bot.discord.counted["PATCH"])
    for pair in pairs[::-20]:
        table, began = pair.table(pair.users[0]), time.monotonic()
        await _tap(pair)
        await until(lambda it=table: "Rematch" in labels(it), 100)
        waits.append(time.monotonic() - began)
        await asyncio.sleep(0.1)
    what = f"slowest of {len(waits)} tapped tables, behind {3 * GAMES:,} edits, tokens {tokens}"
    row(what, f"{max(waits):.2f} s")


async def _with_edits_hanging(bot: Bot) -> None:
    pairs, taps, files = await seat_all(bot, GAMES // 2), [], []
    await bot.start()
    pid = bot.process.pid
    resource.prlimit(pid, resource.RLIMIT_NOFILE, (SYSTEMD_FILES, SYSTEMD_FILES))
    await asyncio.sleep(3)
    bot.discord.fault = lambda _, path: None if path.endswith("/callback") else "hang"
    for pair in pairs:
        taps.append(asyncio.create_task(_tap(pair)))
        await asyncio.sleep(0.03)
        files.append(len(list(Path(f"/proc/{pid}/fd").iterdir())))
    answered, peak = sum(map(bool, await asyncio.gather(*taps))), mebibytes(pid, "VmHWM")
    measured = f"{answered}, with {max(files)} files open and {peak:.0f} MiB"
    row(f"taps answered of {len(pairs)}, while every edit hangs", measured)


async def measure() -> None:
    restarts = [partial(_after_a_restart, tokens=it) for it in ("dead", "live")]
    for part in (*restarts, _with_edits_hanging):
        with tempfile.TemporaryDirectory() as folder:
            async with loopback(Path(folder)) as bot:
                await part(bot)
