"""The one way in for commands and buttons. It tells a user's mistake from a defect."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

import discord

from bot.jobs.job import log_failure
from bot.service import games
from bot.service.refusals import Refused, Why
from bot.store.errors import StoreError
from bot.text.catalogue import _, speaking
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.delivery.transport import ACKNOWLEDGE_WITHIN
from bot.ui.kit.refusals import USER_ERRORS, refusal
from bot.ui.kit.reply import Reply
from bot.ui.kit.runtime import Runtime
from bot.ui.message.screen import Screen

log = logging.getLogger(__name__)
P = ParamSpec("P")
# Of Discord's 3 seconds, the rest is left for the journey here and back.
PATIENCE = 1.5
_INVALID_MESSAGE = 50035  # Discord says so, but the defect is ours.


async def handle(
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
    runtime.taps.add(answered := asyncio.get_running_loop().create_future())
    try:
        await _run(reply, lambda: flow(reply, *args, **kwargs))
    except Exception as error:
        with speaking(reply.language), suppress(*DISCORD_ERRORS):
            if text := _explain(error, runtime.is_closing):
                await reply.private(Screen(text))
    finally:
        runtime.taps.remove(answered)
        answered.set_result(None)
        watchdog.cancel()
        runtime.delivery.resume()
        await asyncio.gather(*late)


async def _run(reply: Reply, flow: Callable[[], Awaitable[object]]) -> None:
    if reply.runtime.is_closing:
        raise Refused(Why.STOPPING)
    if not (reply.guild_id or reply.in_own_dm):
        raise Refused(Why.UNKNOWN_PLACE)  # In a group DM, a lasting table would publish a hand.
    with suppress(StoreError):  # Some answers need no database.
        await reply.note_member()
    try:
        with speaking(reply.language):
            await flow()
    except games.Unplayable as damaged:
        await games.set_aside(reply.db, damaged.game_id)
        raise


def give_up_late() -> None:
    """For autocomplete, whose answer discord.py sends itself, from this task, with no time-out."""
    if task := asyncio.current_task():
        timer = asyncio.get_running_loop().call_later(ACKNOWLEDGE_WITHIN, task.cancel)
        task.add_done_callback(lambda _: timer.cancel())


async def _buy_time(reply: Reply) -> None:
    with suppress(*DISCORD_ERRORS):
        await reply.buy_time()


def _explain(error: Exception, is_closing: bool) -> str | None:
    if isinstance(error, USER_ERRORS):
        return refusal(error)
    if is_closing:  # It has outlasted the database.
        return refusal(Refused(Why.STOPPING))
    if isinstance(error, StoreError):
        log_failure("A tap or command failed", error)
        return _(
            "I can't use my database just now. Try again soon, and if it keeps happening, tell "
            "whoever hosts me."
        )
    if isinstance(error, DISCORD_ERRORS) and getattr(error, "code", 0) != _INVALID_MESSAGE:
        # Too late, already answered or cut off: what was saved stands, and delivery shows it.
        log.info("An answer didn't reach Discord (%s)", getattr(error, "code", type(error)))
        return None
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return _(
        "Sorry, something went wrong on my side. Your games are safe, so try again. If it keeps "
        "happening, give whoever hosts me this reference: `{reference}`.",
        reference=reference,
    )
