"""Thinking in other processes, so that it never holds up a tap."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from bot.game.actions import Action
from bot.game.level import Level
from bot.game.view import SeatView
from bot.model.findings import Advice, Review

T = TypeVar("T")
MOVE_NICENESS, REVIEW_NICENESS = 5, 10  # Taps come first, then moves, then reviews.


class Workers:
    """Moves and reviews each have a pool, so no move queues behind a review."""

    def __init__(self) -> None:
        self._moves = _Pool(min(4, max(1, (os.cpu_count() or 1) - 1)), MOVE_NICENESS)
        self._reviews = _Pool(1, REVIEW_NICENESS)

    async def choose(self, view: SeatView, level: Level, seed: int) -> Action:
        return await self._moves.run(partial(_choose, view, level, seed))

    async def hint(self, view: SeatView) -> Advice:
        return await self._moves.run(partial(_hint, view))

    async def review(self, decisions: Sequence[tuple[SeatView, Action]]) -> Review:
        return await self._reviews.run(partial(_review, decisions))

    def close(self) -> None:
        self._moves.close()
        self._reviews.close()


class _Pool:
    def __init__(self, size: int, niceness: int) -> None:
        # Not fork: a child would share the database's connections and its lock.
        context = multiprocessing.get_context("spawn")
        self._make = partial(ProcessPoolExecutor, size, context, _begin, (niceness,))
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], T], tries: int = 2) -> T:
        pool = self._pool = self._pool or self._make()
        try:
            return await asyncio.wrap_future(pool.submit(job))
        except BrokenProcessPool:
            # One dead worker breaks a pool for good.
            if self._pool is pool:
                self.close()
            if tries == 1:
                raise
        return await self.run(job, tries - 1)

    def close(self) -> None:
        """A search that has begun can't be cancelled, but its work is bounded."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _begin(niceness: int) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _choose(view: SeatView, level: Level, seed: int) -> Action:
    from bot.ai.player import choose

    return choose(view, level, seed)


def _hint(view: SeatView) -> Advice:
    from bot.ai.expert import hint

    return hint(view)


def _review(decisions: Sequence[tuple[SeatView, Action]]) -> Review:
    from bot.ai.review import review

    return review(decisions)
