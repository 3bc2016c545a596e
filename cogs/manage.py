"""For moderators."""

import discord
from discord import app_commands

from bot.ui.flows import manage
from bot.ui.funnel import answer
from cogs.base import Topic


class Manage(Topic):
    group = app_commands.Group(
        name="manage",
        description="Run Lockout! on this server",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @group.command(description="Name any permission that the bot lacks in this channel")
    async def check(self, interaction: discord.Interaction) -> None:
        await answer(self.house, interaction, manage.check)
