"""From a Screen to the parts of a discord.py message."""

import io
from typing import Any

import discord

from bot.ui.message.pictures import Pictures
from bot.ui.message.screen import Button, Rows, Screen

MAX_TEXT = 2000
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_FRAME = 0x7034CC


async def payload(screen: Screen, pictures: Pictures) -> dict[str, Any]:
    """Keyword arguments for an edit. Each one is given, or the old message's would stay."""
    embeds, files = [], []
    if picture := screen.picture:
        png, alt = await pictures.drawn(picture)
        files.append(discord.File(io.BytesIO(png), "lockout.png", description=alt))
        embeds.append(discord.Embed(colour=_FRAME).set_image(url="attachment://lockout.png"))
    if screen.download:
        files.append(discord.File(io.BytesIO(screen.download[1]), screen.download[0]))
    users = [discord.Object(screen.ping)] if screen.ping else []
    return {
        "content": screen.text[:MAX_TEXT],
        "embeds": embeds,
        "attachments": files,
        "view": _Buttons(screen.rows),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        ),
    }


def for_sending(edit: dict[str, Any]) -> dict[str, Any]:
    return {"files" if key == "attachments" else key: value for key, value in edit.items()}


class _Buttons(discord.ui.View):
    """Taps are routed by id, so discord.py's costly object for each button isn't needed."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(timeout=None)
        self._rows = [row for row in rows if row]
        self.stop()  # A view that isn't stopped stays in discord.py's memory for good.

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": list(map(_button, row))} for row in self._rows]


def _button(it: Button) -> dict[str, Any]:
    return {
        "type": _BUTTON,
        "style": int(it.style),
        "label": it.label,
        "custom_id": it.id,
        "disabled": not it.enabled,
    }
