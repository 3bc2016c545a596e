"""Who is best, and how they got there."""

import discord
from discord import app_commands

from bot.ui.flows import ladder
from bot.ui.funnel import answer
from bot.ui.reply import Anyone, person
from cogs.base import Topic


class Ladder(Topic):
    @app_commands.command(description="Post this server's best players, and your own place")
    @app_commands.guild_only()
    @app_commands.describe(season="The number of a past season. Leave it out for this one")
    async def leaderboard(
        self, interaction: discord.Interaction, season: app_commands.Range[int, 1] | None = None
    ) -> None:
        await answer(self.runtime, interaction, ladder.show, season or 0)

    @app_commands.command(description="See a player's rating, record and streak")
    @app_commands.guild_only()
    @app_commands.describe(member="Whose profile. Leave it out for your own")
    async def profile(self, interaction: discord.Interaction, member: Anyone | None = None) -> None:
        await answer(self.runtime, interaction, ladder.profile, person(member or interaction.user))

    @app_commands.command(description="List a player's finished games here, and replay them")
    @app_commands.guild_only()
    @app_commands.describe(member="Whose games. Leave it out for your own")
    async def history(self, interaction: discord.Interaction, member: Anyone | None = None) -> None:
        await answer(self.runtime, interaction, ladder.history, (member or interaction.user).id, 1)
