"""The bot: wiring, start-up and shutdown."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Config, load_config
from bot.service.refusals import Refused, Why
from bot.ui.failures import DISCORD_ERRORS
from bot.ui.funnel import answer
from bot.ui.reply import Reply
from bot.ui.runtime import Runtime
from cogs.challenge import Challenges
from cogs.events import Events
from cogs.info import Info
from cogs.ladder import Ladder
from cogs.learn import Learning
from cogs.manage import Manage
from cogs.play import Playing

log = logging.getLogger(__name__)
TOPICS = (Challenges, Playing, Learning, Info, Ladder, Manage, Events)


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
        self.tree.error(self._on_command_error)

    @property
    def house(self) -> Runtime:
        """The name that release d440f90 gave `runtime`."""
        return self.runtime

    async def setup_hook(self) -> None:
        await self.runtime.open()
        for topic in TOPICS:
            await self.add_cog(topic(self, self.runtime))
        try:
            listed = [command.to_dict(self.tree) for command in self.tree.get_commands()]
            await self.runtime.transport.sync_commands(listed)
        except DISCORD_ERRORS as error:
            log.warning("Commands weren't synced (%s). Restart if any is missing.", error)

    async def close(self) -> None:
        try:
            await self.runtime.close()
        finally:
            await super().close()

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        async def fail(_: Reply) -> None:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            raise Refused(Why.UNKNOWN_BUTTON) if isinstance(error, outdated) else error

        await answer(self.runtime, interaction, fail)


def create_bot(config: Config | None = None, shards: int | None = 1) -> LockoutBot:
    """Build the bot, by default from the environment. It needs no token until it is started.

    With `shards=None`, Discord is asked how many to use.
    """
    return LockoutBot(config or load_config(), shards)
