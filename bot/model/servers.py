"""A server's defaults, and its moderators' log."""

from enum import StrEnum
from typing import NamedTuple

from bot.game.view import Ending
from bot.model.games import Pace


class Defaults(NamedTuple):
    ending: Ending = Ending.PLAY_OUT
    pace: Pace = Pace.LIVE
    threads: bool = False


class Deed(StrEnum):
    END = "end"
    VOID = "void"
    SEASON = "season"
    DEFAULTS = "defaults"
    BAR = "bar"
    UNBAR = "unbar"


class Logged(NamedTuple):
    at: float
    moderator_id: int
    moderator_name: str | None
    deed: Deed
    user_id: int | None
    user_name: str | None
    detail: int | Defaults | None  # a game's or season's number, or the new defaults
