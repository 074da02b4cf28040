"""Keeps a crowd of requests from filling the event loop, which must still acknowledge new ones."""

import asyncio


class Turnstile:
    """Lets one through for each turn of the loop, which then lasts about as long as one request's work."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    async def pass_through(self) -> None:
        async with self._queue:
            await asyncio.sleep(0)
