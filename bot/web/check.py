"""Whether browsers can get through the host's proxy to the page, for `brink doctor`."""

import errno
import socket
import time
from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web

from bot.web import guard

HEALTH = "/health"
_HEALTHY = "Brink is up.\n"
_PATIENCE = aiohttp.ClientTimeout(total=10)


class Amiss(Exception):
    """What is wrong, in one line."""


async def health(request: web.Request) -> web.Response:
    return web.Response(text=_HEALTHY)


def listen(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def why_not(host: str, port: int, fault: OSError) -> str:
    is_taken = fault.errno == errno.EADDRINUSE
    cause = "another program has it" if is_taken else fault.strerror
    return f"Port {port} of {host} can't be opened for the page: {cause}. Change WEB_PORT or WEB_HOST."


async def check(url: str, host: str, port: int | None) -> str:
    """While Brink isn't running, this answers on its port for a moment, and only to `HEALTH`."""
    async with AsyncExitStack() as stack:
        try:
            if port:
                await _stand_in(stack, url, stack.enter_context(listen(host, port)))
        except OSError as fault:
            if fault.errno != errno.EADDRINUSE:
                raise Amiss(why_not(host, port or 0, fault)) from None
        await _ask(url, f"port {port} of {host}" if port else "the process that has WEB_PORT")
    return f"{url} reaches Brink."


async def _stand_in(stack: AsyncExitStack, url: str, listener: socket.socket) -> None:
    app = web.Application(middlewares=[guard.Guard(url, time.time).watch])
    app.router.add_get(HEALTH, health)
    app.on_response_prepare.append(guard.add_headers)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    await web.SockSite(runner, listener).start()


async def _ask(url: str, where: str) -> None:
    try:
        async with (
            aiohttp.ClientSession(timeout=_PATIENCE) as session,
            session.get(url + HEALTH, allow_redirects=False) as response,
        ):
            said = await response.content.read(100)
    except aiohttp.ClientSSLError:
        raise Amiss(f"{url} has no certificate that a browser would accept.") from None
    except (aiohttp.ClientError, TimeoutError):
        raise Amiss(f"{url} doesn't answer. Start a proxy there that passes requests to {where}.") from None
    if response.status == 421:
        raise Amiss(f"The proxy at {url} changes the Host header. Have it pass that on as it is.")
    if said != _HEALTHY.encode():
        raise Amiss(f"{url} answers with status {response.status}, but isn't Brink. Point it at {where}.")
    if "Content-Security-Policy" not in response.headers:
        raise Amiss(f"The proxy at {url} drops the Content-Security-Policy header. Have it pass that on.")
