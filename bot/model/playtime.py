"""Play time: the time in which players could reach the bot. Every deadline is kept in it.

It runs from one heartbeat until the next is overdue. Then it falls back to the last one and stands
still, so an outage costs nobody anything, and changes no game.
"""

from math import inf
from typing import NamedTuple, Self

BEAT = 15  # seconds between heartbeats, while any deadline is near
GRACE = 3  # how late a heartbeat may be
NEVER = 1e18  # when a clock that is stopped falls due


class Moment(NamedTuple):
    """One instant, by the host's clock and in play time."""

    wall: float
    play: float

    def wall_at(self, play: float) -> float:
        """When that play time comes, if there is no outage before it."""
        return self.wall + (play - self.play)

    def play_at(self, wall: float) -> float:
        return self.play + (wall - self.wall)


class PlayTime(NamedTuple):
    heard: Moment  # the last heartbeat
    good_until: float = -inf  # This isn't stored, so play time is stopped when the bot starts.

    def is_running(self, now: float) -> bool:
        return self.heard.wall <= now <= self.good_until

    def at(self, now: float) -> Moment:
        return Moment(now, self.heard.play_at(now) if self.is_running(now) else self.heard.play)

    def stopped(self) -> Self:
        return self._replace(good_until=-inf)

    def watched(self, now: float) -> "PlayTime":
        """As if heartbeats were frequent. They are rare while every deadline is far off."""
        if not self.is_running(now):
            return self
        recent = max(self.heard.wall, now - BEAT - GRACE)
        return PlayTime(self.at(recent), min(self.good_until, now + BEAT + GRACE))
