"""What every feature's cog shares."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from discord import app_commands
from discord.ext import commands

from bot.game.level import Level
from bot.game.view import Ending
from bot.jobs.calendar import Duty
from bot.jobs.news import Reaction
from bot.model.clock import Pace
from bot.store.database import Hooks
from bot.text.terms import CHOICES
from bot.ui.delivery.compose import Tracked
from bot.ui.kit.routes import Router, Routes
from bot.ui.kit.runtime import Runtime

# `guild_only` on a group sets only a field that Discord has deprecated.
ON_A_SERVER = app_commands.AppCommandContext(guild=True)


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


def choices(terms: Iterable[Pace | Ending | Level]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=CHOICES[term], value=str(term)) for term in terms]
