"""Members' names as text, and the names of the two sides."""

import re
import unicodedata
from functools import lru_cache

from bot.model.games import COMPUTER, Game, Player
from bot.text.catalogue import _, language

MARKS = ("🔵", "🟧")

_MARKUP = re.compile(r"[\\*_~`|<>#\[\]():-]")
_TURNS_TEXT = re.compile("[\u202a-\u202e\u2066-\u2069\u2028\u2029\x00-\x1f\x7f-\x9f]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def is_readable(name: str) -> bool:
    """Whether a name has any character that leaves a mark of its own."""
    return any(unicodedata.category(it)[0] in "LNPS" and it not in _BLANK_LETTERS for it in name)


def bare(name: str | None) -> str:
    """A name for a place without markdown, such as a label. It can't reorder its neighbours."""
    name = _TURNS_TEXT.sub("", name or _("Former player")).strip()
    if not is_readable(name):
        return _("Nameless player")
    right_to_left = any(unicodedata.bidirectional(it) in ("R", "AL") for it in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def as_text(name: str | None) -> str:
    """A name that can't format, mention or link."""
    return re.sub(r"([@.])(?=\w)", "\\1\u200b", _MARKUP.sub(r"\\\g<0>", bare(name)))


def colour(seat: int) -> str:
    return _("Orange") if seat else _("Blue")


def name_of(player: Player) -> str:
    if player.id == COMPUTER:
        return _("Computer")
    return player.name or _("Former player")


def names(game: Game) -> list[str]:
    return [_as_text_in(name_of(player), language()) for player in game.players]


@lru_cache(maxsize=64)  # Each part of a screen asks again.
def _as_text_in(name: str, in_language: str) -> str:
    return as_text(name)


def versus(first: str, second: str) -> str:
    return _("{first} against {second}", first=first, second=second)
