"""A game's clock, as a value: events go in, and the next thing that falls due comes out.

It charges a player only for the time in which they could see the turn and move. All its times are
play time, so an outage of the whole bot never reaches it.
"""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from bot.game.board import SEATS
from bot.model.durations import DAY, HOUR, MINUTE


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


# With a bank, this is the whole of it, and each turn that is taken adds the increment.
TURN = {Pace.LIVE: 3 * MINUTE, Pace.DAILY: DAY, Pace.RAPID: 5 * MINUTE, Pace.SLOW: 5 * DAY}
INCREMENT = {Pace.RAPID: 10, Pace.SLOW: 4 * HOUR}
REMINDER = {Pace.LIVE: MINUTE, Pace.DAILY: 2 * HOUR, Pace.RAPID: MINUTE, Pace.SLOW: 8 * HOUR}
ALERT_AFTER = 30
CLOSE_AFTER = 7 * DAY
# How long a game waits for a player. Each pair is for a pace in minutes, and one in days.
TIME_TO_RETURN = (10 * MINUTE, 7 * DAY)
TIME_TO_CLAIM = (3 * MINUTE, DAY)
TIME_TO_REACH = (10 * MINUTE, DAY)
TRIES_TO_REACH = 10


class Stage(StrEnum):
    """What happens next if the clock runs on."""

    ALERT = "alert"  # a player who was at their table hasn't moved
    REMIND = "remind"
    EXPIRE = "expire"
    CLOSE = "close"  # an overdue game that nobody has claimed
    CLEAR = "clear"  # a game that isn't timed, and has been left alone


class Stopped(Enum):
    """What can fall due while the clock is stopped."""

    BACK = auto()  # from being away
    WAIT_OVER = auto()
    TRY_TO_REACH = auto()
    NOT_REACHED = auto()


class Due(NamedTuple):
    at: float
    what: Stage | Stopped


class Cause(StrEnum):
    """Why a game waits for its players. Of two at once, the later here counts."""

    SHORT_OUTAGE = "short-outage"
    LONG_OUTAGE = "long-outage"
    RESTORE = "restore"
    CLAIM = "claim"  # A tournament's point goes only to someone who is there to take it.


class Wait(NamedTuple):
    cause: Cause
    until: float
    absent: tuple[int, ...]  # the seats that haven't tapped anything since


