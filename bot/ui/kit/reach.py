"""Whether a game, or the bot, belongs where someone has tapped or typed."""

from contextlib import suppress

import discord

from bot.service import games
from bot.service.refusals import Refused, Why
from bot.text.phrases import listed
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.delivery.permissions import can_view, invite_link, missing_to_post
from bot.ui.kit.reply import Reply


async def check_game(reply: Reply, game_id: int) -> None:
    """A button that was left by a lost database may name another server's game."""
    if reply.guild_id is None or (message := reply.interaction.message) is None:
        return
    if not await games.is_within_reach(reply.db, game_id, reply.guild_id, message.id):
        raise Refused(Why.NO_SUCH_GAME)


def can_see(reply: Reply, channel_id: int, parent_id: int | None = None) -> bool:
    """Whether whoever tapped or typed can view a channel: this one, or any that they may."""
    you = reply.interaction.user
    if channel_id == reply.channel_id:
        return True
    return isinstance(you, discord.Member) and can_view(you.guild, you, channel_id, parent_id)


def check_installed(reply: Reply) -> None:
    """An application's own Add App link installs its commands, and no bot."""
    client = reply.interaction.client
    if client.is_ready() and client.get_guild(reply.guild_id or 0) is None:
        raise Refused(Why.NOT_IN_SERVER, link=invite_link(reply.interaction.application_id))


def check_can_post(reply: Reply) -> None:
    check_installed(reply)
    if lacking := missing_to_post(reply.interaction.channel, reply.interaction.app_permissions):
        raise Refused(Why.MISSING_PERMISSIONS, names=listed(lacking))


async def is_uninvited(reply: Reply) -> bool:
    """In a private thread, the bot's permissions look fine whether or not it may post."""
    channel = reply.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        return await is_outside(reply, reply.channel_id)
    return False


async def is_outside(reply: Reply, thread_id: int) -> bool:
    with suppress(*DISCORD_ERRORS):
        return not await reply.runtime.transport.is_in_thread(thread_id)
    return False


async def can_post(reply: Reply) -> bool:
    try:
        check_can_post(reply)
    except Refused:
        return False
    return not await is_uninvited(reply)


async def as_member(reply: Reply, guild_id: int) -> discord.Member | None:
    """Whoever tapped or typed, as they are on a server. None if they, or the bot, have left it."""
    user, guild = reply.interaction.user, reply.interaction.client.get_guild(guild_id)
    if reply.guild_id == guild_id and isinstance(user, discord.Member):
        return user
    try:
        return await reply.runtime.transport.member_of(guild, user.id) if guild else None
    except DISCORD_ERRORS:
        raise Refused(Why.DISCORD_TROUBLE) from None
