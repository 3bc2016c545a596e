"""Decides which tracked message is brought up to date next. Each has one writer at a time."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from typing import Any

import discord

from bot.jobs.job import RETRY_AFTER, Job, log_failure
from bot.memo import Memo
from bot.model.messages import LITTER, Lane, Message, Topic
from bot.store import deliveries
from bot.store.database import Database
from bot.store.deliveries import Busy
from bot.ui.delivery.compose import Tracked
from bot.ui.delivery.transport import Transport
from bot.ui.delivery.writer import Writer

# Writers in each lane. A writer holds a socket and a picture, and waits about a second at most
# for the global limit, so nothing urgent is ever behind more than that.
LANE_WIDTH = 40
# discord.py waits for a channel's own limit inside the call, which keeps a writer for seconds.
MOST_FOR_A_BUCKET, MOST_FOR_A_SERVER = 2, 10
FINISH_WITHIN = 3


class Delivery:
    def __init__(self, client: discord.Client, db: Database, transport: Transport) -> None:
        self._db, self._writer = db, Writer(client, db, transport)
        self._kinds = {LITTER.name: LITTER}
        self._writing: dict[int, asyncio.Task[None]] = {}
        self._counted: dict[int, Message] = {}  # those of them in that lane
        self._room = dict.fromkeys(Lane, LANE_WIDTH)
        self._full: set[Lane] = set()  # the lanes in which a row may have been passed over
        # Rows whose failure couldn't even be recorded, and since when.
        self._resting: dict[int, float] = {}
        # Games with a tap being answered. Its token is about to make their edits free.
        self._paused: Counter[int] = Counter()
        self._paused_by: dict[object, list[int]] = {}  # by the task that answers each tap
        self.job = Job(self._start_writers, db.clock)

    def track(self, declared: Iterable[Tracked]) -> None:
        for tracked in declared:
            self._kinds[tracked.kind.name] = tracked.kind
            self._writer.tracked[tracked.kind] = tracked

    def pause(self, game_id: int) -> None:
        """Keep off a game until the task that is answering a tap calls `resume`."""
        self._paused_by.setdefault(asyncio.current_task(), []).append(game_id)
        self._paused[game_id] += 1

    def resume(self) -> None:
        if game_ids := self._paused_by.pop(asyncio.current_task(), None):
            self._paused -= Counter(game_ids)
            self.job.ring()

    def wake(self) -> None:
        """After a commit. A tap that has paused a game wakes delivery when it resumes it."""
        if asyncio.current_task() not in self._paused_by:
            self.job.ring()

    async def stop(self) -> None:
        await self.job.stop()
        if writers := list(self._writing.values()):
            await asyncio.wait(writers, timeout=FINISH_WITHIN)
            for writer in writers:
                writer.cancel()
            await asyncio.wait(writers)
        self._writer.dms.stop()

    def _crowded(self) -> tuple[list[int], list[int]]:
        """The buckets and the servers that have all the writers that they may."""
        if len(self._counted) < MOST_FOR_A_BUCKET:
            return [], []
        buckets = Counter(row.bucket for row in self._counted.values() if row.bucket)
        servers = Counter(row.guild_id for row in self._counted.values() if row.guild_id)
        return (
            [bucket for bucket, count in buckets.items() if count >= MOST_FOR_A_BUCKET],
            [server for server, count in servers.items() if count >= MOST_FOR_A_SERVER],
        )

    async def _start_writers(self) -> float | None:
        now = self._db.clock()
        self._resting = {it: at for it, at in self._resting.items() if at <= now < at + RETRY_AFTER}
        later = [at + RETRY_AFTER for at in self._resting.values()]
        shared: Memo[Any] = Memo(LANE_WIDTH)
        busy = Busy([*self._writing, *self._resting], self._paused, *self._crowded())
        for lane, row in await deliveries.behind(self._db, self._kinds, now, self._room, busy):
            buckets, servers = self._crowded() if lane is Lane.COUNTED else ([], [])
            if row.due_at > now:
                later.append(row.due_at)
            elif row.bucket in buckets or row.guild_id in servers:
                self.job.ring()  # Look again, past the rows that it is crowded with.
            elif not (row.kind.topic is Topic.GAME and row.subject in self._paused):
                self._room[lane] -= 1
                if lane is Lane.COUNTED:
                    self._counted[row.id] = row
                self._writing[row.id] = asyncio.create_task(self._write(lane, row, shared))
        self._full = {lane for lane, room in self._room.items() if not room}
        if any(self._crowded()):
            self._full.add(Lane.COUNTED)
        return min(later, default=None)

    async def _write(self, lane: Lane, row: Message, shared: Memo[Any]) -> None:
        settled = False
        try:
            settled = await self._writer.write(row, lane, shared)
        except Exception as error:
            log_failure(f"The {row.kind.name} of {row.subject} will be tried again", error)
            self._resting[row.id] = self._db.clock()
        finally:
            del self._writing[row.id]
            self._counted.pop(row.id, None)
            self._room[lane] += 1
            # A later write rings for itself, unless a search that skips this row has begun.
            if not settled or lane in self._full or self.job.busy:
                self.job.ring()
