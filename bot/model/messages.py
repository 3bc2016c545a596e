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
    TITLE = "title"  # news that a void has moved a season's title
    LITTER = "litter"  # to be deleted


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
    plain: bool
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

    def live_token(self, now: float) -> str | None:
        return self.token if now < self.token_expires else None

    def needs_sending(self, now: float) -> bool:
        if self.kind is Kind.LITTER:
            return self.sent_to is not None
        return bool(self.nonce) or not (self.message_id or self.live_token(now))
