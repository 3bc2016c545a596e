"""Asking which of their games a player means."""

from collections.abc import Sequence
from math import ceil

from bot.service.games import OwnGame
from bot.text.catalogue import _, ngettext
from bot.text.names import bare, name_of
from bot.ui.message.screen import Button, Screen, in_rows, lines

MAX_BUTTONS = 25


def game_label(own_game: OwnGame) -> str:
    game, view = own_game
    opponent = bare(name_of(game.players[1 - view.seat]))
    return _("Game {game} against {name}", game=game.id, name=opponent)


def which_game(buttons: Sequence[Button]) -> Screen:
    text, shown = _("**Which game?**"), buttons[:MAX_BUTTONS]
    if more := len(buttons) - len(shown):
        note = ngettext(
            "{count} more doesn't fit here. `/games` lists all of yours.",
            "{count} more don't fit here. `/games` lists all of yours.",
            more,
        )
        text = lines(text, note)
    return Screen(text, in_rows(shown, ceil(len(shown) / 5)))
