"""The buttons of a simulated message."""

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
