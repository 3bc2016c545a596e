"""Asking the computer, so that no member's questions queue ahead of everyone else's."""

import asyncio
import secrets
from weakref import WeakValueDictionary

from bot.ai.workers import Workers
from bot.game.actions import Action
from bot.game.level import Level
from bot.game.view import SeatView
from bot.memo import Memo
from bot.model.findings import Advice, Review
from bot.service.games import Finished

KEPT = 256


class Thinking:
    """The same question is answered once, and each pool holds one of a member's at a time."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._hints: Memo[Advice] = Memo(KEPT)
        self._reviews: Memo[Review] = Memo(KEPT)
        self._turns: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def move(self, user_id: int, view: SeatView, level: Level) -> Action:
        async with self._turn("move", user_id):
            return await self._workers.choose(view, level, secrets.randbits(32))

    async def hint(self, user_id: int, game_id: int, view: SeatView) -> Advice:
        async def ask() -> Advice:
            async with self._turn("move", user_id):
                return await self._workers.hint(view)

        return await self._hints.get(game_id, view, ask)

    async def review(self, user_id: int, finished: Finished, seat: int) -> Review:
        async def analyse() -> Review:
            async with self._turn("review", user_id):
                return await self._workers.review(finished.record.decisions(seat))

        return await self._reviews.get((finished.game.id, seat), None, analyse)

    def has_review(self, game_id: int, seat: int) -> bool:
        return self._reviews.is_ready((game_id, seat))

    def _turn(self, pool: str, user_id: int) -> asyncio.Lock:
        return self._turns.setdefault((pool, user_id), asyncio.Lock())
