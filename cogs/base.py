"""What every feature's cog shares."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from discord import app_commands
from discord.ext import commands

from bot.game.level import Level
from bot.game.view import Ending
from bot.jobs.news import Reaction
from bot.model.clock import Pace
from bot.model.messages import Kind
from bot.text.terms import CHOICES
from bot.ui.delivery.compose import Composer
from bot.ui.kit.routes import Router, Routes
from bot.ui.kit.runtime import Runtime


class Feature(commands.Cog):
    """A feature's commands, and all that it hands the bot when that is wired."""

    routes: ClassVar[Routes] = Routes()
    composers: ClassVar[Mapping[Kind, Composer]] = {}
    reactions: ClassVar[Sequence[Reaction]] = ()

    def __init__(self, bot: commands.AutoShardedBot, runtime: Runtime, router: Router) -> None:
        self.bot, self.runtime, self.router = bot, runtime, router

    async def cog_load(self) -> None:
        self.router.add(self.routes)
        self.runtime.delivery.composers.update(self.composers)
        self.runtime.news.reactions.extend(self.reactions)


def choices(terms: Iterable[Pace | Ending | Level]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=CHOICES[term], value=str(term)) for term in terms]
