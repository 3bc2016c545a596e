"""What can be seen of a game. A view lists what it includes, so nothing hidden gets in."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.game.actions import Action
from bot.game.board import Board
from bot.game.cards import SPACES, SUITS, Card
from bot.game.fan import Fan


class Ending(StrEnum):
    PLAY_OUT = "play-out"
    LAST_TURN = "last-turn"


class Reason(StrEnum):
    """What decided a game."""

    SCORE = "score"
    WILD_ZONE = "wild-zone"
    LOCKS = "locks"
    DRAW = "draw"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"
    CALLED_OFF = "called-off"


CUT_SHORT = (Reason.RESIGNED, Reason.TIMEOUT, Reason.CALLED_OFF)


class Cut(NamedTuple):
    """An early end. `seat` loses; a game that is called off has none."""

    reason: Reason
    seat: int | None = None


class Move(NamedTuple):
    seat: int
    action: Action
    before: Board


@dataclass(frozen=True, slots=True)
class PublicView:
    """What a spectator sees."""

    ending: Ending
    board: Board
    deck_size: int
    hand_sizes: tuple[int, ...]
    to_move: int | None = 0
    wilds_on: bool = False
    discards: tuple[tuple[Card, ...], ...] = ((), ())
    has_discarded: bool = False
    second_card: bool = False
    # Under last-turn, once the deck is empty: the turns still to come, this one included.
    turns_left: int | None = None
    moves: tuple[Move, ...] = field(default=(), hash=False)  # Each holds a board, so it is slow.
    cut: Cut | None = None

    @property
    def over(self) -> bool:
        return self.to_move is None

    def unplayed(self) -> list[int]:
        """For each rank, how many cards are in the deck or a hand."""
        counts = [len(SUITS)] * len(SPACES)
        for pile in (*(stack.cards for stack in self.board), *self.discards):
            for card in pile:
                counts[card.rank] -= 1
        return counts


@dataclass(frozen=True, slots=True)
class SeatView:
    """What one player sees."""

    public: PublicView
    seat: int
    hand: tuple[Card, ...]
    fan: Fan = field(default_factory=Fan, compare=False)

    @property
    def on_turn(self) -> bool:
        return self.public.to_move == self.seat

    def unseen(self) -> list[int]:
        """For each rank, how many cards are in the deck or the other hand."""
        counts = self.public.unplayed()
        for card in self.hand:
            counts[card.rank] -= 1
        return counts