class Clock(NamedTuple):
    pace: Pace
    mover: int = 0  # the seat whose time this is
    at: float = 0  # when `left` was last worked out
    left: float = 0
    allowed: float = 0  # what `left` was as the turn began
    bank: float = 0  # the other seat's time, if the pace has one
    stage: Stage = Stage.CLEAR
    # Each of these stops it.
    held: bool = False  # The position is still on its way to the mover.
    away_until: float | None = None
    cut_off_at: float | None = None  # since when the mover can't be reached
    wait: Wait | None = None
    yet_to_tap: tuple[int, ...] = ()  # seats, in a game that its players may not be there for
    has_increment: bool = True

    @classmethod
    def dealt(cls, pace: Pace, now: float, alert_later: bool) -> Self:
        clock = cls(pace, bank=TURN[pace] if pace.has_bank else 0)
        return clock._new_turn(now, TURN[pace], alert_later)

    @classmethod
    def ending_within(cls, seconds: float, now: float) -> Self:
        """Each player has half, and gets nothing back, so the game can't take longer."""
        clock = cls(Pace.SLOW, bank=seconds / 2, has_increment=False)
        return clock._new_turn(now, seconds / 2, alert_later=False)

    @classmethod
    def untimed(cls, now: float) -> Self:
        return cls(Pace.DAILY, at=now)

    # What it shows

    @property
    def is_overdue(self) -> bool:
        """Whether time has been called."""
        return self.stage is Stage.CLOSE

    @property
    def is_waiting(self) -> bool:
        """Whether it is stopped for a player who may be long in coming."""
        return self.cut_off_at is not None or self.awaits(self.mover) or self.is_up_for_claim

    @property
    def is_up_for_claim(self) -> bool:
        return self.wait is not None and self.wait.cause is Cause.CLAIM

    def awaits(self, seat: int) -> bool:
        return self.wait is not None and seat in self.wait.absent

    def time_left(self, now: float) -> float:
        if self.held or self.is_waiting:
            return self.left
        return self.left - max(0, now - max(self.at, self.away_until or self.at))

    def deadline(self, now: float) -> float:
        """If it ran from now, or from the end of an absence."""
        return max(now, self.at, self.away_until or now) + self.time_left(now)

    def is_late(self, now: float) -> bool:
        """Whether a move made then comes after time was called."""
        return self.is_overdue and self.time_left(now) <= 0

    def is_last_call(self, now: float) -> bool:
        """Whether the mover has had their last reminder, and still has time."""
        is_short = 0 < self.time_left(now) <= REMINDER[self.pace] < self.allowed
        return is_short and self.stage is Stage.EXPIRE and not self.is_waiting

    def gives_up_at(self) -> float | None:
        """On a mover who can't be reached."""
        return None if self.cut_off_at is None else self.cut_off_at + self._span(TIME_TO_REACH)

    def due(self) -> Due | None:
        found = [Due(self.wait.until, Stopped.WAIT_OVER)] if self.wait else []
        if (gives_up_at := self.gives_up_at()) is not None:
            next_try = self.at + self._span(TIME_TO_REACH) / TRIES_TO_REACH
            found += [
                Due(gives_up_at, Stopped.NOT_REACHED),
                Due(next_try, Stopped.TRY_TO_REACH),
            ]
        elif not (self.held or self.is_waiting):
            found.append(self._next_stage())
        if self.wait:  # Time isn't called in favour of someone who may never come back.
            found = [due for due in found if due.what is not Stage.EXPIRE]
        return min(found, key=lambda due: due.at, default=None)

    def _next_stage(self) -> Due:
        if self.away_until is not None:
            return Due(self.away_until, Stopped.BACK)
        left_then = {
            Stage.ALERT: self.allowed - ALERT_AFTER,
            Stage.REMIND: REMINDER[self.pace],
            Stage.EXPIRE: 0,
            Stage.CLOSE: self.allowed - CLOSE_AFTER,
            Stage.CLEAR: -CLOSE_AFTER,
        }[self.stage]
        return Due(self.at + self.left - left_then, self.stage)

    # What can happen to it

    def moved(self, now: float, to_move: int, new_turn: bool, alert_later: bool) -> Self:
        """The mover has acted. With `alert_later`, whoever is next is at their table."""
        is_late, clock = self.is_late(now), self._as_of(now)
        if is_late:
            # The opponent chose to wait, and mustn't be put on a 3-minute clock for it.
            clock = clock._replace(pace=Pace.DAILY)
        if not (new_turn or is_late):
            return clock._replace(held=True)._waiting_for(Stage.REMIND)
        left = float(TURN[clock.pace])
        if clock.pace.has_bank:
            left = clock.left + INCREMENT[clock.pace] * clock.has_increment
            if to_move != clock.mover:
                left, clock = clock.bank, clock._replace(bank=left)
        return clock._replace(mover=to_move)._new_turn(now, left, alert_later and new_turn)

    def afresh(self, now: float, pace: Pace) -> Self:
        """The mover's turn begins again, at this pace, because they weren't there for it."""
        return self._replace(pace=pace)._new_turn(now, TURN[pace], alert_later=False)

    def shown(self, now: float) -> Self:
        return self._as_of(now)._replace(held=False)

    def hold(self, since: float) -> Self:
        """The mover hasn't been able to see their table. If time was called since, it is undone."""
        if self.held or self.time_left(since) <= 0:
            return self
        stage = Stage.EXPIRE if self.is_overdue else self.stage
        return self._as_of(since)._replace(held=True, stage=stage)

    def away(self, now: float, until: float | None) -> Self:
        """The mover is away until then, or with None is here."""
        if until is None and self.away_until is not None:
            until = min(now, self.away_until)  # so that they are still told when they are back
        if until is None or self.time_left(now) <= 0:
            return self
        return self._as_of(now)._replace(away_until=until)

    def back(self, now: float) -> Self:
        """The mover has said so themselves, and needs no telling."""
        if self.away_until is None:
            return self
        return self.away(now, None).after(Due(now, Stopped.BACK))

    def cut_off(self, now: float, is_cut_off: bool) -> Self:
        if is_cut_off == (self.cut_off_at is not None) or self.time_left(now) <= 0:
            return self
        return self._as_of(now)._replace(cut_off_at=now if is_cut_off else None)

    def interrupted(self, now: float, cause: Cause) -> Self:
        """Wait for both players. A game that was overdue doesn't, unless it is from a backup."""
        until = now + self._span(TIME_TO_RETURN)
        if cause is Cause.RESTORE:
            clock = self._as_of(now)
            if clock.left <= 0:  # The move may well have been made since.
                clock = clock._new_turn(now, TURN[self.pace], alert_later=False)
            return clock._replace(wait=Wait(cause, until, SEATS))
        if self.is_up_for_claim:
            return self.waiting_longer(now)
        if self.time_left(now) <= 0:
            return self
        cause = max(cause, self.wait.cause if self.wait else cause, key=list(Cause).index)
        return self._as_of(now)._replace(wait=Wait(cause, until, SEATS))

    def waiting_longer(self, now: float) -> Self:
        """Whoever it is waiting for hasn't been able to come."""
        until = now + self._span(TIME_TO_RETURN)
        return self._replace(wait=self.wait and self.wait._replace(until=until))

    def up_for_claim(self, now: float) -> Self:
        wait = Wait(Cause.CLAIM, now + self._span(TIME_TO_CLAIM), (1 - self.mover,))
        return self._as_of(now)._replace(stage=Stage.CLOSE, wait=wait)

    def tapped(self, now: float, seat: int) -> Self:
        clock = self._replace(yet_to_tap=tuple(it for it in self.yet_to_tap if it != seat))
        if not (self.wait and self.awaits(seat)):
            return clock
        absent = tuple(it for it in self.wait.absent if it != seat)
        return clock._as_of(now)._replace(
            wait=self.wait._replace(absent=absent) if absent else None
        )

    def after(self, due: Due) -> Self:
        """What fell due has been seen to, and the game goes on."""
        if due.what is Stage.EXPIRE:
            return self._replace(stage=Stage.CLOSE)
        if due.what is Stage.REMIND:
            return self._replace(stage=Stage.EXPIRE)
        clock = self._as_of(due.at)
        if due.what is Stopped.WAIT_OVER:
            return clock._replace(wait=None)
        if due.what is Stopped.TRY_TO_REACH:
            return clock
        return clock._replace(away_until=None)._waiting_for(Stage.REMIND)

    def _as_of(self, now: float) -> Self:
        return self._replace(left=self.time_left(now), at=max(self.at, now))

    def _new_turn(self, now: float, left: float, alert_later: bool) -> Self:
        clock = self._replace(
            at=now, left=left, allowed=left, held=True, away_until=None, cut_off_at=None
        )
        return clock._waiting_for(Stage.ALERT if alert_later else Stage.REMIND)

    def _waiting_for(self, stage: Stage) -> Self:
        """A player who is short of time would otherwise be reminded at every turn."""
        needs = ALERT_AFTER if stage is Stage.ALERT else REMINDER[self.pace]
        return self._replace(stage=stage if self.left > needs else Stage.EXPIRE)

    def _span(self, spans: tuple[int, int]) -> int:
        return spans[self.pace.is_in_days]
