"""What a review finds. It is kept apart from NumPy, which only the workers load."""

from typing import NamedTuple

from bot.game.actions import Action


class Slip(NamedTuple):
    """A decision that cost winning chances."""

    number: int
    played: Action
    better: Action
    chance: float  # after the better one
    cost: float


class Review(NamedTuple):
    chances: list[tuple[int, float]]  # after the action of each number
    slips: list[Slip]  # costliest first
