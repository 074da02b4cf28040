"""The latest few results of slow work. All who ask for the same one meanwhile share it."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, most_bytes: int, size_of: Callable[[T], int]) -> None:
        self._most_bytes = most_bytes
        self._size_of = size_of
        self._kept: dict[Hashable, T] = {}
        """The longest unused stands first."""
        self._under_way: dict[Hashable, asyncio.Task[T]] = {}

    async def once(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if key in self._kept:
            self._kept[key] = self._kept.pop(key)
            return self._kept[key]
        if key not in self._under_way:
            self._under_way[key] = asyncio.create_task(make())
            self._under_way[key].add_done_callback(partial(self._keep, key))
        return await asyncio.shield(self._under_way[key])

    def _keep(self, key: Hashable, task: asyncio.Task[T]) -> None:
        del self._under_way[key]
        if task.cancelled() or task.exception():
            return
        self._kept[key] = task.result()
        while sum(map(self._size_of, self._kept.values())) > self._most_bytes:
            del self._kept[next(iter(self._kept))]
