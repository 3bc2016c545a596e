"""The buttons of a simulated message."""

import re
from typing import Any

from simcord.backend.models import Message


def buttons(message: Message) -> list[dict[str, Any]]:
    return [it for row in message.components for it in row["components"] if "label" in it]


def menus(message: Message) -> list[dict[str, Any]]:
    return [it for row in message.components for it in row["components"] if "label" not in it]


def labels(message: Message, enabled: bool = False) -> list[str]:
    return [it["label"] for it in buttons(message) if not (enabled and it.get("disabled"))]


def button(message: Message, start: str) -> dict[str, Any]:
    found = [it for it in buttons(message) if it["label"].startswith(start)]
    assert found, f"no {start!r} among {labels(message)} under {message.content!r}"
    return found[0]


def table_of(message: Message) -> int | None:
    """The game whose table a private message is, if it is one and in English."""
    ids = [it["custom_id"] for it in buttons(message) if it["label"] in ("More", "Back")]
    found = re.search(r"\b(?:Game |lo:open:)(\d+)", " ".join([*ids, message.content]))
    return int(found[1]) if found else None
