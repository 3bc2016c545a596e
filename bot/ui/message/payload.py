"""From a Screen to the parts of a discord.py message."""

import io
from collections.abc import Mapping
from typing import Any

import discord

from bot.ui.message.commands import tappable
from bot.ui.message.pictures import Pictures
from bot.ui.message.screen import MAX_TEXT, Button, Menu, Question, Screen, Source

_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value


async def payload(
    screen: Screen, pictures: Pictures, commands: Mapping[str, str]
) -> dict[str, Any]:
    """Keyword arguments for an edit. Each one is given, or the old message's would stay."""
    files = []
    if picture := screen.picture:
        png, alt = await pictures.drawn(picture)
        # Not in an embed, which would make it narrower, and which some members hide.
        name = "lockout.gif" if picture.is_film else "lockout.png"
        files.append(discord.File(io.BytesIO(png), name, description=alt))
    files += [discord.File(io.BytesIO(it), name) for name, it in screen.downloads.items()]
    users = [discord.Object(it) for it in screen.pings]
    return {
        "content": tappable(screen.content[:MAX_TEXT], commands),
        "embeds": [],  # An earlier release put the picture in one.
        "attachments": files,
        "view": _Rows(screen),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        ),
    }


def for_sending(edit: dict[str, Any]) -> dict[str, Any]:
    return {"files" if key == "attachments" else key: value for key, value in edit.items()}


def modal(question: Question) -> discord.ui.Modal:
    box = discord.ui.Modal(title=question.title, custom_id=question.id, timeout=None)
    answer: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="answer", placeholder=question.example, max_length=100
    )
    box.add_item(discord.ui.Label(text=question.label, component=answer))
    box.stop()
    return box


class _Rows(discord.ui.View):
    """Taps are routed by id, so this needs none of a View's items, which are slow to make."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self.stop()  # Or discord.py would keep it in memory for good.

    def to_components(self) -> list[dict[str, Any]]:
        rows = [[_select(menu).to_component_dict()] for menu in self._screen.menus]
        rows += [list(map(_button, buttons)) for buttons in self._screen.rows if buttons]
        return [{"type": _ROW, "components": row} for row in rows]


def _button(button: Button) -> dict[str, Any]:
    label, custom_id, style, enabled = button
    return {
        "type": _BUTTON,
        "label": label,
        "custom_id": custom_id,
        "style": style.value,
        "disabled": not enabled,
    }


def _select(menu: Menu) -> discord.ui.Item[Any]:
    shared: dict[str, Any] = {"custom_id": menu.id, "placeholder": menu.prompt}
    if isinstance(menu.options, Source):
        shared["default_values"] = [discord.Object(menu.chosen)] if menu.chosen else []
        if menu.options is Source.ROLES:
            return discord.ui.RoleSelect(**shared)
        kinds = [discord.ChannelType.text, discord.ChannelType.news]
        return discord.ui.ChannelSelect(channel_types=kinds, **shared)
    options = [
        discord.SelectOption(label=label, value=value, default=value == str(menu.chosen))
        for value, label in menu.options.items()
    ]
    return discord.ui.Select(options=options, **shared)
