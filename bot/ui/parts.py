"""From a Screen to the parts of a discord.py message."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import discord

from bot.memo import Memo
from bot.ui.screen import Picture, Screen

MAX_TEXT = 2000
PICTURES_KEPT = 400  # about 15 MB
_FRAME = 0x7034CC
Drawn = tuple[bytes, str]  # a PNG and its alt text


class Pictures:
    """Keeps each game's latest picture, so that it is drawn once however many messages show it."""

    def __init__(self) -> None:
        self._latest: Memo[Drawn] = Memo(PICTURES_KEPT)
        self._painter = ThreadPoolExecutor(1, "painter")

    async def drawn(self, picture: Picture) -> Drawn:
        return await self._latest.get(picture.subject, picture.version, lambda: self._draw(picture))

    async def _draw(self, picture: Picture) -> Drawn:
        png, alt = await asyncio.get_running_loop().run_in_executor(
            self._painter, lambda: (picture.draw(), picture.alt())
        )
        # Copied out of the painter's heap, where it would pin the big buffers freed around it.
        return bytes(memoryview(png)), alt

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)


async def parts(screen: Screen, pictures: Pictures) -> dict[str, Any]:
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
