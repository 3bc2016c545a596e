"""What Discord tells the bot unasked: taps, lost channels and lost connections."""

from typing import Any

import discord
from discord.ext import commands

from bot.model.games import Venue
from bot.service import interruptions, placement, retention
from bot.ui.kit import confirm
from bot.ui.kit.dispatch import handle
from cogs.base import Feature

listener = commands.Cog.listener


class Events(Feature):
    routes = confirm.ROUTES  # the one button that belongs to no feature

    @listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Not DynamicItem: it drops, unanswered, a tap on a button that its message no longer has.
        data: dict[str, Any] = dict(interaction.data or {})
        if "custom_id" in data:
            typed = [it["component"]["value"] for it in data.get("components", ())]
            given = data.get("values", typed)
            await handle(self.runtime, interaction, self.router.tap, data["custom_id"], *given)

    @listener()
    async def on_ready(self) -> None:
        await self.runtime.ready()
        await placement.check_channels(self.runtime.db, self._is_unknown)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await retention.set_present(self.runtime.db, guild.id, False)
        await self._lose(guild.id)

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await retention.set_present(self.runtime.db, guild.id, True)

    @listener("on_guild_available")
    @listener("on_guild_unavailable")
    async def on_guild_outage(self, guild: discord.Guild) -> None:
        await interruptions.set_server_down(self.runtime.db, guild.id, guild.unavailable)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.guild.id, channel.id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(event.guild_id, event.thread_id)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._lose(event.guild_id, event.thread_id)

    @listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        if thread.is_private():  # Someone has mentioned the bot there.
            await placement.regain_thread(self.runtime.db, thread.guild.id, thread.id)

    @listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        await self.runtime.timekeeper.shard_down(shard_id)

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def on_shard_up(self, shard_id: int) -> None:
        self.runtime.timekeeper.shard_up(shard_id)

    def _is_unknown(self, venue: Venue) -> bool:
        guild = self.bot.get_guild(venue.guild_id)
        return guild is None or guild.get_channel_or_thread(venue.channel_id) is None

    async def _lose(self, guild_id: int, channel_id: int | None = None) -> None:
        await placement.lose_channels(self.runtime.db, guild_id, channel_id)
