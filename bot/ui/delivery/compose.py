"""What delivery asks of a feature, for each kind of message that it declares."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol

import discord

from bot.memo import Memo
from bot.model.messages import Kind, Message
from bot.store import outbox
from bot.store.database import Database, Transaction
from bot.ui.delivery.dms import Dms
from bot.ui.delivery.permissions import can_attach
from bot.ui.delivery.transport import Transport
from bot.ui.message.screen import Screen

IN_SIGHT_UNDER = 3  # messages


class Drawing(NamedTuple):
    client: discord.Client
    db: Database  # to pass to services
    transport: Transport
    dms: Dms
    row: Message
    shared: Memo[Any]  # by the messages that are taken up together, so that they read a game once

    def may_attach(self, channel_id: int) -> bool:
        """If not, delivery puts a picture into words, unless its composer has done better."""
        return not self.row.plain and can_attach(self.client, self.row.guild_id, channel_id)


class Receipt(Protocol):
    """Is told what becomes of one attempt."""

    @property
    def is_on_the_clock(self) -> bool:
        """Whether someone's time is running while they wait for it."""

    async def posted(self, tx: Transaction) -> None: ...
    async def shown(self, tx: Transaction) -> None: ...
    async def delayed(self, tx: Transaction) -> None: ...


class Composed(NamedTuple):
    screen: Screen
    is_settled: bool = True  # Otherwise it is kept, and waits out any outage.
    is_last: bool = False  # Once it shows this, it is no longer tracked.
    afresh: bool = False  # It must be a new message, and not an edit.
    # Where a new message goes, if that isn't its row's channel:
    channel_id: int | None = None
    dm_to: int | None = None
    receipt: Receipt | None = None
    can_wait: bool = False  # for hours, so one notification does for several such


async def _nothing(drawing: Drawing) -> None:
    return None


class Tracked(NamedTuple):
    kind: Kind
    # It writes nothing, and speaks its reader's stored language. None removes the message.
    compose: Callable[[Drawing], Awaitable[Composed | None]] = _nothing
    # Runs before each try at sending. With no composer, this is all that the row is for.
    prepare: Callable[[Drawing], Awaitable[None]] = _nothing
    refused: Callable[[Transaction, Message], Awaitable[None]] | None = None


async def is_buried(drawing: Drawing, but: Kind | None = None) -> bool:
    """By the bot's own games and challenges."""
    if (message_id := drawing.row.message_id) is None:
        return False
    below = await outbox.count_below(drawing.db, drawing.row.channel_id, message_id, but)
    return below > IN_SIGHT_UNDER
