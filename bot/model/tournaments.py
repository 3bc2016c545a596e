"""A tournament, its entrants and its pairings."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.model.clock import Pace
from bot.model.durations import DAY
from bot.model.games import Terms, Venue

FEWEST, FEWEST_RATED = 2, 4
USUAL_LEAGUE, SHORTEST_LEAGUE = 56 * DAY, 7 * DAY


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    LEAGUE = "league"

    @property
    def most_entrants(self) -> int:
        return 12 if self is Format.LEAGUE else 64


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    STARTING = "starting"
    PLAYING = "playing"
    BREAK = "break"
    OVER = "over"
    CANCELLED = "cancelled"

    @property
    def is_open(self) -> bool:
        """To new entrants."""
        return self in (Phase.SIGN_UP, Phase.CHECK_IN)

    @property
    def is_finished(self) -> bool:
        return self in (Phase.OVER, Phase.CANCELLED)


class Halt(StrEnum):
    """Why one ended early, or never began."""

    NO_PAIRING = "no-pairing"
    TOO_FEW = "too-few"


class Paused(StrEnum):
    """Why one waits for a moderator."""

    DESERTED = "deserted"  # Nobody came to its round.
    RESTORED = "restored"


class Status(StrEnum):
    IN = "in"
    UNCONFIRMED = "unconfirmed"  # has yet to check in
    OUT = "out"  # may rejoin
    REMOVED = "removed"


class Outcome(StrEnum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    NEITHER = "neither"


class Pairing(NamedTuple):
    """Of two seeds, of whom `first` moves first."""

    round: int
    slot: int
    first: int
    second: int | None  # None for a bye
    outcome: Outcome | None = None
    played: bool = True  # and not a bye or a forfeit
    game_id: int | None = None

    @property
    def seeds(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def winner(self) -> int | None:
        if self.outcome is Outcome.FIRST:
            return self.first
        return self.second if self.outcome is Outcome.SECOND else None

    def points(self, seed: int) -> float:
        return 0.5 if self.outcome is Outcome.DRAW else float(self.winner == seed)

    def opponent(self, seed: int) -> int | None:
        return self.second if seed == self.first else self.first


def bye(round: int, slot: int, seed: int) -> Pairing:
    return Pairing(round, slot, seed, None, Outcome.FIRST, played=False)


class Entrant(NamedTuple):
    user_id: int
    name: str | None
    status: Status
    seed: int  # from 1, once it has begun
    won: bool


class Plan(NamedTuple):
    name: str
    format: Format
    rounds: int | None  # of a Swiss, if the moderator said
    terms: Terms
    starts_at: float | None
    weekly: bool
    ends_at: float | None = None  # of a slow league, if the organiser said
    pushed_by: float = 0  # because the clocks went forward over its weekly time

    @property
    def is_dealt_at_once(self) -> bool:
        return self.format is Format.LEAGUE and self.terms.pace is Pace.SLOW


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    venue: Venue
    plan: Plan
    phase: Phase
    wake_at: float | None  # when its phase ends
    rounds: int  # settled at the start
    halted: Halt | None
    paused: Paused | None
    attended: bool  # by any player, since its round was paired or last interrupted
    entrants: list[Entrant]  # by seed, or until then as they joined
    pairings: list[Pairing]
    ends_at: float | None = None  # once all its games have been paired at once

    @property
    def takes_late_entries(self) -> bool:
        """A Swiss does until half its rounds are played, if one is still to be paired."""
        played = self.round - (self.phase is Phase.PLAYING)
        is_on = self.plan.format is Format.SWISS and self.phase in (Phase.PLAYING, Phase.BREAK)
        return is_on and 2 * played < self.rounds and self.round < self.rounds

    @property
    def round(self) -> int:
        """The latest that has been paired."""
        return self.pairings[-1].round if self.pairings else 0

    @property
    def field(self) -> list[Entrant]:
        """Before the start, that leaves out anyone who was removed."""
        return [it for it in self.entrants if it.seed or it.status is not Status.REMOVED]

    @property
    def starters(self) -> int:
        """How many it began with, or would. Late entrants change nothing that was announced."""
        return sum(len(it.seeds) for it in self.pairings if it.round == 1) or len(self.field)

    @property
    def is_rated(self) -> bool:
        field = self.starters if self.plan.format is Format.SWISS else len(self.field)
        return self.plan.terms.rated and field >= FEWEST_RATED

    def seeded(self, seed: int) -> Entrant:
        return self.entrants[seed - 1]

    def entrant(self, user_id: int) -> Entrant | None:
        return next((it for it in self.entrants if it.user_id == user_id), None)
