"""Why something can't be done. bot/ui/kit/refusals.py has the words."""

from enum import Enum, auto


class Why(Enum):
    SELF = auto()
    A_BOT = auto()
    CANNOT_SEE = auto()
    NOT_TAKING_CHALLENGES = auto()
    ALREADY_CHALLENGED = auto()
    COOLING_DOWN = auto()
    TOO_MANY_CHALLENGES = auto()
    TOO_MANY_GAMES = auto()
    YOU_ARE_PLAYING = auto()
    THEY_ARE_PLAYING = auto()
    CHALLENGE_CLOSED = auto()
    OWN_CHALLENGE = auto()
    NOT_CHALLENGED = auto()
    NOT_CHALLENGER = auto()
    NO_SUCH_GAME = auto()
    NO_GAME_HERE = auto()
    NO_BOARD_HERE = auto()
    NOT_PLAYER = auto()
    STALE = auto()
    STILL_LIVE = auto()
    NO_HINTS = auto()
    OWN_PRACTICE = auto()
    NO_SUCH_PUZZLE = auto()
    NOT_SOLVED = auto()
    ALREADY_SHARED = auto()
    NOT_OVERDUE = auto()
    CHANNEL_LOST = auto()
    MISSING_PERMISSIONS = auto()
    NOT_IN_SERVER = auto()
    UNINVITED = auto()
    TIMED_OUT = auto()
    DISCORD_TROUBLE = auto()
    UNPLAYABLE = auto()
    UNKNOWN_PLACE = auto()
    NOT_MODERATOR = auto()
    UNKNOWN_BUTTON = auto()
    YOU_ARE_BARRED = auto()
    THEY_ARE_BARRED = auto()
    ALREADY_BARRED = auto()
    NOT_BARRED = auto()
    ALREADY_OVER = auto()
    NOTHING_TO_VOID = auto()
    NO_RESULT = auto()
    NO_SUCH_SEASON = auto()
    NO_SEASON_YET = auto()
    SEASON_OVER = auto()


class Refused(Exception):
    """A user's request that can't be met. Raised inside a transaction, it undoes it."""

    def __init__(self, why: Why, **facts: object) -> None:
        super().__init__(why.name)
        self.why, self.facts = why, facts
