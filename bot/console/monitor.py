"""Calls to the host's uptime monitor, which raises the alarm when they stop."""

import asyncio
import logging
import time

import aiohttp

from bot.console.health import checks
from bot.model.durations import MINUTE
from bot.ui.kit.runtime import Runtime

log = logging.getLogger(__name__)
CALLED_EVERY, ANSWERS_WITHIN = MINUTE, 10


async def call_while_well(runtime: Runtime, url: str) -> None:
    while not runtime.timekeeper.is_playable():  # The bot is still starting.
        await asyncio.sleep(1)
    latest = None
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(ANSWERS_WITHIN)) as session:
        while True:
            began = time.monotonic()
            if (outcome := await _call(runtime, session, url)) != latest:
                log.info("Uptime monitor: %s", outcome)
            latest = outcome
            await asyncio.sleep(began + CALLED_EVERY - time.monotonic())


async def _call(runtime: Runtime, session: aiohttp.ClientSession, url: str) -> str:
    """Returns what happened, for the log."""
    if not runtime.timekeeper.is_playable():
        return "not called, because Discord is out of reach"
    try:
        if failed := [check.name for check in await checks(runtime.db) if not check.ok]:
            return f"not called, because `lockout status` fails on {', '.join(failed)}"
        async with session.get(url) as answer:
            return f"it answered {answer.status}"
    except Exception as error:  # Only its type is told, because its text may quote the address.
        return f"the call failed ({type(error).__name__})"
