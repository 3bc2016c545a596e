"""Commands that a sentence names in backticks, as mentions that can be tapped."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bot.ui.message.screen import MAX_TEXT

_SLASH_COMMAND = 1
_SUBCOMMANDS = (1, 2)  # the types of option that are one, or a group of them
_NAMED = re.compile(r"(?<!\\)`/([\w -]+)`")  # In a member's name, a backtick is escaped.


def mentions_of(registered: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """By name, from Discord's list. A group such as /manage has none, since it can't be run."""
    return {
        name: f"</{name}:{command['id']}>"
        for command in registered
        if command.get("type", _SLASH_COMMAND) == _SLASH_COMMAND
        for name in _runnable(command)
    }


def tappable(text: str, mentions: Mapping[str, str]) -> str:
    """Mentions are longer, so a text that they would overfill keeps its backticks."""
    if "`/" not in text:
        return text
    linked = _NAMED.sub(lambda found: mentions.get(found[1], found[0]), text)
    return linked if len(linked) <= MAX_TEXT else text


def _runnable(command: Mapping[str, Any]) -> Iterator[str]:
    parts = [it for it in command.get("options") or () if it["type"] in _SUBCOMMANDS]
    if not parts:
        yield command["name"]
    for part in parts:
        yield from (f"{command['name']} {rest}" for rest in _runnable(part))
