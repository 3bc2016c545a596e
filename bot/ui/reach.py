"""Whether the bot can keep a board where someone has called it."""

from contextlib import suppress

import discord

from bot.render.text import listed
from bot.service.refusals import Refused, Why
from bot.ui.failures import DISCORD_ERRORS
from bot.ui.permissions import invite_link, missing_to_post
from bot.ui.reply import Reply


def check_server(reply: Reply) -> None:
    """An application's own Add App link installs its commands, and no bot."""
    client = reply.interaction.client
    if client.is_ready() and client.get_guild(reply.guild_id or 0) is None:
        raise Refused(Why.NOT_IN_SERVER, link=invite_link(reply.interaction.application_id))


def check_can_post(reply: Reply) -> None:
    check_server(reply)
    if lacking := missing_to_post(reply.interaction.channel, reply.interaction.app_permissions):
        raise Refused(Why.MISSING_PERMISSIONS, names=listed(lacking))


async def is_uninvited(reply: Reply) -> bool:
    """In a private thread, the bot's permissions look fine whether or not it may post."""
    channel = reply.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        with suppress(*DISCORD_ERRORS):
            return not await reply.runtime.transport.is_in_thread(reply.channel_id)
    return False


async def can_post(reply: Reply) -> bool:
    try:
        check_can_post(reply)
    except Refused:
        return False
    return not await is_uninvited(reply)
