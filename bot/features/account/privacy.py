"""What is stored, and the ways to get it or be rid of it."""

import gzip
import json
from typing import Any

from bot.features.account import routes
from bot.model.retention import DAILY_KEPT, SERVER_DAYS, UPGRADE_DAYS
from bot.text.catalogue import _, ngettext
from bot.ui.kit.confirm import confirm
from bot.ui.message.screen import Button, Screen, lines

UPLOAD_LIMIT = 8 * 10**6


def notice(contact: str) -> Screen:
    stored = _(
        "**What Lockout! stores about you**\n"
        "- Your Discord id, your name on each server where you play or are challenged, and your "
        "settings, blocks, absences, pings and any champion's role.\n"
        "- Your challenges, waits and tournaments, your games (cards, moves, times and "
        "channel), your ratings and your puzzles.\n"
        "- Any bar, ban or moderator's action that involves you, and others' blocks of you. "
        "Deleting your data leaves these, and "
        "for two days at most a count of your latest walk-outs, and of your rated games with "
        "each opponent.\n\n"
        "It can't read your messages. Whoever hosts the bot can read its database, hands included."
    )
    servers = ngettext(
        "A server's data goes {count} day after the bot is removed from it.",
        "A server's data goes {count} days after the bot is removed from it.",
        SERVER_DAYS,
    )
    backups = ngettext(
        "Daily backups last {count} day, and one made for an upgrade lasts {upgrade}.",
        "Daily backups last {count} days, and one made for an upgrade lasts {upgrade}.",
        DAILY_KEPT,
        upgrade=UPGRADE_DAYS,
    )
    if contact:
        questions = _("Questions and problems: {contact}", contact=contact)
    else:
        questions = _("Questions and problems: a moderator can tell you who the host is.")
    kept = " ".join([servers, backups, _("The host may keep other copies.")])
    buttons = [
        Button(_("Send me my data"), routes.export()),
        Button(_("Delete my data"), routes.ask_forget()),
    ]
    return Screen(lines(stored, kept, questions), [buttons])


def ask_delete() -> Screen:
    question = _(
        "**Delete your data, on every server?** This can't be undone.\n"
        "Your games in progress are resigned. Your rating, settings, blocks, puzzles and practice "
        "games go. "
        'Your other results stay as "Former player", so that your opponents keep theirs.\n'
        "Older messages in channels keep your name until a moderator deletes them."
    )
    return confirm(question, _("Yes, delete it"), routes.forget())


def deleted() -> Screen:
    return Screen(_("Your data is deleted. If you play again, you start as a new player."))


def exported(data: dict[str, Any]) -> Screen:
    name, content = "lockout-data.json", json.dumps(data).encode()
    if len(content) > UPLOAD_LIMIT:
        name, content = f"{name}.gz", gzip.compress(content)
    text = _("All that I store about you. A game in progress shows only what you can see.")
    return Screen(text, downloads={name: content})
