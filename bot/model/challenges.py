"""A challenge, open or closed."""

from dataclasses import dataclass
from enum import StrEnum

from bot.model.games import Terms, Venue


class State(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    LAPSED = "lapsed"  # nobody could accept it any more


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    venue: Venue
    terms: Terms
    challenger_id: int
    challenger_name: str | None
    opponent_id: int | None
    opponent_name: str | None
    rematch_of: int | None
    state: State
    created_at: float
    expires_at: float
    capped: bool
    game_id: int | None
    played_in: int | None  # the channel of that game
    has_newcomer: bool  # or is open to anyone
    by_dm: tuple[bool, bool]  # whether the challenger, and the opponent, want their hand by DM
    queued: bool  # It is a place in the queue, and has no public message.
    closed_at: float | None
    best_of: int
    live_until: float | None  # if nobody chose its pace, and it has yet to turn daily
