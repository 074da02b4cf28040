"""The real process, serving a crowd."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from os import kill
from signal import SIGKILL
from typing import NamedTuple

from scripts.benchmarks._crowd import Copy, Crowd, Recordings
from scripts.benchmarks._installation import Installation, installed
from scripts.benchmarks._processes import ProcessTree
from scripts.benchmarks._sessions import Session


class Clocks(NamedTuple):
    wall: float
    bot: float
    generator: float

    def since(self, earlier: "Clocks") -> "Clocks":
        return Clocks(*(now - then for now, then in zip(self, earlier, strict=True)))

    def shares(self) -> dict[str, int]:
        """Of one core."""
        return {
            "bot_cpu_percent": round(100 * self.bot / self.wall),
            "generator_cpu_percent": round(100 * self.generator / self.wall),
        }


class Serving(NamedTuple):
    brink: Installation
    crowd: Crowd
    tree: ProcessTree

    def clocks(self) -> Clocks:
        return Clocks(time.monotonic(), self.tree.cpu_seconds(), time.process_time())

    async def check_orders(self, sessions: list[Session]) -> None:
        for session in sessions:
            session.disallow(await self.crowd.orders_missing(session.copy, len(session.orders)))

    def logged_errors(self) -> int:
        errors = self.brink.errors()
        for line in errors[:10]:
            print(line)
        return len(errors)


@asynccontextmanager
async def serving(
    recordings: Recordings,
    copies: list[Copy],
    start_up: float,
    *,
    noting_stalls: bool = False,
    settings: Mapping[str, str] | None = None,
) -> AsyncIterator[Serving]:
    """Ready `start_up` seconds after the launch, or once it has connected. Deadlines count from then."""
    async with installed() as brink:
        brink.more_settings.update(settings or {})
        crowd = Crowd(brink.url)
        await crowd.seat(recordings, brink.discord.world, copies)
        await crowd.set_deadlines(copies, start_up)
        ready = time.monotonic() + start_up
        await brink.start(noting_stalls=noting_stalls)
        assert brink.process is not None
        tree = ProcessTree(brink.process.pid)
        gc.freeze()  # The generator's own pauses would count against the bot.
        try:
            async with tree.sampling():
                await brink.connected()
                await asyncio.sleep(ready - time.monotonic())
                yield Serving(brink, crowd, tree)
        finally:
            gc.unfreeze()
            for pid in tree.processes().keys() - {tree.root}:
                with suppress(ProcessLookupError):
                    kill(pid, SIGKILL)
            await crowd.close()
