"""Reviews of finished games."""

import asyncio
from collections import OrderedDict

from bot.ai.findings import Review
from bot.ai.workers import Workers
from bot.service.games import Finished

KEPT = 256


class Reviews:
    """A finished game never changes, so each tap through its review can share one analysis."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._kept: OrderedDict[tuple[int, int], asyncio.Task[Review]] = OrderedDict()

    async def of(self, finished: Finished, seat: int) -> Review:
        key = (finished.game.id, seat)
        if key not in self._kept:
            positions = finished.positions()
            decisions = [
                (position.view(seat), move.action)
                for position, move in zip(positions, positions[-1].public.moves, strict=False)
                if move.seat == seat
            ]
            self._kept[key] = asyncio.create_task(self._workers.review(decisions))
        task = self._kept[key]
        if len(self._kept) > KEPT:
            self._kept.popitem(last=False)
        try:
            return await asyncio.shield(task)
        except Exception:
            self._kept.pop(key, None)
            raise
