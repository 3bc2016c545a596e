"""Finding one's way."""

import discord
from discord import app_commands

from bot.ui.flows import info, privacy
from bot.ui.funnel import answer
from cogs.base import Topic


class Info(Topic):
    @app_commands.command(description="How to play Lockout!, on one screen")
    async def rules(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, info.rules)

    @app_commands.command(description="List your games, those waiting on you first")
    async def games(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, info.my_games)

    @app_commands.command(description="Choose where your hand goes, a text board, and alerts")
    async def settings(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, info.settings)

    @app_commands.command(description="See what Lockout! can do, and where to start")
    async def help(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, info.show_help)

    @app_commands.command(description="See what is stored about you, get a copy, or delete it")
    async def privacy(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, privacy.explain)
