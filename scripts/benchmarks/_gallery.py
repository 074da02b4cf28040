"""Many spectators' pages on one game, which its players meanwhile play on theirs."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from engine.core.phrasing import spell
from scripts.benchmarks import _pages
from scripts.benchmarks._crowd import Copy, Recordings
from scripts.benchmarks._installation import Installation
from scripts.benchmarks._pages import Page

_END_OF_FRAME = b"\0\0\xff\xff"
"""Of each compressed event. Counting these spares the generator from inflating them."""


def watched_copy(recordings: Recordings) -> Copy:
    return Copy([moment for moment in recordings.games["nuclear"] if moment.before.state.round])


class Gallery:
    def __init__(self, size: int) -> None:
        self.events = [0] * size
        self.bytes = 0
        self.orders = 0

    async def watch(self, number: int, page: Page) -> None:
        async with page.http.get(f"{page.path}api/live", auto_decompress=False) as response:
            async for data in response.content.iter_any():
                self.events[number] += data.count(_END_OF_FRAME)
                self.bytes += len(data)

    async def play(self, copy: Copy, players: Mapping[str, Page], every: float) -> None:
        for moment in copy.run:
            await asyncio.sleep(every)
            page = players[moment.seat]
            result = await page.act(await page.ask("state"), "write", text=spell(moment.order))
            self.orders += not result["refused"]

    def figures(self) -> dict[str, Any]:
        return {
            "pages": len(self.events),
            "orders": self.orders,
            "fewest_updates": min(self.events),
            "most_updates": max(self.events),
            "kb_an_update": round(self.bytes / max(1, sum(self.events)) / 1000, 1),
        }


@asynccontextmanager
async def gallery(brink: Installation, copy: Copy, size: int, every: float) -> AsyncIterator[Gallery]:
    """An order is given `every` so many seconds."""
    found = await _pages.links_to(brink, copy.game)
    crowd = Gallery(size)
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        players = {
            seat: await stack.enter_async_context(_pages.opened(found[seat])) for seat in found if seat
        }
        tasks = []
        for number in range(size):
            page = await stack.enter_async_context(_pages.opened(found[None]))
            tasks.append(group.create_task(crowd.watch(number, page)))
        tasks.append(group.create_task(crowd.play(copy, players, every)))
        yield crowd
        for task in tasks:
            task.cancel()
