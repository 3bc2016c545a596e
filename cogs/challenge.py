"""Starting a game."""

import discord
from discord import app_commands

from bot.ui.flows import challenge
from bot.ui.funnel import answer
from bot.ui.reply import Anyone
from bot.ui.words import ENDINGS, PACES
from cogs.base import Topic, choices


class Challenges(Topic):
    async def cog_load(self) -> None:
        # A context menu can't be declared in a cog's body.
        menu = app_commands.ContextMenu(name="Challenge to Lockout!", callback=self.from_menu)
        self.bot.tree.add_command(app_commands.guild_only(menu))

    @app_commands.command(description="Challenge someone, or anyone, to a game of Lockout!")
    @app_commands.guild_only()
    @app_commands.describe(
        opponent="Who to play. Leave it out, and anyone may accept",
        rated="Whether the result counts on the leaderboard. It does unless you say no",
        ending="What happens when the deck runs out",
        pace="How long each turn may take",
    )
    @app_commands.choices(ending=choices(ENDINGS), pace=choices(PACES))
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: Anyone | None = None,
        rated: bool = True,
        ending: str | None = None,
        pace: str | None = None,
    ) -> None:
        await answer(self.runtime, interaction, challenge.issue, opponent, rated, ending, pace)

    async def from_menu(self, interaction: discord.Interaction, member: Anyone) -> None:
        await answer(self.runtime, interaction, challenge.issue, member)
