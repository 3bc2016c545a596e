"""A server's defaults and choices, and its moderators' log."""

from enum import StrEnum
from typing import NamedTuple

from bot.game.view import Ending
from bot.model.clock import Pace

FLEXIBLE = "flexible"  # how a moderator asks for no default pace


class Defaults(NamedTuple):
    ending: Ending = Ending.PLAY_OUT
    pace: Pace | None = None  # With none, a challenge is live if it is accepted in time.
    threads: bool = False


class Choices(NamedTuple):
    """Each channel, and the role, is None while its feature is off."""

    lobby_in: int | None = None
    results_in: int | None = None
    seasons_in: int | None = None  # Seasons end each month, and say so here.
    puzzle_in: int | None = None
    puzzle_hour: int = 9
    champion_role: int | None = None
    zone: str = "UTC"
    chosen_language: str | None = None  # or else Discord's
    least_age: int | None = None  # in days, of an account that plays rated games
    uncapped: int = 0  # whether a pair may have any number of rated games in a day


class Choice(StrEnum):
    """A field of `Choices`."""

    LOBBY = "lobby_in"
    RESULTS = "results_in"
    SEASONS = "seasons_in"
    PUZZLE = "puzzle_in"
    HOUR = "puzzle_hour"
    ROLE = "champion_role"
    ZONE = "zone"
    LANGUAGE = "chosen_language"
    LEAST_AGE = "least_age"
    UNCAPPED = "uncapped"


class Chosen(NamedTuple):
    choice: Choice
    value: int | str | None


class Deed(StrEnum):
    END = "end"
    VOID = "void"
    SEASON = "season"
    DEFAULTS = "defaults"
    BAR = "bar"
    UNBAR = "unbar"
    CHOICE = "choice"
    CREATE = "create"  # These six are of tournaments.
    EDIT = "edit"
    START = "start"
    CANCEL = "cancel"
    REMOVE = "remove"
    DECIDE = "decide"
    BAN = "ban"
    UNBAN = "unban"
    DISQUALIFY = "disqualify"


class Logged(NamedTuple):
    at: float
    moderator_id: int
    moderator_name: str | None
    deed: Deed
    user_id: int | None
    user_name: str | None
    detail: int | Defaults | Chosen | None  # what was set, or the number of what it was to


class Week(NamedTuple):
    """Of play between people."""

    games: int  # begun
    players: int
    returning: int  # players who had also played before that week
    misses: int  # waits that found nobody


class Scheduled(NamedTuple):
    """A server that has something done by the clock, and how far that has got."""

    guild_id: int
    chosen: Choices
    month: int | None  # from the year 1, in its own zone
    puzzle_posted: int | None  # its number
