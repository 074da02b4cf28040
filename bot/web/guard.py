"""What every request must get past, and the headers that every response has."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Hashable

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from bot.referee import upkeep
from bot.referee.text.prose import refusal_lines
from bot.web.prose import lines_of
from bot.web.replies import Rejected, reply
from engine import Refusal

log = logging.getLogger(__name__)

MOST_BYTES = 64 * 1024
MOST_A_MINUTE = 1200
"""Requests from one address, besides those for the page's own files."""

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Brink",
}


class Allowance:
    """So many requests in each minute of the clock, for each of whoever is counted."""

    def __init__(self, most: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.most = most
        self._clock = clock
        self._minute = 0.0
        self._spent: Counter[Hashable] = Counter()

    def spend(self, who: Hashable) -> None:
        if (minute := self._clock() // 60) != self._minute:
            self._minute = minute
            self._spent.clear()
        self._spent[who] += 1
        if self._spent[who] > self.most:
            raise Rejected(429, "That is too many requests, so nothing was done. Try again in a minute.")


def address_of(request: web.Request) -> str:
    """The proxy puts its client's address last. Whatever stands before that is the client's own claim."""
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", []))
    return forwarded.rpartition(",")[2].strip()[:50] or request.remote or ""


class Guard:
    def __init__(self, url: str, clock: Callable[[], float]) -> None:
        self._origin = url
        self._host = URL(url).host_port_subcomponent
        self.allowance = Allowance(MOST_A_MINUTE, clock)

    @web.middleware
    async def watch(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._check(request)
            return await handler(request)
        except Rejected as rejected:
            fault = rejected
        except Refusal as refusal:
            fault = Rejected(409, lines_of(None, refusal_lines(refusal)))
        except web.HTTPError as error:
            fault = Rejected(error.status, f"{error.reason}.")
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            log.exception("The page's request for %s has failed", request.match_info.route.resource)
            status = 503 if upkeep.is_passing(error) else 500
            fault = Rejected(status, "Something went wrong on my side. Try again in a moment.")
        return reply(request, fault.problem, fault.status)

    def _check(self, request: web.Request) -> None:
        if request.headers.get("Host", "").lower() != self._host:
            raise Rejected(
                421, "This page isn't served under that name. A proxy must pass the Host header on."
            )
        is_look = request.method in ("GET", "HEAD")
        if request.headers.get("Origin", self._origin if is_look else "") != self._origin:
            raise Rejected(403, "That request came from another site.")
        if not request.path.startswith("/static/"):
            self.allowance.spend(address_of(request))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(
        "Cache-Control", "no-cache" if request.path.startswith("/static/") else "no-store"
    )
