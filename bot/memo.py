"""Slow work that is done once, however many ask for it."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """Keeps the latest version of each of the subjects that were last asked for."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: OrderedDict[Hashable, tuple[Hashable, asyncio.Task[T]]] = OrderedDict()

    async def get(
        self, subject: Hashable, version: Hashable, make: Callable[[], Coroutine[Any, Any, T]]
    ) -> T:
        kept = self._kept.pop(subject, None)
        if kept is None or kept[0] != version:
            kept = (version, asyncio.create_task(make()))
        self._kept[subject] = kept
        if len(self._kept) > self._size:
            self._kept.popitem(last=False)
        try:
            return await asyncio.shield(kept[1])
        except Exception:
            self._kept.pop(subject, None)
            raise
