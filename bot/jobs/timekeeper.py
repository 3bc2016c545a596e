"""Keeps play time running while players can reach the bot, and sees to whatever falls due.

Each heartbeat shows that the gateway and the API have answered, and that the database takes a
write. A deadline is judged only after one, so a tap that was made in time has arrived by then.
"""

from collections.abc import Awaitable, Callable
from math import inf
from typing import NamedTuple

from bot.jobs.job import Job, each
from bot.model.durations import HOUR
from bot.model.playtime import BEAT
from bot.service import deadlines, games, heartbeat
from bot.store import timers
from bot.store.database import Database

# This near to anything falling due, an idle bot asks Discord's API whether it is there.
WATCHFUL = 2 * HOUR
JUST_NOW = 2


class Surroundings(NamedTuple):
    api_is_down: Callable[[float], Awaitable[bool]]  # is told how recent a call it may go by
    gateway_answers: Callable[[], Awaitable[bool]]
    finish_taps: Callable[[], Awaitable[None]]


def _trust_for(due_in: float) -> float:
    """How long a call that worked shows that Discord is up. A bank's last seconds matter most."""
    if due_in <= 0:
        return JUST_NOW
    return BEAT if due_in < WATCHFUL else inf


class Timekeeper:
    def __init__(self, db: Database, around: Surroundings) -> None:
        self._db, self._around = db, around
        self._is_started = False
        self._shards_down: set[int] = set()
        self._unanswered_at: float | None = None
        self.job = Job(self._tick, db.clock, retry_after=BEAT)

    def start(self) -> None:
        self._is_started = True
        self.job.ring()

    async def stop(self) -> None:
        await self.job.stop()
        if self._is_started:
            self._is_started = False
            await heartbeat.stop(self._db, until_now=True)

    async def shard_down(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        if self._is_started:
            await heartbeat.stop(self._db, until_now=False)

    def shard_up(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._unanswered_at = None
        self.job.ring()

    def is_playable(self) -> bool:
        return self._is_connected() and self._unanswered_at is None

    def _is_connected(self) -> bool:
        return self._is_started and not self._shards_down

    async def _tick(self) -> float | None:
        db, asked_at = self._db, self._db.clock()
        if not self._is_connected():
            return None
        if self._unanswered_at is not None and 0 <= asked_at - self._unanswered_at < BEAT:
            return self._unanswered_at + BEAT
        if not await self._discord_answers():
            await heartbeat.stop(db, until_now=False)
            self._unanswered_at = db.clock()
            return self._unanswered_at + BEAT
        self._unanswered_at = None
        await heartbeat.beat(db, asked_at)
        if due := await timers.games_due(db):
            await self._around.finish_taps()
        for game_id in await each("The clock of game", due, self._wake):
            await deadlines.snooze(db, game_id, heartbeat.LONGEST_GAP)
        return await heartbeat.plan_next(db)

    async def _discord_answers(self) -> bool:
        due_in = await timers.due_in(self._db)
        if due_in is not None and await self._around.api_is_down(_trust_for(due_in)):
            return False
        return await self._around.gateway_answers() and self._is_connected()

    async def _wake(self, game_id: int) -> None:
        try:
            await deadlines.wake(self._db, game_id)
        except games.Unplayable:
            await games.set_aside(self._db, game_id)
