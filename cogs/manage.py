"""For moderators."""

import discord
from discord import app_commands

from bot.features.manage import choosing, first_day, flows, routes, trial  # noqa: F401 (routes)
from bot.features.manage.service import members
from bot.game.view import Ending
from bot.jobs.news import Reaction
from bot.model.clock import Pace
from bot.model.news import Event
from bot.model.servers import FLEXIBLE
from bot.text.catalogue import N_
from bot.text.terms import FLEXIBLE_CHOICE
from bot.ui.kit.dispatch import handle
from bot.ui.kit.reply import Anyone, person
from cogs.base import ON_A_SERVER, Feature, choices

_FLEXIBLE = app_commands.Choice(name=FLEXIBLE_CHOICE, value=FLEXIBLE)


class ManageCog(Feature):
    routes = routes.ROUTES
    reactions = (Reaction("disqualify", Event.DISQUALIFIED, members.void_some),)

    group = app_commands.Group(
        name="manage",
        description=N_("Run Lockout! on this server"),
        guild_only=True,
        allowed_contexts=ON_A_SERVER,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @group.command(description=N_("See and change this server's settings"))
    async def setup(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, choosing.show)

    @group.command(description=N_("Post a lobby here, where members find a game in one tap"))
    @app_commands.describe(off=N_("Take the lobby down"))
    async def lobby(self, interaction: discord.Interaction, off: bool = False) -> None:
        await handle(self.runtime, interaction, choosing.set_lobby, off)

    @group.command(description=N_("Choose a channel where I post each game's result"))
    @app_commands.describe(
        channel=N_("Where to post them. Leave it out for this channel"),
        off=N_("Stop posting results"),
    )
    async def results(
        self,
        interaction: discord.Interaction,
        channel: discord.TextChannel | None = None,
        off: bool = False,
    ) -> None:
        channel_id = channel.id if channel else None
        await handle(self.runtime, interaction, choosing.set_results, channel_id, off)

    @group.command(
        description=N_("See how many people play here, and how often someone finds no opponent")
    )
    async def stats(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.show_stats)

    @group.command(
        description=N_("Check that I have the permissions I need, here and for your settings")
    )
    async def check(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.check)

    @group.command(description=N_("List the games in progress, and call one off with no result"))
    async def games(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.live_games)

    @group.command(description=N_("Void a finished game, and put the ratings right"))
    @app_commands.describe(game=N_("The game's number, from its board or from /history"))
    async def void(
        self, interaction: discord.Interaction, game: app_commands.Range[int, 1]
    ) -> None:
        await handle(self.runtime, interaction, flows.ask_void, game)

    @group.command(description=N_("Crown this season's champion, and start a new season"))
    async def season(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.ask_season)

    @group.command(description=N_("See or change the defaults for new challenges"))
    @app_commands.describe(
        ending=N_("What happens when the deck runs out"),
        pace=N_("How much time each player has"),
        threads=N_("Whether each game gets a thread of its own"),
    )
    @app_commands.choices(ending=choices(Ending), pace=[*choices(Pace), _FLEXIBLE])
    async def defaults(
        self,
        interaction: discord.Interaction,
        ending: str | None = None,
        pace: str | None = None,
        threads: bool | None = None,
    ) -> None:
        await handle(self.runtime, interaction, flows.defaults, ending, pace, threads)

    @group.command(description=N_("Look into one member's games, and bar, ban or disqualify them"))
    @app_commands.describe(member=N_("Who to look into"))
    async def member(self, interaction: discord.Interaction, member: Anyone) -> None:
        await handle(self.runtime, interaction, flows.show_member, member.id)

    @group.command(description=N_("Keep a member out of rated games on this server"))
    @app_commands.describe(member=N_("Who to bar"))
    async def bar(self, interaction: discord.Interaction, member: Anyone) -> None:
        await handle(self.runtime, interaction, flows.bar, person(member), True)

    @group.command(description=N_("Let a barred member play rated games again"))
    @app_commands.describe(member=N_("Whose bar to lift"))
    async def unbar(self, interaction: discord.Interaction, member: Anyone) -> None:
        await handle(self.runtime, interaction, flows.bar, person(member), False)

    @group.command(description=N_("Stop a member playing on this server at all"))
    @app_commands.describe(member=N_("Who to ban"))
    async def ban(self, interaction: discord.Interaction, member: Anyone) -> None:
        await handle(self.runtime, interaction, flows.ban, person(member), True)

    @group.command(description=N_("Let a banned member play again"))
    @app_commands.describe(member=N_("Whose ban to lift"))
    async def unban(self, interaction: discord.Interaction, member: Anyone) -> None:
        await handle(self.runtime, interaction, flows.ban, person(member), False)

    @group.command(description=N_("Read what moderators have done, and who did it"))
    async def log(self, interaction: discord.Interaction) -> None:
        await handle(self.runtime, interaction, flows.log)
