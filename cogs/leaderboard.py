"""Who is best, and how they got there."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.leaderboard import flows, replay_flows, routes, tracked  # noqa: F401 (its routes)
from bot.features.leaderboard.service import seasons
from bot.jobs.news import Reaction
from bot.model.news import Event
from bot.text.catalogue import N_
from bot.ui.kit.dispatch import handle
from bot.ui.kit.reply import Anyone, person
from cogs.base import Feature


class LeaderboardCog(Feature):
    routes = routes.ROUTES
    tracked = tracked.TRACKED
    reactions = (Reaction("title", Event.VOIDED, seasons.recount_title),)
    hooks = seasons.HOOKS
    duties = (seasons.end_if_due,)

    @app_commands.command(description=N_("Post this server's leaderboard, and see where you stand"))
    @app_commands.describe(season=N_("The number of a past season. Leave it out for this one"))
    async def leaderboard(
        self, interaction: discord.Interaction, season: app_commands.Range[int, 1] | None = None
    ) -> None:
        await handle(self.runtime, interaction, flows.show, season or 0)

    @app_commands.command(description=N_("See a player's rating, record and streak"))
    @app_commands.describe(member=N_("Whose profile to show. Leave it out for your own"))
    async def profile(self, interaction: discord.Interaction, member: Anyone | None = None) -> None:
        await handle(
            self.runtime, interaction, flows.show_profile, person(member or interaction.user)
        )

    @app_commands.command(description=N_("List a player's finished games here, and replay them"))
    @app_commands.describe(
        member=N_("Whose games to list. Leave it out for your own"),
        practice=N_("List your games against the computer, with their reviews"),
    )
    async def history(
        self, interaction: discord.Interaction, member: Anyone | None = None, practice: bool = False
    ) -> None:
        user_id = (member or interaction.user).id
        await handle(self.runtime, interaction, flows.show_games, user_id, practice)

    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")  # With no privileged intent, only of the bot.
    async def on_roles_change(self, _: object, after: discord.Role | discord.Member) -> None:
        await seasons.catch_up_on_role(self.runtime.db, after.guild.id)
