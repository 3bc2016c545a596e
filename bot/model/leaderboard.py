"""Seasons, and where players stand in them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

IDLE_DAYS = 60


class Form(StrEnum):
    """In which a ranking or a profile is asked for."""

    USUAL = "usual"  # as the reader's settings say
    TEXT = "text"
    PICTURE = "picture"


class Season(NamedTuple):
    id: int
    number: int
    started_at: float
    ended_at: float | None


@dataclass(frozen=True, slots=True)
class Standing:
    user_id: int
    name: str | None
    rank: int
    rating: int
    won: int
    lost: int
    drawn: int
    listed: bool
    form: str  # W, L or D for each of their latest rated games, newest first
    is_banned: bool = False


class Champions(NamedTuple):
    named: list[Standing]
    user_ids: list[int]  # of them all
