"""Who is best."""

import discord
from discord import app_commands

from bot.ui.flows import ladder
from bot.ui.funnel import answer
from cogs.base import Topic


class Ladder(Topic):
    @app_commands.command(description="Post this server's best players, and your own place")
    @app_commands.guild_only()
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        await answer(self.house, interaction, ladder.show)
