"""From a Screen to the parts of a discord.py message."""

import io
from typing import Any

import discord

from bot.ui.message.pictures import Pictures
from bot.ui.message.screen import MAX_TEXT, Screen

_FRAME = 0x7034CC


async def payload(screen: Screen, pictures: Pictures) -> dict[str, Any]:
    """Keyword arguments for an edit. Each one is given, or the old message's would stay."""
    embeds, files = [], []
    if picture := screen.picture:
        png, alt = await pictures.drawn(picture)
        files.append(discord.File(io.BytesIO(png), "lockout.png", description=alt))
        embeds.append(discord.Embed(colour=_FRAME).set_image(url="attachment://lockout.png"))
        if screen.below:
            embeds.append(discord.Embed(colour=_FRAME, description=screen.below))
    if screen.download:
        files.append(discord.File(io.BytesIO(screen.download[1]), screen.download[0]))
    users = [discord.Object(screen.ping)] if screen.ping else []
    return {
        "content": screen.content[:MAX_TEXT],
        "embeds": embeds,
        "attachments": files,
        "view": _view(screen),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        ),
    }


def for_sending(edit: dict[str, Any]) -> dict[str, Any]:
    return {"files" if key == "attachments" else key: value for key, value in edit.items()}


def _view(screen: Screen) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(filter(None, screen.rows)):
        for it in buttons:
            style = discord.ButtonStyle(it.style)
            view.add_item(
                discord.ui.Button(
                    label=it.label, custom_id=it.id, style=style, disabled=not it.enabled, row=row
                )
            )
    # Clicks are routed by id. A view that isn't stopped stays in discord.py's memory for good.
    view.stop()
    return view
