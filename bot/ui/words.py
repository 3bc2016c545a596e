"""Names, times and terms, worded once."""

import re
import unicodedata

from bot.game.level import Level
from bot.game.view import Ending
from bot.model.games import Game, Pace, Terms

MARKS = ("🔵", "🟧")
PACES = {Pace.LIVE: "3 minutes a turn", Pace.DAILY: "24 hours a turn"}
ENDINGS = {Ending.PLAY_OUT: "hands are played out", Ending.LAST_TURN: "one last turn each"}
LEVELS = {
    Level.EASY: "for a first game",
    Level.MEDIUM: "plans ahead, but misses things",
    Level.HARD: "rarely slips",
    Level.EXPERT: "counts every card",
}
NOBODY = "Former player"

_MARKUP = re.compile(r"[\\*_~`|<>#\[\]():-]")
_TURNS_TEXT = re.compile("[\u202a-\u202e\u2066-\u2069\u2028\u2029\x00-\x1f\x7f-\x9f]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def is_readable(name: str) -> bool:
    """Whether a name has any character that leaves a mark of its own."""
    return any(unicodedata.category(it)[0] in "LNPS" and it not in _BLANK_LETTERS for it in name)


def bare(name: str | None) -> str:
    """A name for a place without markdown, such as a label. It can't reorder its neighbours."""
    name = _TURNS_TEXT.sub("", name or NOBODY).strip()
    if not is_readable(name):
        return "Nameless player"
    right_to_left = any(unicodedata.bidirectional(it) in ("R", "AL") for it in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def as_text(name: str | None) -> str:
    """A name that can't format, mention or link."""
    return re.sub(r"([@.])(?=\w)", "\\1\u200b", _MARKUP.sub(r"\\\g<0>", bare(name)))


def names(game: Game) -> list[str]:
    return [as_text(player.name) for player in game.players]


def when(moment: float, style: str = "R") -> str:
    """A time that each reader's Discord shows in their own zone; by default as 'in 2 minutes'."""
    return f"<t:{int(moment)}:{style}>"


def terms_text(terms: Terms) -> str:
    rated = "rated" if terms.rated else "unrated"
    return f"{rated} · {PACES[terms.pace]} · {ENDINGS[terms.ending]}"
