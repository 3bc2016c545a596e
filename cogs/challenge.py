"""Starting a game."""

from functools import partial

import discord
from discord import app_commands

from bot.features.challenge import flows, rematch, routes, tracked  # noqa: F401 (it answers a route)
from bot.features.challenge.service import matches, waits
from bot.features.challenge.service.matchmaker import Matchmaker
from bot.game.view import Ending
from bot.jobs.news import Reaction
from bot.model.bells import Bell
from bot.model.clock import Pace
from bot.model.news import Event
from bot.text.catalogue import N_
from bot.ui.kit.dispatch import handle
from bot.ui.kit.reply import Anyone
from cogs.base import Feature, choices


class ChallengeCog(Feature):
    routes = routes.ROUTES
    tracked = tracked.TRACKED
    hooks = waits.HOOKS
    reactions = (Reaction("match", Event.FINISHED, matches.go_on),)

    async def cog_load(self) -> None:
        await super().cog_load()
        db, add_job = self.runtime.db, self.runtime.add_job
        add_job("expiry", partial(waits.expire, db), Bell.HEARTBEAT)
        add_job("matchmaker", Matchmaker(db, self.runtime.roll_call).deal, Bell.MATCHMAKER)
        # A context menu can't be declared in a cog's body.
        menu = app_commands.ContextMenu(name=N_("Challenge to Lockout!"), callback=self.from_menu)
        self.bot.tree.add_command(app_commands.guild_only(menu))

    @app_commands.command(description=N_("Challenge someone, or anyone, to a game of Lockout!"))
    @app_commands.guild_only()
    @app_commands.describe(
        opponent=N_("Who to play. Leave it out, and anyone can accept"),
        rated=N_("Whether the result counts on the leaderboard. It does unless you say no"),
        ending=N_("What happens when the deck runs out"),
        pace=N_("How much time each player has"),
        best_of=N_("Make it a match of 3 or 5 games"),
    )
    @app_commands.rename(best_of="best-of")
    @app_commands.choices(ending=choices(Ending), pace=choices(Pace))
    @app_commands.choices(best_of=[app_commands.Choice(name=str(it), value=it) for it in (3, 5)])
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: Anyone | None = None,
        rated: bool = True,
        ending: str | None = None,
        pace: str | None = None,
        best_of: int | None = None,
    ) -> None:
        await handle(self.runtime, interaction, flows.issue, opponent, rated, ending, pace, best_of)

    async def from_menu(self, interaction: discord.Interaction, member: Anyone) -> None:
        await handle(self.runtime, interaction, flows.issue, member)
