"""Telling Discord's failures apart. docs/architecture.md has the table."""

from enum import Enum, auto

import aiohttp
import discord

from bot.model.durations import MINUTE
from bot.model.messages import LITTER, Life, Message, Where

# What a call to Discord can raise. Resets and time-outs aren't HTTPExceptions.
DISCORD_ERRORS = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)

MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED, NO_PERMISSION = 10008, 30046, 50083, 50013
CLOUDFLARE, NEEDS_TWO_FACTOR, QUARANTINED = 40333, 60003, 20026
NOBODY = (10007, 10013)  # no such member, or user
# Waiting won't mend these. Every other code is taken to be passing.
FINAL = {
    10003,  # no such channel
    10004,  # no such server
    *NOBODY,
    20009,  # their DMs filter it
    QUARANTINED,  # The application may open no DM.
    20031,  # a thread's name has a word that Discord doesn't allow
    50001,  # no access
    50007,  # their DMs are closed
    NO_PERMISSION,  # no permission
    50278,  # no server in common
    NEEDS_TWO_FACTOR,  # the server asks that of the bot's owner, to give a role
    160005,  # the thread is locked
    160006,  # too many threads
    160007,  # too many announcement threads
    200000,  # AutoMod blocked the message
    200001,  # AutoMod blocked the title
}
_DEAD_TOKEN = (10015, 50027)
EDITS_LIMITED_AFTER = 3600
# One that may be pinned waits this long, or this often, to keep its message.
PINNED_WAITS, PINNED_FAILURES = 5 * MINUTE, 10


class Remedy(Enum):
    WAIT = auto()
    DROP_TOKEN = auto()
    DROP_PICTURE = auto()
    POST_AGAIN = auto()
    GIVE_UP = auto()


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_outage(error: BaseException) -> bool:
    """Whether Discord itself failed to answer. A proxy's refusal has no code."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.code in (0, CLOUDFLARE)
    return not isinstance(error, discord.RateLimited)


def remedy(error: Exception, row: Message, now: float, has_picture: bool = False) -> Remedy:
    code, sending = code_of(error), row.needs_sending(now)
    editing = not sending and row.kind is not LITTER
    is_ephemeral, is_said_once = row.kind.where is Where.EPHEMERAL, row.kind.life is Life.SAID_ONCE
    if isinstance(error, discord.RateLimited):
        # discord.py hides the code, but a long wait on an old message is TOO_MANY_EDITS.
        age = now - discord.utils.snowflake_time(row.message_id or 0).timestamp()
        is_worn_out = editing and age > EDITS_LIMITED_AFTER
        return _when_worn_out(row, error.retry_after) if is_worn_out else Remedy.WAIT
    if is_outage(error):
        return Remedy.WAIT
    if not sending and code in (MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED):
        if not editing or is_ephemeral or (is_said_once and code == MESSAGE_GONE):
            return Remedy.GIVE_UP
        return _when_worn_out(row) if code == TOO_MANY_EDITS else Remedy.POST_AGAIN
    if code == NO_PERMISSION and has_picture and row.kind.where is not Where.DM:
        return Remedy.DROP_PICTURE
    if row.live_token(now) and not sending:
        # A private table has no other way in, so it keeps a token that may work again.
        passing = is_ephemeral and code not in (*_DEAD_TOKEN, *FINAL)
        return Remedy.WAIT if passing else Remedy.DROP_TOKEN
    return Remedy.GIVE_UP if code in FINAL else Remedy.WAIT


def _when_worn_out(row: Message, wait: float = 0) -> Remedy:
    is_brief = wait <= PINNED_WAITS and row.failures < PINNED_FAILURES
    can_wait = row.kind.life is Life.SAID_ONCE or (row.kind.life is Life.PINNED and is_brief)
    return Remedy.WAIT if can_wait else Remedy.POST_AGAIN
