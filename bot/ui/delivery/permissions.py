"""What the bot needs to be allowed, by the names that Discord's settings use."""

import discord

from bot.model.games import Venue
from bot.text.catalogue import N_, _

NEEDED = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "attach_files": N_("Attach Files"),
    "create_public_threads": N_("Create Public Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
}
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")


Place = discord.abc.GuildChannel | discord.Thread


def missing(have: discord.Permissions, *wanted: str) -> list[str]:
    return [_(NEEDED[name]) for name in wanted if not getattr(have, name)]


def missing_to_post(channel: object, have: discord.Permissions) -> list[str]:
    """Send Messages has no effect in a thread, and only a moderator can post in a locked one."""
    if not isinstance(channel, discord.Thread):
        return missing(have, "view_channel", "send_messages")
    lacking = missing(have, "view_channel", "send_messages_in_threads")
    if channel.locked and not have.manage_threads:
        # Translators: it is listed with permissions, as in "I need an unlocked thread here."
        lacking.append(_("an unlocked thread"))
    return lacking


def cached(client: discord.Client, venue: Venue) -> tuple[Place, discord.Permissions] | None:
    """A channel that the bot knows of, and what it may do there."""
    guild = client.get_guild(venue.guild_id)
    channel = guild.get_channel_or_thread(venue.channel_id) if guild else None
    if guild is None or channel is None or guild.me is None:
        return None
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    return channel, channel.permissions_for(guild.me)


def can_view(
    guild: discord.Guild,
    who: discord.Member | discord.Role,
    channel_id: int,
    parent_id: int | None = None,
) -> bool:
    """Nobody is known to see a private thread. An archived one goes by `parent_id`."""
    channel = _channel_or_parent(guild, channel_id, parent_id)
    return channel is not None and channel.permissions_for(who).view_channel


def may_show(guild: discord.Guild, shown_in: int, channel_id: int, parent_id: int | None) -> bool:
    """Whether one channel may tell of what goes on in another."""
    channel = _channel_or_parent(guild, channel_id, parent_id)
    if channel_id == shown_in or (channel is not None and channel.id == shown_in):
        return True
    return can_view(guild, guild.default_role, channel_id, parent_id)


def _channel_or_parent(
    guild: discord.Guild, channel_id: int, parent_id: int | None
) -> discord.abc.GuildChannel | None:
    channel = guild.get_channel_or_thread(channel_id) or guild.get_channel(parent_id or 0)
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent
    return channel


def lacking_in(client: discord.Client, guild_id: int, channel_id: int) -> list[str] | None:
    """What the bot needs before it can post there. None if there is no such channel."""
    found = cached(client, Venue(guild_id, channel_id, ""))
    return missing_to_post(*found) if found else None


def can_attach(client: discord.Client, guild_id: int, channel_id: int) -> bool:
    """From the cache, which saves a refused request. In doubt, a picture is worth a try."""
    found = cached(client, Venue(guild_id, channel_id, ""))
    return found is None or bool(missing_to_post(*found)) or found[1].attach_files


def possible_thread(client: discord.Client, venue: Venue) -> discord.ChannelType | None:
    """The kind of thread that the bot can make there, if any."""
    channel, have = cached(client, venue) or (None, discord.Permissions.none())
    if not isinstance(channel, discord.TextChannel) or missing(have, *FOR_THREADS):
        return None
    return thread_kind(channel)


def thread_kind(channel: discord.TextChannel) -> discord.ChannelType:
    types = discord.ChannelType
    return types.news_thread if channel.is_news() else types.public_thread


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(NEEDED, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)
