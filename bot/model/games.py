"""A game and its players, apart from the cards."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.game.board import SEATS
from bot.game.level import Level
from bot.game.score import Result
from bot.game.view import Ending
from bot.model.clock import CLOSE_AFTER, Clock, Pace
from bot.model.playtime import Moment

COMPUTER = 0  # its user id


class Mode(StrEnum):
    """What kind of game it is."""

    CHALLENGE = "challenge"
    TOURNAMENT = "tournament"
    PRACTICE = "practice"  # against the computer, with no clock and no public board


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


class GoodGame(IntEnum):
    UNSAID = 0
    SAID = 1
    WITHHELD = 2  # by a block, which whoever said it mustn't learn of


class CalledOff(StrEnum):
    MODERATOR = "moderator"
    ABANDONED = "abandoned"
    UNREACHABLE = "unreachable"
    UNREADABLE = "unreadable"
    DECIDED = "decided"  # for its tournament, by a moderator
    AGREED = "agreed"
    # After each of these, `Game.stayed` says who wasn't the cause.
    LEFT = "left"  # before both had played a card
    NO_SHOW = "no-show"  # out of time before both had played a card
    MAKER_GONE = "maker-gone"  # The other player left before the challenge's maker had come.
    INTERRUPTED = "interrupted"  # and not everyone came back
    CUT_OFF = "cut-off"  # A player could be reached neither by DM nor in the channel.

    @property
    def is_walk_out(self) -> bool:
        return self in (CalledOff.LEFT, CalledOff.NO_SHOW)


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
    ends_at: float | None = None  # for a league whose games are all dealt at once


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
    capped: bool = False  # asked for as rated, but the gate allows only an unrated game
    level: Level | None = None
    parent_id: int | None = None
    own_thread: bool = False  # whatever its server's default
    channel_lost: Lost = Lost.NO
    best_of: int = 1  # for the first game of a match
    match_id: int | None = None
    follows: int | None = None  # the game that it is the rematch of, or comes after in its match
    retry_of: int | None = None  # the game whose review it was begun from
    asked_pace: Pace | None = None  # if a late move has slowed its match
    round: Round | None = None
    yet_to_tap: tuple[int, ...] = ()  # the seats whose players may not be there


class RematchOffer(NamedTuple):
    """An open offer of a rematch."""

    challenge_id: int
    by: int
    rated: bool


class ListedGame(NamedTuple):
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
    good_game: GoodGame


class Game(NamedTuple):
    """All that is known of a game, apart from its cards."""

    id: int
    mode: Mode
    venue: Venue
    terms: Terms
    players: tuple[Player, ...]
    clock: Clock
    now: Moment  # when this was read
    action_count: int
    channel_lost: Lost
    server_is_down: bool
    started_at: float
    touched_at: float  # by its latest action
    finished_at: float | None
    result: Result | None
    rematch: RematchOffer | None
    level: Level | None
    asked: Terms
    voided: bool
    called_off: CalledOff | None
    stayed: int | None  # the seat that was there, if it was called off for want of the other
    parent_id: int | None  # the channel that its own thread is under
    follows: int | None  # the game that it is the rematch of, or comes after in its match
    retry_of: int | None  # the game whose review it was begun from
    set_aside: bool
    assisted: bool
    language: str  # its server's
    off_offered_by: int | None  # the seat that offers to call it off
    match: Match | None
    round: Round | None
    slowed_at: int | None  # the late action that made it a daily game

    @property
    def has_former_player(self) -> bool:
        return any(player.id < 0 for player in self.players)

    @property
    def is_practice(self) -> bool:
        return self.mode is Mode.PRACTICE

    @property
    def no_shows(self) -> list[int]:
        """The seats that it was called off for, because they weren't there to play."""
        is_missed = self.called_off is CalledOff.NO_SHOW
        return [seat for seat in SEATS if is_missed and seat != self.stayed]

    @property
    def absent_maker(self) -> int | None:
        """The seat of whoever made its plain challenge, until they come to the game."""
        is_first = not (self.round or (self.match and self.match.number > 1))
        return self.clock.yet_to_tap[0] if self.clock.yet_to_tap and is_first else None

    @property
    def is_one_of_many(self) -> bool:
        """Its league has told each player once of all their games, and it has yet to begin."""
        return bool(self.round and self.round.ends_at) and not self.action_count

    @property
    def is_timed(self) -> bool:
        """Whether it is live, and anyone can run out of time."""
        return not (self.result or self.is_practice or self.set_aside)

    @property
    def deadline(self) -> float:
        """By the host's clock. With no clock, it is when the game would be cleared away."""
        if not self.is_timed:
            return self.touched_at + CLOSE_AFTER
        return self.now.wall_at(self.clock.deadline(self.now.play))

    @property
    def can_be_paused(self) -> bool:
        """By a player's absence."""
        return self.clock.pace.is_in_days and self.mode is Mode.CHALLENGE

    def paused_until(self, seat: int) -> float | None:
        """When a seat's clock runs again, if its player is away."""
        return self.players[seat].away_until if self.can_be_paused else None

    def is_cut_off(self, seat: int) -> bool:
        """Whether there is no way left to show a seat its turn."""
        player = self.players[seat]
        return bool(self.channel_lost) and player.dm is not Dm.ON and not player.at_table

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, it in enumerate(self.players) if it.id == user_id), None)
