"""What a hint advises, and what a review finds."""

from enum import Enum, auto
from itertools import pairwise
from math import exp
from statistics import fmean, harmonic_mean
from typing import NamedTuple

from bot.game.actions import Action

# A move's mark falls by a factor of e for this many points lost, and again for this much chance.
POINTS_SCALE, CHANCE_SCALE = 2, 0.5
LEAST_WEIGHT, LEAST_MARK = 0.25, 0.2
SWING, MOST_SWINGS = 0.2, 4


class Advice(NamedTuple):
    """A whole turn. After a discard, `then` is the card to play unless a better one is drawn."""

    first: Action
    then: Action | None = None


class Outcome(Enum):
    """Something that a board may show a few turns later."""

    YOU_LOCK = auto()
    THEY_LOCK = auto()
    YOUR_RUN = auto()
    THEIR_RUN = auto()
    YOUR_TEMPO = auto()
    THEIR_TEMPO = auto()
    YOUR_WILD = auto()
    THEIR_WILD = auto()


class Difference(NamedTuple):
    """How often an outcome comes about after the played move, and after the better one."""

    outcome: Outcome
    space: int | None  # for a lock
    played: float
    better: float


class Judged(NamedTuple):
    """One of a seat's actions."""

    number: int
    played: Action
    before: float  # the chance with the best move
    after: float  # with the one that was played, before any draw
    is_exact: bool = False
    had_choice: bool = True
    better: Advice | None = None  # for a mistake that is named
    difference: Difference | None = None  # and what most goes differently, if anything stands out
    points_lost: float = 0  # of the final margin, which still shows once a game is decided

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def mark(self) -> float:
        return exp(-self.points_lost / POINTS_SCALE - self.cost / CHANCE_SCALE)

    @property
    def weight(self) -> float:
        """A move matters most while the game is open, or if it throws the game away."""
        return max(LEAST_WEIGHT, 4 * self.before * (1 - self.before), self.cost)


class Swing(NamedTuple):
    """A large change between two of a seat's moves, which a draw or the opponent made."""

    earlier: Judged
    later: Judged

    @property
    def size(self) -> float:
        return abs(self.later.before - self.earlier.after)


class Praise(NamedTuple):
    number: int
    played: Action
    worth: float  # more chance than the next choice


class Review(NamedTuple):
    decisions: list[Judged]
    best: Praise | None

    @property
    def mistakes(self) -> list[Judged]:
        """Costliest first."""
        return sorted((it for it in self.decisions if it.better), key=lambda it: -it.cost)

    @property
    def swings(self) -> list[Swing]:
        """The largest, in the order of play."""
        large = [it for pair in pairwise(self.decisions) if (it := Swing(*pair)).size >= SWING]
        largest = sorted(large, key=lambda it: -it.size)[:MOST_SWINGS]
        return [it for it in large if it in largest]

    @property
    def accuracy(self) -> float | None:
        """Half of it is a harmonic mean, in which one blunder shows."""
        if not (chosen := [it for it in self.decisions if it.had_choice]):
            return None
        weights = [it.weight for it in chosen]
        harsh = harmonic_mean([max(LEAST_MARK, it.mark) for it in chosen], weights)
        return round((fmean([it.mark for it in chosen], weights) + harsh) / 2, 4)
