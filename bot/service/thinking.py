"""Asking the computer, so that no member's questions queue ahead of everyone else's."""

import asyncio
import secrets
from weakref import WeakValueDictionary

from bot.ai.findings import Review
from bot.ai.workers import Workers
from bot.game.actions import Action
from bot.game.level import Level
from bot.game.view import SeatView
from bot.memo import Memo
from bot.service.games import Finished

KEPT = 256


class Thinking:
    """The same question is answered once, and each pool holds one of a member's at a time."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._hints: Memo[Action] = Memo(KEPT)
        self._reviews: Memo[Review] = Memo(KEPT)
        self._turns: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def move(self, user_id: int, view: SeatView, level: Level, seed: int = 0) -> Action:
        async with self._turns.setdefault(("move", user_id), asyncio.Lock()):
            return await self._workers.choose(view, level, seed or secrets.randbits(32))

    async def hint(self, user_id: int, game_id: int, view: SeatView) -> Action:
        return await self._hints.get(
            game_id, len(view.public.moves), lambda: self.move(user_id, view, Level.EXPERT, game_id)
        )

    async def review(self, user_id: int, finished: Finished, seat: int) -> Review:
        async def analyse() -> Review:
            positions = finished.positions()
            decisions = [
                (position.view(seat), move.action)
                for position, move in zip(positions, positions[-1].public.moves, strict=False)
                if move.seat == seat
            ]
            async with self._turns.setdefault(("review", user_id), asyncio.Lock()):
                return await self._workers.review(decisions)

        return await self._reviews.get((finished.game.id, seat), None, analyse)
