"""Runs the games' clocks, and stops them whenever a player couldn't have moved.

A heartbeat says that the gateway is up, that Discord's API answers and that the database takes a
write. One that is late or missing, for any reason, gives back the time since the one before.
"""

from collections.abc import Awaitable, Callable
from math import inf

from bot.jobs.job import Job, log_failure
from bot.service import clocks, games
from bot.store import timers
from bot.store.database import Database, Transaction

# A distant deadline needs few heartbeats.
SHORTEST_BEAT, LONGEST_BEAT = 15, 900
LATE_AFTER = 3
# This near to anything falling due, an idle bot asks Discord whether it is there.
WATCHFUL = 2 * 3600
JUST_NOW = 2
STOPPED = -inf


def _gap(span: float) -> float:
    return min(max(span / 12, SHORTEST_BEAT), LONGEST_BEAT)


def _trust_for(due_in: float) -> float:
    """How long a call that worked shows that Discord is up. A bank's last seconds matter most."""
    if due_in <= 0:
        return JUST_NOW
    return SHORTEST_BEAT if due_in < WATCHFUL else inf


class Timekeeper:
    def __init__(
        self,
        db: Database,
        api_is_down: Callable[[float], Awaitable[bool]],
        changed: Callable[[], None],
    ) -> None:
        self._db, self._api_is_down, self._changed = db, api_is_down, changed
        self._started = self._api_down = False
        self._shards_down: set[int] = set()
        self._failed_writes = 0
        self._tried_at = self._beat_by = STOPPED
        self.job = Job(self._tick, db.clock, retry_after=SHORTEST_BEAT)
        db.catch_up = self._catch_up_in

    async def catch_up(self) -> None:
        """Give back any lost time."""
        if not self._is_running(self._db.clock()):
            await self._beat()

    def look_soon(self) -> None:
        """A deadline may have been set. None is set for sooner than the next short heartbeat."""
        now = self._db.clock()
        is_soon = self._beat_by <= now + SHORTEST_BEAT + LATE_AFTER
        if not (is_soon and self._is_running(now) and self.job.is_set):
            self.job.ring()

    async def start(self) -> None:
        self._started = True
        try:
            await self.catch_up()
        finally:
            self.job.ring()

    async def stop(self) -> None:
        if self._started:
            self._started = False
            await self._beat()

    async def shard_down(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        try:
            await self._beat()
        finally:
            self._beat_by = STOPPED

    async def shard_up(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        await self.catch_up()  # If this fails, the next tick does it.
        self.job.ring()

    def _is_connected(self) -> bool:
        return self._started and not self._shards_down

    def _is_running(self, now: float) -> bool:
        on_time = self._tried_at <= now <= self._beat_by
        return on_time and self._failed_writes == self._db.failed_writes

    async def _beat(self) -> bool:
        failed_writes, self._tried_at = self._db.failed_writes, self._db.clock()
        async with self._db.write(durable=False) as tx:
            was_playable = self.is_playable()
            changed = await self._beat_in(tx)
        self._failed_writes = failed_writes
        # As things stood in the transaction: the host may since have slept, or connected.
        self._expect(tx.now + SHORTEST_BEAT if was_playable else STOPPED)
        if changed:
            self._changed()
        return changed

    async def _beat_in(self, tx: Transaction) -> bool:
        after_fault = self._failed_writes != self._db.failed_writes
        due_by = STOPPED if after_fault else self._beat_by
        return await clocks.beat(tx, due_by, self.is_playable(), after_fault)

    async def _catch_up_in(self, tx: Transaction) -> None:
        """The transaction may yet be refused, so this doesn't stand for the next heartbeat."""
        if not self._is_running(tx.now):
            await self._beat_in(tx)

    def is_playable(self) -> bool:
        return self._is_connected() and not self._api_down

    def _expect(self, at: float) -> float:
        self._beat_by = at + LATE_AFTER if self.is_playable() else STOPPED
        return at

    async def _tick(self) -> float | None:
        now = self._db.clock()
        if not self._is_connected():
            return now + _gap(now - self._tried_at) if self._started else None
        due = await timers.next_due(self._db, now + SHORTEST_BEAT)
        if due is None:
            self._api_down = False  # With no clock to stop, there is no call to ask again.
            await self.catch_up()
            self._expect(inf)
            return None
        is_due = due <= now and self._is_running(now)
        if is_due or not self._tried_at <= now < self._tried_at + SHORTEST_BEAT:
            self._api_down = await self._api_is_down(_trust_for(due - now))
            if self._api_down:
                self._beat_by = STOPPED
            if await self._beat():
                return now  # Deadlines may have moved.
        if not self._is_running(self._db.clock()):
            return self._tried_at + SHORTEST_BEAT
        if due > now:
            return self._expect(min(due, now + _gap(due - now)))
        for game_id in await timers.games_due(self._db, now):
            await self._wake(game_id)
        await clocks.expire_challenges(self._db)
        self._changed()
        return now

    async def _wake(self, game_id: int) -> None:
        try:
            await clocks.wake(self._db, game_id)
        except games.Unplayable:
            await games.set_aside(self._db, game_id)
        except Exception as error:  # One broken game mustn't stop the other clocks.
            await clocks.snooze(self._db, game_id, LONGEST_BEAT)
            log_failure(f"The clock of game {game_id} will be tried again", error)
