"""Finding games and seeing them."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.lobby import flows, routes, tracked
from bot.features.lobby.service import lobby, results
from bot.jobs.news import Reaction
from bot.model.news import Event
from bot.text.catalogue import N_
from bot.ui.kit.dispatch import handle
from cogs.base import Feature


class LobbyCog(Feature):
    routes = routes.ROUTES
    tracked = tracked.TRACKED
    hooks = lobby.HOOKS
    reactions = (
        Reaction("results", Event.FINISHED, results.announce),
        Reaction("result-lines", Event.VOIDED, results.correct),
        Reaction("result-lines", Event.DELETED, results.correct),
    )
    duties = (lobby.look_for_lobby,)

    @app_commands.command(
        description=N_("See who's playing on this server, and pick a game to watch")
    )
    @app_commands.guild_only()
    async def watch(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.watch, 1)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await flows.greet(self.runtime, guild)
