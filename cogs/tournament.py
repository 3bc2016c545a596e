"""Tournaments."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.manage.flows import ask_decide
from bot.features.tournament import flows, routes, running, tracked
from bot.features.tournament.routes import Field
from bot.features.tournament.service import rounds, schedule, tournaments
from bot.features.tournament.service.director import direct
from bot.features.tournament.words import MEANINGS
from bot.jobs.news import Reaction
from bot.model.bells import Bell
from bot.model.clock import Pace
from bot.model.games import Venue
from bot.model.news import Event
from bot.model.tournaments import Format
from bot.text.catalogue import N_
from bot.ui.kit.dispatch import handle
from bot.ui.kit.reply import Anyone
from cogs.base import ON_A_SERVER, Feature, Suggestions, choices


class TournamentCog(Feature):
    routes = routes.ROUTES
    tracked = tracked.TRACKED
    hooks = tournaments.HOOKS
    reactions = (Reaction("tournament", Event.FINISHED, rounds.take_result),)

    # Discord limits only whole commands, and `show` is for anyone, so the flows check the rest.
    group = app_commands.Group(
        name="tournament",
        description=N_("Tournaments that run themselves"),
        guild_only=True,
        allowed_contexts=ON_A_SERVER,
    )

    async def cog_load(self) -> None:
        await super().cog_load()
        work = partial(direct, self.runtime.db, self.runtime.roll_call)
        self.runtime.add_job("director", work, Bell.HEARTBEAT)
        self.runtime.add_job("reminders", partial(schedule.remind, self.runtime.db), Bell.CALENDAR)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await tournaments.stop_repeating_where(self.runtime.db, self._is_deleted)

    def _is_deleted(self, venue: Venue) -> bool:
        guild = self.bot.get_guild(venue.guild_id)
        return bool(guild and not guild.unavailable and not guild.get_channel(venue.channel_id))

    @group.command(description=N_("See a tournament's round, games and standings"))
    @app_commands.describe(
        number=N_("The number of an earlier tournament. Leave it out for the latest")
    )
    async def show(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1] | None = None
    ) -> None:
        await handle(self.runtime, interaction, flows.show_current, number)

    @group.command(
        description=N_("Moderators: create a tournament that members can join in this channel")
    )
    @app_commands.describe(
        name=N_("What to call the tournament"),
        format=N_("Who plays whom"),
        rounds=N_(
            "How many rounds a Swiss has. Leave it out and I'll pick enough to find a winner"
        ),
        pace=N_("How much time each player has. Leave it out for rapid"),
        starts=N_(
            "When it starts, like 20:00, friday 8pm or in 30 minutes. Leave it out to start it "
            "yourself"
        ),
        rated=N_("Whether its games count on the leaderboard. They do unless you say no"),
        repeat=N_("Hold it again each week"),
        ends=N_("When a slow league ends, like 3 Aug or in 6 weeks. Leave it out for 8 weeks"),
    )
    @app_commands.choices(
        format=[app_commands.Choice(name=MEANINGS[it], value=str(it)) for it in Format],
        pace=choices(it for it in Pace if it.has_bank),
    )
    async def create(
        self,
        interaction: discord.Interaction,
        name: app_commands.Range[str, 1, running.LONGEST_NAME],
        format: str,
        rounds: app_commands.Range[int, 1, 63] | None = None,
        pace: str = Pace.RAPID,
        starts: app_commands.Range[str, 1, 100] | None = None,
        rated: bool = True,
        repeat: bool = False,
        ends: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        plan = (name, Format(format), rounds, Pace(pace), starts, rated, repeat, ends)
        await handle(self.runtime, interaction, running.create, *plan)

    @create.autocomplete("starts")
    async def _starts(self, interaction: discord.Interaction, text: str) -> Suggestions:
        return await self.suggest(
            interaction, partial(running.understood, field=Field.STARTS, typed=text)
        )

    @create.autocomplete("ends")
    async def _ends(self, interaction: discord.Interaction, text: str) -> Suggestions:
        return await self.suggest(
            interaction, partial(running.understood, field=Field.ENDS, typed=text)
        )

    @group.command(
        description=N_("Moderators: start a tournament now, with everyone who has joined")
    )
    async def start(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, running.start_current)

    @group.command(description=N_("Moderators: cancel a tournament. I'll ask you to confirm"))
    async def cancel(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, running.cancel_current)

    @group.command(description=N_("Moderators: take a player out of a tournament"))
    @app_commands.describe(member=N_("Who to remove"))
    async def remove(self, interaction: discord.Interaction, member: Anyone) -> None:
        await handle(self.runtime, interaction, running.remove_from_current, member.id)

    @group.command(description=N_("Moderators: decide how a game counts in its tournament"))
    @app_commands.describe(game=N_("The game's number, from its board or from All games"))
    async def decide(
        self, interaction: discord.Interaction, game: app_commands.Range[int, 1]
    ) -> None:
        await handle(self.runtime, interaction, ask_decide, game)
