"""What delivery asks of a feature: the screen that one of its tracked messages should now show."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord

from bot.memo import Memo
from bot.model.games import Game, Venue
from bot.model.messages import Message
from bot.store.database import Database
from bot.ui.delivery.permissions import missing_for_pictures
from bot.ui.delivery.transport import Transport
from bot.ui.message.screen import Screen


class Drawing(NamedTuple):
    client: discord.Client
    db: Database  # to pass to services
    transport: Transport
    row: Message
    shared: Memo[Any]  # by the messages that are taken up together, so that they read a game once


def as_permitted(drawing: Drawing, screen: Screen) -> Screen:
    """For a notice: with its picture in words, where the bot may not post one."""
    venue = Venue(drawing.row.guild_id or 0, drawing.row.channel_id or 0, "")
    return screen.without_picture() if missing_for_pictures(drawing.client, venue) else screen


class Composed(NamedTuple):
    screen: Screen
    game: Game | None = None
    shows_turn: bool = False  # The player to move relies on it.
    # Where a new message goes, if that is neither its game's channel nor its row's:
    channel_id: int | None = None
    dm_to: int | None = None


# It speaks its reader's stored language, and returns None if there is nothing left to show.
Composer = Callable[[Drawing], Awaitable[Composed | None]]
