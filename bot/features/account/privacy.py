"""What is stored, and the ways to get it or be rid of it."""

import gzip
import json
from collections.abc import Callable
from typing import Any

from bot.features.account import routes
from bot.features.account.page import page
from bot.model.retention import DAILY_KEPT, SERVER_DAYS, UPGRADE_DAYS
from bot.text.catalogue import _, ngettext
from bot.ui.kit.confirm import confirm
from bot.ui.message.screen import Button, Screen, lines

UPLOAD_LIMIT = 8 * 10**6


def notice(contact: str) -> Screen:
    stored = _(
        "**What I store about you**\n"
        "- Your Discord id, and your name on each server where you play or are challenged.\n"
        "- Your settings, blocks, time away, pings and any champion's role.\n"
        "- Your challenges, places in the queue, tournaments, ratings and puzzles.\n"
        "- Your games, with their cards, moves, times and channel.\n"
        "- Any bar, ban or moderator's action that involves you, and who has blocked you. These "
        "stay even if you delete your data.\n\n"
        "So that deleting your data resets no limit, I also keep challenges that came to nothing, "
        "walk-outs and a count of your rated games for up to three days, and your time away for "
        "90.\n\n"
        "I can't read your messages. Whoever hosts me can read my database, including your cards."
    )
    servers = ngettext(
        "I delete a server's data {count} day after I'm removed from it.",
        "I delete a server's data {count} days after I'm removed from it.",
        SERVER_DAYS,
    )
    backups = ngettext(
        "I keep each day's backup for {count} day, and one made for an upgrade for {upgrade}.",
        "I keep each day's backup for {count} days, and one made for an upgrade for {upgrade}.",
        DAILY_KEPT,
        upgrade=UPGRADE_DAYS,
    )
    if contact:
        questions = _(
            "If you have a question or a problem, get in touch: {contact}", contact=contact
        )
    else:
        questions = _("If you have a question or a problem, a moderator can tell you who hosts me.")
    kept = " ".join([servers, backups, _("My host may keep other copies.")])
    buttons = [
        Button(_("Send me my data"), routes.export()),
        Button(_("Delete my data"), routes.ask_forget()),
    ]
    return Screen(lines(stored, kept, questions), [buttons])


def ask_delete() -> Screen:
    question = _(
        "**Delete your data on every server?** This can't be undone.\n"
        "You'll resign any games you're playing, and lose your ratings, settings, blocks, "
        'puzzles and practice games. Your other results stay under the name "Former player", '
        "so your opponents keep theirs.\n"
        "Older messages in channels will still show your name until a moderator deletes them."
    )
    return confirm(question, _("Yes, delete it"), routes.forget())


def deleted() -> Screen:
    return Screen(_("I've deleted your data. If you play again, you'll start as a new player."))


def exported(data: dict[str, Any], server_name: Callable[[int], str]) -> Screen:
    name, content = "lockout-data.json", json.dumps(data).encode()
    if len(content) > UPLOAD_LIMIT:
        name, content = f"{name}.gz", gzip.compress(content)
    text = _(
        "Here's everything I store about you. Open the `.html` file to read it. For a game that's "
        "still going, it only has what you can see."
    )
    return Screen(text, downloads={name: content, "lockout-data.html": page(data, server_name)})
