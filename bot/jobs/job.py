"""Background work that sleeps until it has something to do."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from bot.store.errors import StoreError

log = logging.getLogger(__name__)
RETRY_AFTER = 30


class Job:
    """Works when rung, and again at the time that the work returns. Never twice at once."""

    def __init__(
        self,
        work: Callable[[], Awaitable[float | None]],
        clock: Callable[[], float],
        retry_after: float = RETRY_AFTER,
    ) -> None:
        self._work, self._clock, self._retry_after = work, clock, retry_after
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._rung = self._stopped = False

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def ring(self) -> None:
        self._rung = True
        if not (self._stopped or self.busy):
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        due = None
        while self._rung:
            self._rung = False
            try:
                due = await self._work()
            except Exception as error:
                log_failure("Background work will be tried again", error)
                due = self._clock() + self._retry_after
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if due is not None:
            # A little late, so that the job never wakes just before its time.
            delay = max(0, due - self._clock()) + 0.01
            self._timer = asyncio.get_running_loop().call_later(delay, self.ring)


async def each(name: str, ids: Iterable[int], work: Callable[[int], Awaitable[object]]) -> set[int]:
    """One that fails holds up no other. Returns those that failed."""
    failed = set()
    for item_id in ids:
        try:
            await work(item_id)
        except Exception as error:
            log_failure(f"{name} {item_id} will be tried again", error)
            failed.add(item_id)
    return failed


def log_failure(what: str, error: BaseException) -> None:
    """A fault of the database file is one line for the host; a defect gets its traceback."""
    if isinstance(error, StoreError):
        log.error("%s. %s", what, error)
    else:
        log.error(what, exc_info=error)
