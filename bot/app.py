"""The bot: wiring, start-up and shutdown."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Config, load_config
from bot.service.refusals import Refused, Why
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.kit.dispatch import handle
from bot.ui.kit.picker import Picker
from bot.ui.kit.reply import Reply
from bot.ui.kit.routes import Router
from bot.ui.kit.runtime import Runtime
from cogs.account import AccountCog
from cogs.challenge import ChallengeCog
from cogs.events import Events
from cogs.leaderboard import LeaderboardCog
from cogs.learn import LearnCog
from cogs.lobby import LobbyCog
from cogs.manage import ManageCog
from cogs.play import PlayCog
from cogs.puzzle import PuzzleCog
from cogs.tournament import TournamentCog

log = logging.getLogger(__name__)
TOPICS = (
    ChallengeCog,
    LobbyCog,
    PlayCog,
    LearnCog,
    PuzzleCog,
    TournamentCog,
    AccountCog,
    LeaderboardCog,
    ManageCog,
    Events,
)


class LockoutBot(commands.AutoShardedBot):
    def __init__(self, config: Config, shards: int | None) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            max_ratelimit_timeout=30,  # A longer wait is delivery's to schedule.
            shard_count=shards,
        )
        self.runtime = Runtime(self, config)
        self.router = Router()
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        for feature in TOPICS:
            await self.add_cog(feature(self, self.runtime, self.router))
        await self.runtime.open()  # Only now is every feature there to hear the news.
        try:
            listed = [
                await command.get_translated_payload(self.tree, Picker())
                for command in self.tree.get_commands()
            ]
            await self.runtime.transport.sync_commands(listed)
        except DISCORD_ERRORS as error:
            log.warning("Commands weren't synced (%s). Restart if any is missing.", error)

    async def close(self) -> None:
        try:
            await self.runtime.close()
        finally:
            await super().close()

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if not self.runtime.is_closing:  # The gateway outlasts the database by a moment.
            await super().on_error(event_method, *args, **kwargs)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        async def fail(_: Reply) -> None:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            raise Refused(Why.UNKNOWN_BUTTON) if isinstance(error, outdated) else error

        await handle(self.runtime, interaction, fail)


def create_bot(config: Config | None = None, shards: int | None = 1) -> LockoutBot:
    """Build the bot, by default from the environment. It needs no token until it is started.

    With `shards=None`, Discord is asked how many to use.
    """
    return LockoutBot(config or load_config(), shards)
