"""What the bot needs to be allowed, by the names that Discord's settings use."""

import discord

NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
}
FOR_PICTURES = ("embed_links", "attach_files")
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")


def missing(have: discord.Permissions, *wanted: str) -> list[str]:
    return [NEEDED[name] for name in wanted or NEEDED if not getattr(have, name)]


def missing_to_post(interaction: discord.Interaction) -> list[str]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    send = "send_messages_in_threads" if in_thread else "send_messages"
    return missing(interaction.app_permissions, "view_channel", send)


def missing_for_pictures(client: discord.Client, guild_id: int, channel_id: int) -> list[str]:
    """From the cache, because without Embed Links Discord drops the picture and says nothing."""
    guild = client.get_guild(guild_id)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if guild is None or channel is None or guild.me is None:
        return []
    return missing(channel.permissions_for(guild.me), *FOR_PICTURES)


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(NEEDED, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)
