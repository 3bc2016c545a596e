"""The thirteen stacks, and who holds the zones."""

from typing import NamedTuple

from bot.game.cards import POINT, SPACES, TEMPO, WILD, Card

LOCK_DEPTH = 4
SEATS = (0, 1)


class Stack(NamedTuple):
    cards: tuple[Card, ...] = ()
    owner: int | None = None

    @property
    def locked(self) -> bool:
        return len(self.cards) == LOCK_DEPTH


Board = tuple[Stack, ...]
EMPTY_BOARD: Board = (Stack(),) * len(SPACES)


def covered(board: Board, space: int, card: Card, seat: int) -> Board:
    """The board after `seat` puts `card` on `space`."""
    return (*board[:space], Stack((*board[space].cards, card), seat), *board[space + 1 :])


def holder(board: Board, spaces: range) -> int | None:
    """The seat that controls all three of `spaces` right now, if one does."""
    first, second, third = board[spaces.start : spaces.stop]
    return first.owner if first.owner == second.owner == third.owner else None


def all_locked(board: Board, spaces: range) -> bool:
    return all(board[space].locked for space in spaces)


def reach(card: Card, wilds_on: bool) -> tuple[int, ...]:
    """Where a card may go, locks aside. A wild card never goes on another face card's space."""
    if wilds_on and card.rank in WILD:
        return (*TEMPO, *POINT, card.rank)
    return (card.rank,)


def targets(board: Board, card: Card, wilds_on: bool) -> list[int]:
    """The spaces that a card can go on now."""
    return [space for space in reach(card, wilds_on) if not board[space].locked]


def can_play(board: Board, hand: tuple[Card, ...], wilds_on: bool) -> bool:
    return any(targets(board, card, wilds_on) for card in hand)
