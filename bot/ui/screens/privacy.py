"""What is stored, and the ways to get it or be rid of it."""

import gzip
import json
from typing import Any

from bot.service.privacy import SERVER_DAYS
from bot.store.backups import DAILY_KEPT, UPGRADE_DAYS
from bot.ui.screen import Button, Screen, button_id, lines
from bot.ui.screens.confirm import confirm

UPLOAD_LIMIT = 8 * 10**6
ASK_DELETE = confirm(
    lines(
        "**Delete your data, on every server?** This can't be undone.",
        "Your games in progress are resigned. Your rating, settings and practice games go. Your "
        'other results stay as "Former player", so that your opponents keep theirs.',
        "Older messages in channels keep your name until a moderator deletes them.",
    ),
    "Yes, delete it",
    button_id("forget"),
)
DELETED = Screen("Your data is deleted. If you play again, you start as a new player.")


def privacy(contact: str) -> Screen:
    text = lines(
        "**What Lockout! stores about you**",
        "- Your Discord id, your name on each server where you play or are challenged, and your "
        "settings.",
        "- Your challenges, your games (cards, moves, times and channel) and your ratings.",
        "- Any bar or moderator's action that involves you. Deleting your data leaves these, and "
        "for two days at most a count of your latest rated games with each opponent.",
        "\nIt reads no messages. Whoever hosts the bot can read its database, hands included.",
        f"A server's data goes {SERVER_DAYS} days after the bot is removed from it. Daily backups "
        f"last {DAILY_KEPT} days, and one made for an upgrade lasts {UPGRADE_DAYS}. The host "
        "may keep other copies.",
        f"Questions and problems: {contact or 'a moderator can tell you who the host is.'}",
    )
    buttons = [
        Button("Send me my data", button_id("export")),
        Button("Delete my data", button_id("ask-forget")),
    ]
    return Screen(text, [buttons])


def exported(data: dict[str, Any]) -> Screen:
    name, content = "lockout-data.json", json.dumps(data).encode()
    if len(content) > UPLOAD_LIMIT:
        name, content = f"{name}.gz", gzip.compress(content)
    text = "All that I store about you. A game in progress shows only what you can see."
    return Screen(text, download=(name, content))
