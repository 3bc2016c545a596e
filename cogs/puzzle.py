"""The daily puzzle."""

import discord
from discord import app_commands

from bot.features.puzzle import flows, routes, tracked
from bot.features.puzzle.service import puzzles
from bot.text.catalogue import N_
from bot.ui.kit.dispatch import handle
from cogs.base import Feature


class PuzzleCog(Feature):
    routes = routes.ROUTES
    tracked = tracked.TRACKED
    hooks = puzzles.HOOKS
    duties = (puzzles.post_if_due,)

    @app_commands.command(description=N_("Solve today's puzzle: find the one move that wins"))
    @app_commands.describe(number=N_("The number of an earlier puzzle. Leave it out for today's"))
    async def puzzle(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1] | None = None
    ) -> None:
        if number is None:
            await handle(self.runtime, interaction, flows.today)
        else:
            await handle(self.runtime, interaction, flows.show, number)
