"""A message that the bot keeps current."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.model.steps import Step


class Kind(StrEnum):
    PROMPT = "prompt"
    BOARD = "board"
    DM = "dm"  # a player's table, in their DMs
    PRIVATE = "private"  # a player's table, as an ephemeral message
    ALERT = "alert"
    THREAD = "thread"  # to be made for a game, and its players added
    LITTER = "litter"  # to be deleted
    WAITING = "waiting"  # a place in the queue, as an ephemeral message
    # The rest are notices.
    LOBBY = "lobby"
    CALL = "call"  # to those who chose Ping me; its subject is the challenge
    LOST_PLACE = "lost-place"  # in the queue; its subject is the challenge
    RESULT = "result"  # its subject is the user whom the game made leader, if any
    TITLE = "title"  # news that a void has moved a season's title
    HELLO = "hello"
    SEASON = "season"  # has ended by itself
    PUZZLE = "puzzle"  # its subject is the number
    ROLE = "role"  # to be passed to the champion
    # The subject of these is the tournament.
    TOURNAMENT = "tournament"
    CHECK_IN = "check-in"
    PODIUM = "podium"
    PAUSE = "pause"  # tells its organiser

    @property
    def is_lasting(self) -> bool:
        """Such a notice outlasts a refusal, and is tried again when it next changes."""
        return self in (Kind.LOBBY, Kind.TOURNAMENT)

    @property
    def is_said_once(self) -> bool:
        """Such a notice is corrected in place. A second one would ping again, or pass for news."""
        return self in (Kind.CALL, Kind.RESULT, Kind.CHECK_IN, Kind.PODIUM, Kind.PAUSE)

    @property
    def is_ephemeral(self) -> bool:
        """Such a message has no way in but its token."""
        return self in (Kind.PRIVATE, Kind.WAITING)


class Urgency(IntEnum):
    TAPPED = 0
    TURN = 1
    BOARD = 2
    COSMETIC = 3


class Lane(IntEnum):
    """Each has writers of its own, so that calls which hang in one can't block another."""

    TAPPED = 0
    FREE = 1  # any other edit through a live token
    COUNTED = 2  # against the global limit. Retries and cosmetic edits keep to its pace too.


class Address(NamedTuple):
    """Where a message is. The token, if any, has this very message as its original response."""

    channel_id: int
    message_id: int | None
    token: str | None = None
    token_expires: float = 0


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    kind: Kind
    challenge_id: int | None
    game_id: int | None
    seat: int
    step: Step
    plain: bool  # Discord refused its picture; for a lost place, its DM
    wanted: int
    shown: int
    due_at: float
    failures: int
    channel_id: int | None
    message_id: int | None
    token: str | None
    token_expires: float
    nonce: str | None
    sent_to: int | None
    urgency: int
    season_id: int | None
    guild_id: int | None  # for a notice, which is to a whole server
    subject: int | None

    def live_token(self, now: float) -> str | None:
        return self.token if now < self.token_expires else None

    def needs_sending(self, now: float) -> bool:
        if self.kind is Kind.LITTER:
            return self.sent_to is not None
        return bool(self.nonce) or not (self.message_id or self.live_token(now))
