"""What the rest of the bot knows of the computer. It needs no NumPy, which only workers load."""

from enum import StrEnum
from typing import NamedTuple

from bot.game.actions import Action


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Slip(NamedTuple):
    """A decision that cost winning chances."""

    number: int
    played: Action
    better: Action
    cost: float


class Review(NamedTuple):
    chances: list[tuple[int, float]]  # after the action of each number
    slips: list[Slip]  # costliest first
