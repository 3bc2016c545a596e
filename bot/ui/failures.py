"""Telling Discord's failures apart. docs/architecture.md has the table."""

from enum import Enum, auto

import aiohttp
import discord

from bot.store.messages import Kind, Message

# What a call to Discord can raise. Resets and time-outs aren't HTTPExceptions.
Failure = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)

MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED, NO_PERMISSION = 10008, 30046, 50083, 50013
# These come with status 400 or 429, but are as final as a 403.
_FINAL = (20009, 40003, 50007, 50278, 160005, 200000)
EDITS_LIMITED_AFTER = 3600


class Remedy(Enum):
    WAIT = auto()
    DROP_TOKEN = auto()
    DROP_PICTURE = auto()
    POST_AGAIN = auto()
    GIVE_UP = auto()


def remedy(error: Exception, row: Message, now: float) -> Remedy:
    editing = not row.needs_sending(now) and row.kind is not Kind.LITTER
    by_token = row.live_token(now) is not None and not row.needs_sending(now)
    if isinstance(error, discord.RateLimited):
        # discord.py hides the code, but a long wait on an old message is TOO_MANY_EDITS.
        age = now - discord.utils.snowflake_time(row.message_id or 0).timestamp()
        return Remedy.POST_AGAIN if editing and age > EDITS_LIMITED_AFTER else Remedy.WAIT
    if not isinstance(error, discord.HTTPException):
        return Remedy.WAIT
    if editing and error.code in (MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED):
        return Remedy.GIVE_UP if row.kind is Kind.PRIVATE else Remedy.POST_AGAIN
    if error.status >= 500 or (error.status == 429 and error.code not in _FINAL):
        return Remedy.WAIT
    if error.code == NO_PERMISSION and row.kind in (Kind.BOARD, Kind.PRIVATE) and not row.plain:
        return Remedy.DROP_PICTURE
    if by_token and error.code != MESSAGE_GONE:
        return Remedy.DROP_TOKEN
    # With no code it is a proxy's refusal or a revoked bot token: no reason to end anyone's game.
    final = error.status in (403, 404) or error.code in _FINAL or row.kind is Kind.LITTER
    return Remedy.GIVE_UP if error.code and final else Remedy.WAIT
