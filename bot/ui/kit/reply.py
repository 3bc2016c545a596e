"""Answering one interaction: once, in time, and never a hand in public."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto

import discord

from bot.model import kinds
from bot.model.games import Venue
from bot.model.messages import Address
from bot.model.people import Person
from bot.model.steps import Panel, Step
from bot.service import placement, settings
from bot.text.catalogue import _, language_for, speaking
from bot.text.names import is_readable
from bot.ui.delivery.permissions import can_attach
from bot.ui.kit.runtime import Runtime
from bot.ui.message.payload import for_sending, modal
from bot.ui.message.screen import Question, Screen

# Discord allows 15 minutes. The last is left for an edit that is already on its way.
TOKEN_LIFE = 14 * 60
Anyone = discord.Member | discord.User


def person(user: Anyone) -> Person:
    chosen = (name for name in (user.display_name, user.global_name) if name and is_readable(name))
    return Person(user.id, next(chosen, user.name))


class Said(Enum):
    NOTHING = auto()
    THINKING = auto()  # a private placeholder, which the answer will fill
    NOTED = auto()  # the tap is acknowledged, and its own message may still be edited
    ALL = auto()


class Reply:
    def __init__(self, runtime: Runtime, interaction: discord.Interaction) -> None:
        self.runtime, self.db, self.interaction = runtime, runtime.db, interaction
        self.user_id, self.guild_id = interaction.user.id, interaction.guild_id
        self.channel_id = interaction.channel_id or 0
        self.in_own_dm = interaction.context.dm_channel
        self.language, self.server_language = self._discords_languages()
        # A name in a DM isn't the player's name on the game's server.
        self.who = Person(self.user_id, person(interaction.user).name if self.guild_id else "")
        self._expires = runtime.db.clock() + TOKEN_LIFE
        self._said = Said.NOTHING
        self._placeholder: int | None = None
        self._lasting = False  # whether the private answer is an ordinary message, in a DM
        self._lock = asyncio.Lock()

    @property
    def on_own_message(self) -> bool:
        """Whether the tap was on a message that nobody else can see."""
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or self.in_own_dm)

    @property
    def venue(self) -> Venue:
        """Where this is, with a name that a DM can show."""
        guild, channel = self.interaction.guild, getattr(self.interaction.channel, "name", None)
        place = f"#{(channel or '')[:30]}, {guild.name[:30]}".rstrip(", ") if guild else ""
        return Venue(self.guild_id or 0, self.channel_id, place)

    @property
    def may_attach(self) -> bool:
        """Whether the bot may post a picture here."""
        return can_attach(self.interaction.client, *self.venue[:2])

    def _discords_languages(self) -> tuple[str, str]:
        own, servers = self.interaction.locale, self.interaction.guild_locale
        return language_for(own.value), language_for((servers or own).value)

    async def note_member(self) -> None:
        """Note who this is, and take up any language that they or their server have chosen."""
        self.language, self.server_language = await settings.note_member(
            self.db, self.guild_id, self.who, *self._discords_languages()
        )

    async def as_preferred(self, screen: Screen) -> Screen:
        """With the picture in words, for a user who has chosen that."""
        wants_text = (await settings.of(self.db, self.user_id)).text_board
        return screen.without_picture() if wants_text else screen

    def address(self, message_id: int | None) -> Address:
        return Address(self.channel_id, message_id, self.interaction.token, self._expires)

    def pause_drawing(self, game_id: int) -> None:
        """Keep delivery off a game until this is answered."""
        self.runtime.delivery.pause(game_id)

    async def buy_time(self) -> None:
        """Acknowledge without answering. Whatever comes of it can only be private."""
        async with self._speaking():
            await self._defer(in_place=self.on_own_message)

    async def think(self) -> None:
        """Show that a private answer is on its way."""
        async with self._speaking():
            await self._defer(in_place=False)

    async def start_new_message(self) -> bool:
        """Have `table` leave the tapped message alone. False if it is too late for that."""
        async with self._speaking():
            self._lasting = self.in_own_dm and self._said is Said.NOTHING
            await self._defer(in_place=False, ephemeral=not self._lasting)
            return self._said is Said.THINKING

    async def acknowledge(self) -> Address | None:
        """Say nothing. Returns the address of the tapped message, if this token can edit it."""
        async with self._speaking():
            await self._defer(in_place=True)
            if self._said is Said.THINKING:
                self._said = Said.ALL
                await self.interaction.delete_original_response()
            message = self.interaction.message
            return self.address(message.id) if message and self._said is Said.NOTED else None

    async def private(self, screen: Screen) -> None:
        edit = await self.runtime.transport.payload(screen)
        async with self._speaking():
            if self._said is Said.NOTHING:
                await self.interaction.response.send_message(**for_sending(edit), ephemeral=True)
            elif self._said is Said.THINKING:
                await self.interaction.edit_original_response(**edit)
            else:
                await self.interaction.followup.send(**for_sending(edit), ephemeral=True)
            self._said = Said.ALL

    async def ask(self, question: Question) -> None:
        """Only a first answer can be a box to type in."""
        async with self._speaking():
            if self._said is Said.NOTHING:
                await self.interaction.response.send_modal(modal(question))
                self._said = Said.ALL
                return
        await self.private(Screen(_("Sorry, I was too slow. Tap that again.")))

    async def update(self, screen: Screen) -> None:
        """Replace the tapped message if it is the user's own; otherwise answer privately."""
        await (self._replace(screen) if self.on_own_message else self.private(screen))

    async def update_in_public(self, compose: Callable[[], Screen]) -> None:
        """Replace the tapped message, which everyone sees, in the server's language."""
        with speaking(self.server_language):
            screen = compose()
        await self._replace(screen)

    async def _replace(self, screen: Screen) -> None:
        edit = await self.runtime.transport.payload(screen)
        async with self._speaking():
            if self._said is Said.NOTHING:
                await self.interaction.response.edit_message(**edit)
            else:
                await self.interaction.edit_original_response(**edit)
            self._said = Said.ALL

    async def post(self, compose: Callable[[], Screen]) -> Address:
        """Answer in public, and so in the server's language."""
        with speaking(self.server_language):
            screen = compose()
        message = for_sending(await self.runtime.transport.payload(screen))
        message["silent"] = not screen.pings
        async with self._speaking():
            said = self._said
            if said is Said.NOTHING:
                response = await self.interaction.response.send_message(**message)
                self._said = Said.ALL
                return self.address(response.message_id)
            if said is Said.THINKING:
                # The first follow-up would only fill the private placeholder.
                await self.interaction.edit_original_response(content=_("I've posted it below."))
            self._said = Said.ALL
            sent = await self.interaction.followup.send(**message, wait=True)
            return Address(self.channel_id, sent.id)

    async def table(
        self, game_id: int, seat: int, step: Step = Panel.MAIN, has_moved: bool = False
    ) -> None:
        """Make this interaction's own private message the player's table. Delivery draws it."""
        address = await self.own_message()
        kind = kinds.DM_TABLE if self._lasting else kinds.EPHEMERAL_TABLE
        await placement.adopt_table(self.db, kind.of(game_id, seat), address, step, has_moved)
        self._said = Said.ALL

    async def own_message(self) -> Address:
        """Acknowledge, and give the address of a private message that this token can edit."""
        async with self._speaking():
            self._lasting |= self.in_own_dm and self._said is Said.NOTHING
            await self._defer(in_place=self.on_own_message, ephemeral=not self._lasting)
            message_id, tapped = self._placeholder, self.interaction.message
            if self._said is Said.NOTED:
                # For a tap on a public message, the token's original response is that message.
                assert tapped is not None and self.on_own_message
                message_id, self._lasting = tapped.id, not tapped.flags.ephemeral
        return self.address(message_id)

    @asynccontextmanager
    async def _speaking(self) -> AsyncIterator[None]:
        async with self._lock:
            transport, is_first = self.runtime.transport, self._said is Said.NOTHING
            async with transport.acknowledging() if is_first else transport.by_token():
                yield

    async def _defer(self, *, in_place: bool, ephemeral: bool = True) -> None:
        if self._said is not Said.NOTHING:
            return
        if in_place and self.interaction.message:
            await self.interaction.response.defer()
            self._said = Said.NOTED
        else:
            response = await self.interaction.response.defer(thinking=True, ephemeral=ephemeral)
            self._said = Said.THINKING
            self._placeholder = response.message_id if response else None
