"""What every feature's cog shares."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.game.level import Level
from bot.game.view import Ending
from bot.jobs.calendar import Duty
from bot.jobs.news import Reaction
from bot.model.clock import Pace
from bot.store.database import Hooks
from bot.text.catalogue import speaking
from bot.text.terms import CHOICES
from bot.ui.delivery.compose import Tracked
from bot.ui.kit.dispatch import give_up_late
from bot.ui.kit.reply import Reply
from bot.ui.kit.routes import Router, Routes
from bot.ui.kit.runtime import Runtime

# `guild_only` on a group sets only a field that Discord has deprecated.
ON_A_SERVER = app_commands.AppCommandContext(guild=True)
Suggestions = list[app_commands.Choice[str]]


class Feature(commands.Cog):
    """A feature's commands, and all that it hands the bot when that is wired."""

    routes: ClassVar[Routes] = Routes()
    tracked: ClassVar[Sequence[Tracked]] = ()  # its kinds of message
    hooks: ClassVar[Hooks] = {}  # into other transactions
    reactions: ClassVar[Sequence[Reaction]] = ()  # to news
    duties: ClassVar[Sequence[Duty]] = ()  # by each server's clock

    def __init__(self, bot: commands.AutoShardedBot, runtime: Runtime, router: Router) -> None:
        self.bot, self.runtime, self.router = bot, runtime, router

    async def cog_load(self) -> None:
        self.router.add(self.routes)
        self.runtime.delivery.track(self.tracked)
        self.runtime.db.hooks.append(self.hooks)
        self.runtime.duties.extend(self.duties)
        self.runtime.news.reactions.extend(self.reactions)

    async def suggest(
        self,
        interaction: discord.Interaction,
        find: Callable[[Reply], Awaitable[list[tuple[str, str]]]],
    ) -> Suggestions:
        """For autocomplete. `find` gives each label and its value, in the member's language."""
        if self.runtime.is_closing:
            return []
        give_up_late()
        reply = Reply(self.runtime, interaction)
        await reply.note_member()
        with speaking(reply.language):
            found = await find(reply)
        return [app_commands.Choice(name=name, value=value) for name, value in found]


def choices(terms: Iterable[Pace | Ending | Level]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=CHOICES[term], value=str(term)) for term in terms]
