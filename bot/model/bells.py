"""How a commit wakes a job."""

from enum import Enum, auto


class Bell(Enum):
    """What a transaction may have made work for. Its job is rung once that commits."""

    OUTBOX = auto()
    NEWS = auto()
    COMPUTER = auto()
    CALENDAR = auto()
    CHORES = auto()
    CLOCK = auto()
    HEARTBEAT = auto()
    RATINGS = auto()
    MATCHMAKER = auto()
