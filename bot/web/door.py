"""The web server, on a socket that is already bound."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.referee.people import links
from bot.referee.referee import Referee
from bot.web import guard
from bot.web.live import Live
from bot.web.routes import Routes

MOST_CONNECTIONS = 900
"""Many systems allow a process 1,024 open files."""
_IDLE_FOR = 30

_silent = logging.getLogger(f"{__name__}.silent")
"""aiohttp's own log quotes the requests that it can't read, with their cookies. The guard logs our faults."""
_silent.disabled = True


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


@asynccontextmanager
async def serving(referee: Referee, url: str, listener: socket.socket) -> AsyncIterator[None]:
    """`url` is where browsers find it."""
    await links.open_site(referee, url)
    live = Live(referee)
    referee.on_saved = live.stir
    app = web.Application(
        middlewares=[guard.Guard(url, referee.clock).watch], client_max_size=guard.MOST_BYTES
    )
    app.add_routes(Routes(referee, live).all())
    app.on_response_prepare.append(guard.add_headers)
    app.on_shutdown.append(live.close)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_silent,
        keepalive_timeout=_IDLE_FOR,
        shutdown_timeout=2,
        auto_decompress=False,
    )
    await runner.setup()

    def welcome() -> asyncio.BaseProtocol:
        assert runner.server is not None
        return runner.server() if len(runner.server.connections) < MOST_CONNECTIONS else _TurnedAway()

    server = await asyncio.get_running_loop().create_server(welcome, sock=listener, backlog=512)
    looking = asyncio.create_task(live.run())
    try:
        yield
    finally:
        server.close()
        looking.cancel()
        await runner.cleanup()
