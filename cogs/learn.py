"""Learning the game."""

import discord
from discord import app_commands

from bot.features.learn import flows, routes
from bot.game.level import Level
from bot.text.catalogue import N_
from bot.ui.kit.dispatch import handle
from cogs.base import Feature, choices


class LearnCog(Feature):
    routes = routes.ROUTES

    @app_commands.command(description=N_("Learn Lockout! by playing, in about three minutes"))
    async def learn(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.lesson)

    @app_commands.command(
        description=N_("Play the computer, with hints and no clock. It doesn't affect your rating")
    )
    @app_commands.describe(level=N_("How well the computer plays. Leave it out for easy"))
    @app_commands.choices(level=choices(Level))
    async def practice(self, interaction: discord.Interaction, level: str = Level.EASY) -> None:
        await handle(self.runtime, interaction, flows.start_practice, Level(level))

    @app_commands.command(description=N_("Read the rules of Lockout! on one screen"))
    async def rules(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.show_rules)

    @app_commands.command(description=N_("See what Lockout! can do, and where to start"))
    async def help(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.show_help)
