"""What a hint advises, and what a review finds."""

from statistics import fmean
from typing import NamedTuple

from bot.game.actions import Action

WORTHLESS = 0.2  # A move that costs this much of the chance adds nothing to the accuracy.


class Advice(NamedTuple):
    """A whole turn. After a discard, `then` is the card to play unless a better one is drawn."""

    first: Action
    then: Action | None = None


class Judged(NamedTuple):
    """One of a seat's actions."""

    number: int
    played: Action
    before: float  # the chance with the best move
    after: float  # with the one that was played, before any draw
    is_exact: bool = False
    had_choice: bool = True
    better: Advice | None = None  # for a mistake that is named

    @property
    def cost(self) -> float:
        return self.before - self.after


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
    def accuracy(self) -> float | None:
        marks = [max(0, 1 - it.cost / WORTHLESS) for it in self.decisions if it.had_choice]
        return fmean(marks) if marks else None
