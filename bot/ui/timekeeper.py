"""Runs the games' clocks, and stops them while players can't reach the bot."""

from collections.abc import Callable

from bot.service import clocks
from bot.store import timers
from bot.store.database import Database
from bot.ui.alarm import Alarm, log_failure

# After a crash, time is given back from the last heartbeat. A distant deadline needs few.
SHORTEST_BEAT, LONGEST_BEAT = 15, 900


class Timekeeper:
    def __init__(self, db: Database, changed: Callable[[], None]) -> None:
        self._db, self._changed = db, changed
        self._shards_down: set[int] = set()
        self._running = False
        self._beat_at = 0.0
        self.alarm = Alarm(self._tick, db.clock)

    async def catch_up(self) -> None:
        """While the clocks are stopped, make sure that no deadline is judged by lost time."""
        if not self._running:
            await clocks.give_back_downtime(self._db)

    async def start(self) -> None:
        if not self._shards_down:
            await self.catch_up()
            self._running = True
            self.alarm.ring()
            self._changed()

    async def pause(self) -> None:
        if self._running:
            self._running = False
            await clocks.beat(self._db)

    async def shard_down(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        await self.pause()

    async def shard_up(self, shard_id: int) -> None:
        if shard_id in self._shards_down:
            self._shards_down.remove(shard_id)
            await self.start()

    async def _tick(self) -> float | None:
        due = await timers.next_due(self._db) if self._running else None
        if due is None:
            return None
        now = self._db.clock()
        if now - self._beat_at >= SHORTEST_BEAT:
            await clocks.beat(self._db)
            self._beat_at = now
        if due <= now:
            await clocks.expire_challenges(self._db)
            for game_id in await timers.games_due(self._db, now):
                await self._wake(game_id)
            self._changed()
        return min(due, now + min(max((due - now) / 12, SHORTEST_BEAT), LONGEST_BEAT))

    async def _wake(self, game_id: int) -> None:
        try:
            await clocks.wake(self._db, game_id)
        except Exception as error:  # One broken game mustn't stop the other clocks.
            async with self._db.write() as tx:
                await timers.snooze(tx, game_id, tx.now + LONGEST_BEAT)
            log_failure(f"The clock of game {game_id} will be tried again", error)
