"""Cards, and the spaces and zones that their ranks name."""

from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

# A space is an index into RANKS, and so is a card's rank.
SPACES = range(13)
TEMPO = range(3)
POINT = range(3, 10)
WILD = range(10, 13)


class Unreadable(ValueError):
    """Text that names no card, space, action or record."""


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        """The card as a record writes it: 10D."""
        return RANKS[self.rank] + self.suit

    @property
    def face(self) -> str:
        """The card as a player reads it: 10♦."""
        return RANKS[self.rank] + SUITS[self.suit]


DECK = tuple(Card(rank, suit) for rank in SPACES for suit in SUITS)
_CARDS = {str(card): card for card in DECK}


def parse_card(text: str) -> Card:
    try:
        return _CARDS[text.strip().upper()]
    except KeyError:
        raise Unreadable(f"{text[:20]!r} is not a card; write one like 7H or 10D") from None


def parse_space(text: str) -> int:
    try:
        return RANKS.index(text.strip().upper())
    except ValueError:
        raise Unreadable(f"{text[:20]!r} is not a space; write A, 2 to 10, J, Q or K") from None
