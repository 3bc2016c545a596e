"""Takes the computer's turns in the background."""

import asyncio

from bot.jobs.job import RETRY_AFTER, Job, log_failure
from bot.service.games import Unplayable, set_aside
from bot.service.practice import take_computers_turn
from bot.service.thinking import Thinking
from bot.store import in_play
from bot.store.database import Database


class Opponent:
    def __init__(self, db: Database, thinking: Thinking) -> None:
        self._db, self._computer = db, thinking
        self._thinking: dict[int, asyncio.Task[None]] = {}
        self.job = Job(self._start_thinking, db.clock)

    async def stop(self) -> None:
        await self.job.stop()
        for task in self._thinking.values():
            task.cancel()
        await asyncio.gather(*self._thinking.values(), return_exceptions=True)

    async def _start_thinking(self) -> None:
        for game_id in await in_play.to_think_about(self._db):
            if game_id not in self._thinking:
                self._thinking[game_id] = asyncio.create_task(self._think(game_id))

    async def _think(self, game_id: int) -> None:
        try:
            try:
                await take_computers_turn(self._db, self._computer, game_id)
            except Unplayable:
                await set_aside(self._db, game_id)
        except Exception as error:
            log_failure(f"The computer will try again in game {game_id}", error)
            await asyncio.sleep(RETRY_AFTER)
        del self._thinking[game_id]
        self.job.ring()
