"""Cards and spaces as people type them: 7, 7h, 10♦, queen, queen of hearts, js on 5."""

import re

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
_RANK = "|".join(_RANKS)
_SPACE = re.compile(rf"(?:on )?(?:the )?({_RANK})")
_CARD = re.compile(rf"({_RANK})(?: ?(?:of )?({'|'.join(_SUITS)}))?(?: {_SPACE.pattern})?")


class WhichSpace(ValueError):
    """A wild card was named without a space, and its own is locked."""


def typed_play(view: SeatView, card: str, space: str | None = None) -> Play:
    """Without a space, a card goes on its own."""
    held, named_space = _find(view, card)
    if text := space or named_space:
        if not (match := _SPACE.fullmatch(_tidy(text))):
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
    text = _tidy(text)
    if (match := _CARD.fullmatch(text)) and _RANKS[match[1]] == card.rank:
        return match[2] is None or _SUITS[match[2]] == card.suit
    return any(name.startswith(text) for name, rank in _RANKS.items() if rank == card.rank)


def _tidy(text: str) -> str:
    # Phone keyboards follow a suit with a variation selector.
    return " ".join(text.lower().replace("\ufe0f", "").replace("\ufe0e", "").split())


def _find(view: SeatView, text: str) -> tuple[Card, str | None]:
    if not (match := _CARD.fullmatch(_tidy(text))):
        raise Unreadable("that is not a card")
    rank, suit, space = match.groups()
    for card in view.hand:
        if card.rank == _RANKS[rank] and (suit is None or card.suit == _SUITS[suit]):
            return card, space
    raise Illegal(Rule.NOT_IN_HAND)
