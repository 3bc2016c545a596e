"""From a Screen to the parts of a discord.py message."""

import io
from collections.abc import Mapping
from typing import Any

import discord

from bot.ui.message.commands import tappable
from bot.ui.message.pictures import Pictures
from bot.ui.message.screen import MAX_TEXT, Menu, Question, Screen, Source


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
        "view": _view(screen),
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


def _select(menu: Menu) -> discord.ui.Item[Any]:
    if menu.options is Source.CHANNELS:
        kinds = [discord.ChannelType.text, discord.ChannelType.news]
        return discord.ui.ChannelSelect(
            custom_id=menu.id, placeholder=menu.prompt, channel_types=kinds
        )
    if menu.options is Source.ROLES:
        return discord.ui.RoleSelect(custom_id=menu.id, placeholder=menu.prompt)
    options = [discord.SelectOption(label=it, value=value) for value, it in menu.options.items()]
    return discord.ui.Select(custom_id=menu.id, placeholder=menu.prompt, options=options)


def _view(screen: Screen) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for menu in screen.menus:
        view.add_item(_select(menu))
    for row, buttons in enumerate(filter(None, screen.rows), len(screen.menus)):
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
