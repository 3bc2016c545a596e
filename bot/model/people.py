"""A member, and their settings."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str


def made_at(user_id: int) -> float:
    """When their account was. A Discord id begins with its milliseconds since 2015."""
    return (user_id >> 22) / 1000 + 1_420_070_400


class Presence(Enum):
    """What Discord says of a member and a channel."""

    HERE = auto()
    SHUT_OUT = auto()  # on the server, but unable to view the channel
    GONE = auto()  # from the server
    UNKNOWN = auto()  # In doubt they are dealt in. If they don't come, the game has no result.


ENGLISH = "en"
FIRST_GAMES = 3  # A table explains itself until its player has played this many.


class Setting(StrEnum):
    BY_DM = "by_dm"
    TEXT_BOARD = "text_board"
    ALERTS = "alerts"
    CHALLENGES = "challenges"
    CONFIRM = "confirm"


@dataclass(frozen=True, slots=True)
class Settings:
    by_dm: bool = True
    text_board: bool = False
    alerts: bool = True
    challenges: bool = True
    confirm: bool = False
