"""A member's settings and data."""

import discord
from discord import app_commands

from bot.features.account import flows, routes
from bot.features.account.service.away import HOOKS, MOST_DAYS
from bot.text.catalogue import N_
from bot.ui.kit.dispatch import handle
from cogs.base import Feature


class AccountCog(Feature):
    routes = routes.ROUTES
    hooks = HOOKS

    @app_commands.command(
        description=N_("Choose where you get your cards, whether I alert you, and more")
    )
    async def settings(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.show_settings)

    @app_commands.command(description=N_("Pause your daily games while you're away"))
    @app_commands.describe(
        days=N_("How many days you'll be away, starting now. Say 0 if you're back")
    )
    async def away(
        self,
        interaction: discord.Interaction,
        days: app_commands.Range[int, 0, MOST_DAYS] | None = None,
    ) -> None:
        if days is None:
            await handle(self.runtime, interaction, flows.show_away)
        else:
            await handle(self.runtime, interaction, flows.go_away, days)

    @app_commands.command(description=N_("See what I store about you, get a copy, or delete it"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.show_privacy)
