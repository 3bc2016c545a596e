"""The one way in for commands and buttons. It tells a user's mistake from a defect."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

import discord

from bot.jobs.job import log_failure
from bot.service import games, privacy
from bot.store.errors import StoreError
from bot.ui.failures import DISCORD_ERRORS
from bot.ui.refusals import USER_ERRORS, refusal
from bot.ui.reply import ACKNOWLEDGE_WITHIN, Reply
from bot.ui.runtime import Runtime
from bot.ui.screen import Screen

log = logging.getLogger(__name__)
P = ParamSpec("P")
# Of Discord's 3 seconds, the rest is left for the journey here and back.
PATIENCE = 1.5
_INVALID_MESSAGE = 50035  # Discord says so, but the defect is ours.


async def answer(
    runtime: Runtime,
    interaction: discord.Interaction,
    flow: Callable[Concatenate[Reply, P], Awaitable[object]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    reply = Reply(runtime, interaction)
    late: list[asyncio.Task[None]] = []
    watchdog = asyncio.get_running_loop().call_later(
        PATIENCE, lambda: late.append(asyncio.create_task(_buy_time(reply)))
    )
    try:
        if reply.guild_id:
            with suppress(StoreError):  # An old name is no reason to refuse what only reads.
                await privacy.refresh_name(runtime.db, reply.guild_id, reply.who)
        try:
            await flow(reply, *args, **kwargs)
        except games.Unplayable as damaged:
            await games.set_aside(runtime.db, damaged.game_id)
            raise
    except Exception as error:
        with suppress(*DISCORD_ERRORS):
            if text := _explain(error):
                await reply.private(Screen(text))
    finally:
        watchdog.cancel()
        reply.release()
        await asyncio.gather(*late)


def give_up_late() -> None:
    """For autocomplete, whose answer discord.py sends itself, from this task, with no time-out."""
    if task := asyncio.current_task():
        timer = asyncio.get_running_loop().call_later(ACKNOWLEDGE_WITHIN, task.cancel)
        task.add_done_callback(lambda _: timer.cancel())


async def _buy_time(reply: Reply) -> None:
    with suppress(*DISCORD_ERRORS):
        await reply.buy_time()


def _explain(error: Exception) -> str | None:
    if isinstance(error, USER_ERRORS):
        return refusal(error)
    if isinstance(error, StoreError):
        log_failure("A tap or command failed", error)
        return "I can't use my database just now. Try again soon, and tell the host if it goes on."
    if isinstance(error, DISCORD_ERRORS) and getattr(error, "code", 0) != _INVALID_MESSAGE:
        # Too late, already answered or cut off: what was saved stands, and delivery shows it.
        log.info("An answer didn't reach Discord (%s)", getattr(error, "code", type(error)))
        return None
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return (
        "Sorry, that went wrong on my side. Your games are safe, so try again. "
        f"If it keeps happening, give the host this reference: `{reference}`."
    )
