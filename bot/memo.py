"""The one kind of cache: positions, pictures, hints and reviews each keep theirs in one."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Latest(Generic[T]):
    """One value for each of the subjects that were last asked about."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: OrderedDict[Hashable, T] = OrderedDict()

    def peek(self, subject: Hashable) -> T | None:
        return self._kept.get(subject)

    def take(self, subject: Hashable) -> T | None:
        return self._kept.pop(subject, None)

    def put(self, subject: Hashable, value: T) -> None:
        self._kept[subject] = value
        if len(self._kept) > self._size:
            self._kept.popitem(last=False)


class Memo(Generic[T]):
    """Slow work that is done once for each version of a subject, however many ask for it."""

    def __init__(self, size: int) -> None:
        self._latest: Latest[tuple[Hashable, asyncio.Task[T]]] = Latest(size)

    def is_ready(self, subject: Hashable) -> bool:
        kept = self._latest.peek(subject)
        return kept is not None and kept[1].done()

    async def get(
        self, subject: Hashable, version: Hashable, make: Callable[[], Coroutine[Any, Any, T]]
    ) -> T:
        kept = self._latest.take(subject)
        if kept is None or kept[0] != version:
            kept = (version, asyncio.create_task(make()))
        self._latest.put(subject, kept)
        try:
            return await asyncio.shield(kept[1])
        except Exception:
            self._latest.take(subject)
            raise
