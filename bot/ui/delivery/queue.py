"""Decides which tracked message is brought up to date next. Each has one writer at a time."""

import asyncio
from collections import Counter
from typing import Any

import discord

from bot.jobs.job import RETRY_AFTER, Job, log_failure
from bot.memo import Memo
from bot.model.messages import Lane, Message
from bot.store import messages
from bot.store.database import Database
from bot.ui.delivery.transport import Transport
from bot.ui.delivery.writer import Writer

# Writers in each lane. A writer holds a socket and a picture, and waits about a second at most
# for the global limit, so nothing urgent is ever behind more than that.
LANE_WIDTH = 40
FINISH_WITHIN = 3


class Delivery:
    def __init__(self, client: discord.Client, db: Database, transport: Transport) -> None:
        self._db, self._transport = db, transport
        self._writer = Writer(client, db, transport)
        self.composers = self._writer.composers
        self._writing: dict[int, asyncio.Task[None]] = {}
        self._room = dict.fromkeys(Lane, LANE_WIDTH)
        self._full: set[Lane] = set()
        # Rows whose failure couldn't even be recorded, and since when.
        self._resting: dict[int, float] = {}
        # Games with a tap being answered. Its token is about to make their edits free.
        self.held: Counter[int] = Counter()
        self.job = Job(self._start_writers, db.clock)

    async def stop(self) -> None:
        await self.job.stop()
        if writers := list(self._writing.values()):
            await asyncio.wait(writers, timeout=FINISH_WITHIN)
            for writer in writers:
                writer.cancel()
            await asyncio.wait(writers)

    async def _start_writers(self) -> float | None:
        now = self._db.clock()
        self._resting = {it: at for it, at in self._resting.items() if at <= now < at + RETRY_AFTER}
        later = [at + RETRY_AFTER for at in self._resting.values()]
        shared: Memo[Any] = Memo(LANE_WIDTH)
        busy = [*self._writing, *self._resting]
        for lane, row in await messages.behind(self._db, now, self._room, busy, self.held):
            if row.due_at > now:
                later.append(row.due_at)
            elif row.game_id not in self.held:
                self._room[lane] -= 1
                self._writing[row.id] = asyncio.create_task(self._write(lane, row, shared))
        self._full = {lane for lane, room in self._room.items() if not room}
        return min(later, default=None)

    async def _write(self, lane: Lane, row: Message, shared: Memo[Any]) -> None:
        settled = False
        try:
            if lane is Lane.COUNTED and await self._transport.queue():
                # Moves made during the wait merge into this one request.
                if not (latest := await messages.load(self._db, row.id)):
                    return
                row, shared = latest, Memo(1)
            settled = await self._writer.write(row, shared)
        except Exception as error:
            log_failure(f"Message {row.id} of game {row.game_id} will be tried again", error)
            self._resting[row.id] = self._db.clock()
        finally:
            del self._writing[row.id]
            self._room[lane] += 1
            # A later write rings for itself, unless a search that skips this row has begun.
            if not settled or lane in self._full or self.job.busy:
                self.job.ring()
