"""A message that the bot keeps current, and how a kind of them is declared."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from bot.model.durations import DAY
from bot.model.steps import Step


class Topic(StrEnum):
    """What a message is about. Its `subject` is the id of one of these."""

    GAME = "game"
    CHALLENGE = "challenge"
    TOURNAMENT = "tournament"
    SEASON = "season"
    SERVER = "server"
    USER = "user"


class Urgency(IntEnum):
    TAPPED = 0
    TURN = 1
    BOARD = 2
    COSMETIC = 3
    CHORE = 4


class Where(Enum):
    SERVER = auto()
    DM = auto()
    EPHEMERAL = auto()  # There is no way in but its token.


class Life(Enum):
    """What happens when a message has been deleted, or Discord takes no more edits of it."""

    REPOSTED = auto()
    SAID_ONCE = auto()  # A second one would ping again, or pass for news.
    PINNED = auto()  # It may be, so it is posted again only as a last resort.


@dataclass(frozen=True, slots=True)
class Kind:
    name: str  # stored, so never changed
    topic: Topic
    urgency: Urgency = Urgency.BOARD
    follows: bool = False  # It is drawn again whenever its subject changes.
    merges_for: float = 0  # the least time between such edits
    where: Where = Where.SERVER
    life: Life = Life.REPOSTED
    retry_after: float | None = None  # a refusal. With None, it is then given up.
    kept_for: float = DAY  # once its subject is settled

    def of(self, subject: int, part: int = 0) -> "Key":
        return Key(self, subject, part)


class Key(NamedTuple):
    """Names one message."""

    kind: Kind
    subject: int
    part: int  # tells apart several on one subject, such as by a seat or a user's id


LITTER = Kind("litter", Topic.SERVER, Urgency.COSMETIC, where=Where.DM)  # to be deleted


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


class Message(NamedTuple):
    """A row of the outbox. Migration 11 says what each column is."""

    kind: Kind
    step: Step
    id: int
    subject: int
    part: int
    guild_id: int
    plain: bool  # as text, because Discord has refused its picture
    loud: bool
    wanted: int
    shown: int
    digest: int | None
    urgency: int
    due_at: float
    failures: int
    channel_id: int
    message_id: int | None
    token: str | None
    token_expires: float
    nonce: str | None
    sent_to: int | None

    @property
    def bucket(self) -> int:
        """Discord limits a channel's sends and its edits apart. It is 0 if that isn't known yet."""
        return -self.channel_id if self.nonce else self.channel_id

    def live_token(self, now: float) -> str | None:
        return self.token if now < self.token_expires else None

    def needs_sending(self, now: float) -> bool:
        if self.kind is LITTER:
            return self.sent_to is not None
        return bool(self.nonce) or not (self.message_id or self.live_token(now))
