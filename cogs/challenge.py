"""Starting a game."""

import discord
from discord import app_commands

from bot.game.view import Ending
from bot.model.games import Pace
from bot.text.catalogue import N_
from bot.ui.challenge import flows, routes, tracked
from bot.ui.kit.dispatch import handle
from bot.ui.kit.reply import Anyone
from cogs.base import Feature, choices


class ChallengeCog(Feature):
    routes = routes.ROUTES
    composers = tracked.COMPOSERS

    async def cog_load(self) -> None:
        await super().cog_load()
        # A context menu can't be declared in a cog's body.
        menu = app_commands.ContextMenu(name=N_("Challenge to Lockout!"), callback=self.from_menu)
        self.bot.tree.add_command(app_commands.guild_only(menu))

    @app_commands.command(description=N_("Challenge someone, or anyone, to a game of Lockout!"))
    @app_commands.guild_only()
    @app_commands.describe(
        opponent=N_("Who to play. Leave it out, and anyone may accept"),
        rated=N_("Whether the result counts on the leaderboard. It does unless you say no"),
        ending=N_("What happens when the deck runs out"),
        pace=N_("How long each turn may take"),
    )
    @app_commands.choices(ending=choices(Ending), pace=choices(Pace))
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: Anyone | None = None,
        rated: bool = True,
        ending: str | None = None,
        pace: str | None = None,
    ) -> None:
        await handle(self.runtime, interaction, flows.issue, opponent, rated, ending, pace)

    async def from_menu(self, interaction: discord.Interaction, member: Anyone) -> None:
        await handle(self.runtime, interaction, flows.issue, member)
