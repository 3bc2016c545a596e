"""Asking Discord whether a member is still there to play."""

import discord

from bot.model.games import Venue
from bot.model.people import Presence
from bot.ui.delivery.failures import DISCORD_ERRORS
from bot.ui.delivery.permissions import cached, can_view
from bot.ui.delivery.transport import Transport


async def presence(
    client: discord.Client, transport: Transport, venue: Venue, user_id: int
) -> Presence:
    if (guild := client.get_guild(venue.guild_id)) is None:
        return Presence.UNKNOWN
    try:
        member = await transport.member_of(guild, user_id)
    except DISCORD_ERRORS:
        return Presence.UNKNOWN
    if member is None:
        return Presence.GONE
    if can_view(guild, member, venue.channel_id):
        return Presence.HERE
    found = cached(client, venue)
    is_shut_out = found and not found[0].permissions_for(member).view_channel
    return Presence.SHUT_OUT if is_shut_out else Presence.UNKNOWN
