"""For moderators."""

import discord
from discord import app_commands

from bot.ui.flows import manage
from bot.ui.funnel import answer
from bot.ui.reply import Anyone, person
from bot.ui.words import ENDINGS, PACES
from cogs.base import Topic, choices


class Manage(Topic):
    group = app_commands.Group(
        name="manage",
        description="Run Lockout! on this server",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @group.command(description="Name any permission that the bot lacks in this channel")
    async def check(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, manage.check)

    @group.command(description="List the games in progress, and call one off with no result")
    async def games(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, manage.live_games)

    @group.command(description="Strike a finished game out, and put the ratings right")
    @app_commands.describe(game="The game's number, from its board or from /history")
    async def void(
        self, interaction: discord.Interaction, game: app_commands.Range[int, 1]
    ) -> None:
        await answer(self.runtime, interaction, manage.ask_void, game)

    @group.command(description="Crown this season's champion, and start a new season")
    async def season(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, manage.ask_season)

    @group.command(description="See or change what a challenge gets unless it says otherwise")
    @app_commands.describe(
        ending="What happens when the deck runs out",
        pace="How long each turn may take",
        threads="Whether each game gets a thread of its own",
    )
    @app_commands.choices(ending=choices(ENDINGS), pace=choices(PACES))
    async def defaults(
        self,
        interaction: discord.Interaction,
        ending: str | None = None,
        pace: str | None = None,
        threads: bool | None = None,
    ) -> None:
        await answer(self.runtime, interaction, manage.defaults, ending, pace, threads)

    @group.command(description="Keep a member out of rated games on this server")
    @app_commands.describe(member="Who to bar")
    async def bar(self, interaction: discord.Interaction, member: Anyone) -> None:
        await answer(self.runtime, interaction, manage.bar, person(member), True)

    @group.command(description="Let a barred member play rated games again")
    @app_commands.describe(member="Whose bar to lift")
    async def unbar(self, interaction: discord.Interaction, member: Anyone) -> None:
        await answer(self.runtime, interaction, manage.bar, person(member), False)

    @group.command(description="Read what moderators have done with /manage, and who did it")
    async def log(self, interaction: discord.Interaction) -> None:
        await answer(self.runtime, interaction, manage.log)
