"""A game and its players, apart from the cards."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.game.level import Level
from bot.game.score import Result
from bot.game.view import Ending

COMPUTER = 0  # its user id


class Mode(StrEnum):
    """What kind of game it is."""

    CHALLENGE = "challenge"
    TOURNAMENT = "tournament"
    PRACTICE = "practice"  # against the computer, with no clock and no public board


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    RAPID = "rapid"
    SLOW = "slow"

    @property
    def has_bank(self) -> bool:
        """Each player has time for the whole game, and loses at once when it runs out."""
        return self in (Pace.RAPID, Pace.SLOW)

    @property
    def is_in_days(self) -> bool:
        """Its players come and go, and don't sit at the table."""
        return self in (Pace.DAILY, Pace.SLOW)


class Stage(StrEnum):
    """What a live game's clock does next."""

    ALERT = "alert"
    BACK = "back"  # as ALERT, for a player who is away until then
    SLOWED = "slowed"  # tell the other player that a late move has changed the pace
    REMIND = "remind"
    EXPIRE = "expire"
    CLOSE = "close"
    THINK = "think"  # as CLOSE, with the computer to move


class Dm(StrEnum):
    """Whether a seat's hand goes by DM."""

    ON = "on"
    OFF = "off"
    CLOSED = "closed"


class Lost(IntEnum):
    """Why the bot can't post in a game's channel."""

    NO = 0
    REFUSED = 1
    UNINVITED = 2  # to a private thread


class CalledOff(StrEnum):
    MODERATOR = "moderator"
    ABANDONED = "abandoned"
    UNREACHABLE = "unreachable"
    UNREADABLE = "unreadable"
    DECIDED = "decided"  # for its tournament, by a moderator
    AGREED = "agreed"
    NO_SHOW = "no-show"  # by a player who had been waiting for an opponent


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    place: str


class Terms(NamedTuple):
    ending: Ending
    pace: Pace
    rated: bool


class Round(NamedTuple):
    """The part of a tournament that a game belongs to."""

    tournament_id: int
    name: str
    number: int
    may_rejoin: bool  # after a no-show


class Match(NamedTuple):
    """As it stands with one of its games, and none after it."""

    id: int
    best_of: int
    number: int  # of this game
    played: int
    wins: tuple[int, int]  # by this game's seats
    next_id: int | None
    stopped: bool  # after this game

    @property
    def is_decided(self) -> bool:
        left = self.best_of - self.played
        return not left or abs(self.wins[0] - self.wins[1]) > left

    @property
    def is_over(self) -> bool:
        return self.is_decided or self.stopped


class Setup(NamedTuple):
    """All that is settled before the deal."""

    mode: Mode
    venue: Venue
    terms: Terms
    capped: bool = False  # unrated only because the pair has had its games for the day
    level: Level | None = None
    parent_id: int | None = None
    own_thread: bool = False  # whatever its server's default
    shares_channel: bool = False  # outside the rule of one game in a channel
    channel_lost: Lost = Lost.NO
    best_of: int = 1  # for the first game of a match
    match_id: int | None = None
    follows: int | None = None  # the game that it is the rematch of, or comes after in its match
    asked_pace: Pace | None = None  # if a late move has slowed its match
    round: Round | None = None
    waiter_id: int | None = None  # a player who has waited so long that they may have gone


class Clock(NamedTuple):
    touched_at: float
    deadline: float
    stage: Stage
    wake_at: float | None
    held_for: float | None = None  # how long the turn has been on its way to its player


class RematchOffer(NamedTuple):
    """An open offer of a rematch."""

    challenge_id: int
    by: int
    rated: bool


class Sighting(NamedTuple):
    """A game in progress, as a list of them shows it."""

    game_id: int
    channel_id: int
    parent_id: int | None
    board_id: int | None  # its message
    user_ids: tuple[int, int]
    names: tuple[str | None, str | None]


class Player(NamedTuple):
    id: int
    name: str | None
    dm: Dm
    text_board: bool
    alerts: bool
    rating: int | None
    rating_change: int | None
    language: str
    confirms: bool
    is_new: bool
    at_table: bool  # They have tapped it lately, so an edit may be enough to tell them.
    away_until: float | None  # if that is still to come
    has_other_games: bool  # against people


@dataclass(frozen=True, slots=True)
class Game:
    """All that is known of a game, apart from its cards."""

    id: int
    mode: Mode
    venue: Venue
    terms: Terms
    players: tuple[Player, ...]
    clock: Clock
    channel_lost: Lost
    started_at: float
    finished_at: float | None
    result: Result | None
    excused: bool
    rematch: RematchOffer | None
    level: Level | None
    asked: Terms
    voided: bool
    called_off: CalledOff | None
    parent_id: int | None  # the channel that its own thread is under
    set_aside: bool
    assisted: bool
    language: str  # its server's
    waiter: int | None  # the seat of `Setup.waiter_id`
    off_offered_by: int | None  # the seat that offers to call it off
    match: Match | None
    round: Round | None
    bank: float  # the time that the player who isn't to move has left, if the pace has one
    slowed_at: int | None  # the late action that made it a daily game

    @property
    def has_former_player(self) -> bool:
        return any(player.id < 0 for player in self.players)

    @property
    def is_practice(self) -> bool:
        return self.mode is Mode.PRACTICE

    def is_overdue(self, now: float) -> bool:
        """Whether the player to move has had all their time. Lost time is already allowed for."""
        return self.result is None and not self.is_practice and now >= self.clock.deadline

    def paused_until(self, seat: int) -> float | None:
        """When a seat's clock runs again, if its player is away."""
        is_paused = self.terms.pace is Pace.DAILY and not self.is_practice
        return self.players[seat].away_until if is_paused else None

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, it in enumerate(self.players) if it.id == user_id), None)
