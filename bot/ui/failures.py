"""Telling Discord's failures apart. docs/architecture.md has the table."""

from enum import Enum, auto

import aiohttp
import discord

from bot.store.messages import Kind, Message

# What a call to Discord can raise. Resets and time-outs aren't HTTPExceptions.
Failure = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED, NO_PERMISSION = 10008, 30046, 50083, 50013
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
    if error.status >= 500 or error.status in (408, 429):
        return Remedy.WAIT
    if error.code == NO_PERMISSION and row.kind in (Kind.BOARD, Kind.PRIVATE) and not row.plain:
        return Remedy.DROP_PICTURE
    if by_token and error.code != MESSAGE_GONE:
        return Remedy.DROP_TOKEN
    # A revoked bot token is the host's to mend, and no reason to end anyone's game.
    return Remedy.WAIT if error.status == 401 else Remedy.GIVE_UP
