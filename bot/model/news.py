"""Something that has happened, for any feature to react to."""

from enum import StrEnum
from typing import NamedTuple


class Event(StrEnum):
    FINISHED = "finished"  # a game, and the user whose tap ended it, if one did
    VOIDED = "voided"  # a game, its season if it was rated, and the moderator's channel
    DISQUALIFIED = "disqualified"  # a user with games left to void in a season, and that channel
    DELETED = "deleted"  # the negative id under which a user's results now stand


class News(NamedTuple):
    event: Event
    game_id: int | None = None
    user_id: int | None = None
    season_id: int | None = None
    channel_id: int | None = None
