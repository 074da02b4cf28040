"""A few processes that take their jobs from each person in turn."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from engine import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")


class Pool:
    """With a `size` of 0 there are no processes, and a job runs where it is asked for."""

    def __init__(
        self,
        size: int,
        *,
        depth: int = 1,
        most_each: int | None = None,
        niceness: int = 0,
        once: bool = False,
    ) -> None:
        """Each process is handed `depth` jobs at a time, so that it needn't wait for a busy event loop.

        One that is used `once` gives its memory back afterwards.
        """
        self._size = size * depth
        self._depth = depth
        self._once = once
        self._most_each = most_each
        self._niceness = niceness
        self._jobs: dict[ProcessPoolExecutor, int] = {}
        """Each process has an executor of its own, so that its death fails no other's jobs."""
        self._running: set[Hashable] = set()
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}
        """Whose turn comes first stands first."""

    async def run(self, owner: Hashable, job: Callable[[], T]) -> T:
        """An owner has one job running at most, and None may have any number waiting."""
        if not self._size:
            return job()
        await self._turn_of(owner)
        try:
            try:
                return await self._in_process(job)
            except BrokenProcessPool:
                log.warning("A worker process has died, and its job is run again")
                return await self._in_process(job)
        finally:
            self._release(owner)

    async def _turn_of(self, owner: Hashable) -> None:
        queue = self._waiting.setdefault(owner, deque())
        if owner is not None and self._most_each and len(queue) + (owner in self._running) >= self._most_each:
            raise Refusal("I am still working on your last requests. Ask again when they have come.")
        turn = asyncio.get_running_loop().create_future()
        queue.append(turn)
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._release(owner)
            raise

    def _release(self, owner: Hashable) -> None:
        self._running.remove(owner)
        if owner in self._waiting:
            self._waiting[owner] = self._waiting.pop(owner)
        self._admit()

    def _admit(self) -> None:
        for owner, queue in list(self._waiting.items()):
            while queue and owner not in self._running and len(self._running) < self._size:
                if not (turn := queue.popleft()).cancelled():
                    self._running.add(owner)
                    turn.set_result(None)
            if not queue:
                del self._waiting[owner]

    async def _in_process(self, job: Callable[[], T]) -> T:
        process = self._least_busy()
        self._jobs[process] += 1
        is_spent = self._once
        try:
            return await asyncio.get_running_loop().run_in_executor(process, job)
        except BrokenProcessPool:
            is_spent = True
            raise
        finally:
            if is_spent:
                self._jobs.pop(process, None)
                process.shutdown(wait=False)
            elif process in self._jobs:
                self._jobs[process] -= 1

    def _least_busy(self) -> ProcessPoolExecutor:
        if all(self._jobs.values()) and len(self._jobs) < self._size // self._depth:
            spawn = multiprocessing.get_context("spawn")
            self._jobs[ProcessPoolExecutor(1, spawn, initializer=_begin_work, initargs=(self._niceness,))] = 0
        return min(self._jobs, key=self._jobs.__getitem__)


def _begin_work(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops its workers.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


class Workers:
    """A pool for each kind of job, so that a replay never holds up a map. Processes start when needed."""

    def __init__(self, *, processes: bool = True) -> None:
        painters = min(4, max(1, (os.cpu_count() or 1) // 2))
        self.maps = Pool(painters * processes, depth=3)
        self.scenes = Pool(1 * processes, depth=3)
        """For the web page, whose taps mustn't wait behind a map."""
        self.computers = Pool(1 * processes, niceness=5)
        self.slow = Pool(2 * processes, most_each=3, niceness=15)
        """For odds, dice and standings."""
        self.bulky = Pool(1 * processes, most_each=3, niceness=15, once=True)
        """For replays and records, which take much memory."""

    @staticmethod
    def stop() -> None:
        """Without waiting for their jobs, whose answers nobody would read."""
        for process in multiprocessing.active_children():
            process.kill()
