"""Choosing a language, for oneself or for a server."""

from bot.text.catalogue import _, languages
from bot.text.phrases import language_name
from bot.ui.message.screen import MOST_OPTIONS, ButtonId, Menu


def chosen_name(code: str | None) -> str:
    return language_name(code) if code else _("Same as Discord")


def language_menu(route: ButtonId, chosen: str | None = None) -> Menu:
    options = {code or "auto": chosen_name(code) for code in [None, *languages()][:MOST_OPTIONS]}
    return Menu("🌐 " + _("Pick a language"), route, options, chosen)
