"""All that one member can see, as the page wants it. page/types.d.ts describes this."""

import io
from typing import Any

import discord
from PIL import Image

from bot.demo.client import Channel, Client, Json, Message, locale_of
from bot.demo.markdown import as_html

LATEST = 60  # messages of each channel
_SILENT = discord.MessageFlags(suppress_notifications=True).value
_THINKING = discord.MessageFlags(loading=True).value


def snapshot(you: Client, members: list[Client]) -> Json:
    backend, server = you.server.backend, you.server
    roles = backend.get_guild(server.guild.id).roles.values()
    return {
        "you": str(you.id),
        "bot": {"id": str(backend.bot_user.id), "name": backend.bot_user.name},
        "locale": locale_of(you.language),
        "members": [{"id": str(it.id), "name": it.name} for it in members],
        "roles": [{"id": str(it.id), "name": it.name} for it in roles],
        "channels": [_channel(you, it) for it in you.channels()],
        "commands": {
            place: [_command(you, *it) for it in you.commands(channel_id).items()]
            for place, channel_id in (("server", server.channel.id), ("dm", you.dm.id))
        },
    }


def _channel(you: Client, channel: Channel) -> Json:
    return {
        "id": str(channel.id),
        "name": channel.name or you.server.backend.bot_user.name,
        "kind": "thread" if channel.is_thread else "text" if channel.guild_id else "dm",
        "parent": str(channel.parent_id),
        "listed": _is_listed(you, channel),
        "messages": [_message(you, it) for it in you.sees(channel)[-LATEST:]],
    }


def _is_listed(you: Client, channel: Channel) -> bool:
    """A thread is, for its members, until it has been quiet for its time."""
    if (thread := channel.thread_metadata) is None:
        return True
    stirred = discord.utils.snowflake_time(channel.last_message_id or channel.id)
    quiet_for = (you.server.env.now() - stirred).total_seconds()
    return you.id in channel.thread_members and quiet_for < 60 * thread.auto_archive_duration


def _message(you: Client, message: Message) -> Json:
    files = {f"attachment://{it['filename']}": _file(you, it) for it in message.attachments}
    embeds = [
        {
            "colour": embed.get("color"),
            "html": as_html(embed.get("description", "")),
            "image": _take_image(files, embed.get("image", {}).get("url")),
        }
        for embed in message.embeds
    ]
    is_answer = message.interaction_metadata is not None
    is_for_you = you.id in message.ping_user_ids or (
        message.channel_id == you.dm.id and message.author_id != you.id and not is_answer
    )
    about = message.system_metadata
    return {
        "id": str(message.id),
        "author": str(message.author_id),
        "at": discord.utils.snowflake_time(message.id).timestamp(),
        "html": as_html(message.content),
        "embeds": embeds,
        "files": list(files.values()),
        "rows": [row["components"] for row in message.components],
        "private": message.is_ephemeral,
        "thinking": bool(message.flags & _THINKING),
        "mentionsYou": you.id in message.ping_user_ids,
        "notifies": is_for_you and not message.flags & _SILENT and not message.is_ephemeral,
        "system": about and {"channel": str(about.channel_id or ""), "type": message.type},
    }


def _take_image(files: dict[str, Json], url: str | None) -> Json | None:
    """A file that an embed shows isn't shown again under it."""
    found = [name for name, file in files.items() if url in (name, file["source"])]
    return files.pop(found[0]) if found else None


def _file(you: Client, attachment: Json) -> Json:
    data = you.server.backend.cdn.get(attachment["url"]) or b""
    is_picture = attachment["filename"].endswith((".png", ".gif"))
    return {
        "source": attachment["url"],
        "url": f"/files/{attachment['id']}/{attachment['filename']}",
        "name": attachment["filename"],
        "alt": attachment.get("description") or "",
        "size": Image.open(io.BytesIO(data)).size if is_picture else None,
    }


def _command(you: Client, name: str, command: Json) -> Json:
    def translated(described: Json, key: str) -> Any:
        by_locale = described.get(f"{key}_localizations") or {}
        return by_locale.get(locale_of(you.language), described[key])

    options = [
        {
            "name": option["name"],
            "description": translated(option, "description"),
            "type": option["type"],
            "required": bool(option.get("required")),
            "suggests": bool(option.get("autocomplete")),
            "choices": [
                {"id": str(it["value"]), "name": translated(it, "name")}
                for it in option.get("choices") or ()
            ],
        }
        for option in command.get("options") or ()
    ]
    return {"name": name, "description": translated(command, "description"), "options": options}
