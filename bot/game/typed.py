"""Cards and spaces as people type them: 7, 7h, 10♦, queen, queen of hearts, js on 5."""

import re
import unicodedata

from bot.game.actions import Action, Discard, Play
from bot.game.board import targets
from bot.game.cards import RANKS, SUITS, Card, Unreadable
from bot.game.legal import Illegal, Rule
from bot.game.view import SeatView

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {
    name.lower(): rank for names in (RANKS, _RANK_WORDS.split()) for rank, name in enumerate(names)
} | {"1": 0, "t": 9}
_SUITS = {
    name: suit
    for (suit, sign), word in zip(SUITS.items(), ("spade", "heart", "diamond", "club"), strict=True)
    for name in (suit.lower(), sign, word, word + "s")
}
# Keyboards offer other hearts and outlined suits, and follow them with an unseen selector.
_LOOKALIKES = str.maketrans("❤♡♤♢♧", "♥♥♠♦♣", "\ufe0e\ufe0f\u200b\u2068\u2069")
_RANK = "|".join(_RANKS)
_SPACE = re.compile(rf"(?:on )?(?:the )?({_RANK})")
_CARD = re.compile(rf"({_RANK})(?: ?(?:of )?({'|'.join(_SUITS)}))?(?: {_SPACE.pattern})?")
_HALF_A_SPACE = re.compile(r" (?:o|of|on|on t|on th|on the)$")


class WhichSpace(ValueError):
    """A wild card was named without a space, and its own is locked."""


def typed_play(view: SeatView, card: str, space: str | None = None) -> Play:
    """Without a space, a card goes on its own."""
    held, space_in_card = _find(view, card)
    if text := space or space_in_card:
        if not (match := _SPACE.fullmatch(tidy(text))):
            raise Unreadable("that is not a space")
        return Play(held, _RANKS[match[1]])
    open_spaces = targets(view.public.board, held, view.public.wilds_on)
    if open_spaces and held.rank not in open_spaces:
        raise WhichSpace
    return Play(held, held.rank)


def typed_discard(view: SeatView, card: str) -> Action:
    return Discard(_find(view, card)[0])


def starts_like(card: Card, text: str) -> bool:
    """Whether half-typed text could be on its way to naming this card."""
    text = _HALF_A_SPACE.sub("", tidy(text))
    if (match := _CARD.fullmatch(text)) and _RANKS[match[1]] == card.rank:
        return match[2] is None or _SUITS[match[2]] == card.suit
    return _could_name(card.rank, text)


def space_starts_like(space: int, text: str) -> bool:
    return _could_name(space, tidy(text).removeprefix("on ").removeprefix("the "))


def named_space(text: str) -> int | None:
    """The space in text such as 'J on 4'."""
    match = _CARD.fullmatch(tidy(text))
    return _RANKS[match[3]] if match and match[3] else None


def tidy(text: str) -> str:
    """Typed text in one form, whatever the keyboard."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().translate(_LOOKALIKES).split())


def _could_name(rank: int, text: str) -> bool:
    return any(name.startswith(text) for name, it in _RANKS.items() if it == rank)


def _find(view: SeatView, text: str) -> tuple[Card, str | None]:
    if not (match := _CARD.fullmatch(tidy(text))):
        raise Unreadable("that is not a card")
    rank, suit, space = match.groups()
    if not (held := [card for card in view.hand if card.rank == _RANKS[rank]]):
        raise Illegal(Rule.NOT_IN_HAND)
    # Suits don't matter, so one only chooses between cards of the same rank.
    return next((card for card in held if card.suit == _SUITS.get(suit)), held[0]), space
