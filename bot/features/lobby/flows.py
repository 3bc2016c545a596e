"""Ping me, watching, and saying hello."""

import discord

from bot.features.lobby import routes, screens
from bot.features.lobby.service import lobby
from bot.service.refusals import Refused, Why
from bot.ui.delivery.permissions import can_view, missing_to_post
from bot.ui.kit import reach
from bot.ui.kit.reply import Reply
from bot.ui.kit.runtime import Runtime


@routes.ping.answered_by
async def ping(reply: Reply, wanted: bool | None = None) -> None:
    if reply.guild_id is None:
        raise Refused(Why.ONLY_ON_A_SERVER)
    await reply.update(
        screens.pings(await lobby.set_pings(reply.db, reply.guild_id, reply.who, wanted))
    )


@routes.watch.answered_by
async def watch(reply: Reply, page: int = 1) -> None:
    you = reply.interaction.user
    if not isinstance(you, discord.Member):
        raise Refused(Why.ONLY_ON_A_SERVER)
    seen = [
        it
        for it in await lobby.listed_games(reply.db, you.guild.id)
        if you.id in it.user_ids or reach.can_see(reply, it.channel_id, it.parent_id)
    ]
    await reply.update(screens.watch(you.guild.id, seen, page))


async def greet(runtime: Runtime, guild: discord.Guild) -> None:
    """In the system channel, or else the first that everyone can see, if the bot may post."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        is_public = can_view(guild, guild.default_role, channel.id)
        if is_public and not missing_to_post(channel, channel.permissions_for(guild.me)):
            await lobby.greet(runtime.db, guild.id, channel.id)
            return
