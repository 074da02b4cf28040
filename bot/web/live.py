"""Pages that follow a game. Each is sent its whole state whenever that changes, so none has to catch up.

A change that a viewer may not see leaves their state as it was, and so sends them nothing.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

from bot.referee.people import following
from bot.referee.referee import Referee
from bot.web.guard import address_of
from bot.web.replies import Rejected
from bot.web.streams import Frame, Stream
from bot.web.visitors import Pass

log = logging.getLogger(__name__)

LOOK_EVERY = 2.0
"""Seconds between looks for what other processes have changed."""
BEAT = 20.0
PLAYERS_REST = 0.05
PUBLIC_REST = 1.0
"""Spectators are sent at most one state in this time."""
MOST_STREAMS = {"play": 200, "watch": 600, "competition": 50}
MOST_FOR_A_LINK = 8
MOST_FOR_AN_ADDRESS = 40

Build = Callable[[], Awaitable[object]]


_BEAT = Frame("beat", None)


class Feed:
    """What all the pages that came by one link are sent."""

    def __init__(self, build: Build, rest: float, look_every: float) -> None:
        self.pages: set[asyncio.Event] = set()
        self.frame: Frame | None = None
        self.stirred = asyncio.Event()
        self._build = build
        self._rest = rest
        self._look_every = look_every
        self.task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while not (self.frame and self.frame.is_last):
            self.stirred.clear()
            try:
                self._send(Frame("state", await self._build()))
            except Rejected as rejected:
                self._send(Frame("closed", rejected.problem))
            except Exception:
                log.exception("A page's state can't be built, and will be tried again")
            await asyncio.sleep(self._rest)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._look_every):
                    await self.stirred.wait()

    def _send(self, frame: Frame) -> None:
        if self.frame is None or frame.plain != self.frame.plain:
            self.frame = frame
            for page in self.pages:
                page.set()


class Live:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._feeds: dict[Pass, Feed] = {}
        self._by_game: dict[int, set[Feed]] = {}
        self._open: dict[Hashable, list[asyncio.Transport]] = {}
        self._is_closing = False

    def stir(self, game: int) -> None:
        for feed in self._by_game.get(game, ()):
            feed.stirred.set()

    async def run(self) -> None:
        """Until cancelled."""
        known: dict[int, int] = {}
        while True:
            await asyncio.sleep(LOOK_EVERY)
            try:
                stamps = await following.stamps(self._referee, list(self._by_game))
            except Exception:
                log.exception("The games that pages follow can't be read, and will be tried again")
                continue
            for game, _ in stamps.items() - known.items():
                self.stir(game)
            known = stamps

    async def close(self, _: web.Application) -> None:
        """Each page then tries to connect again."""
        self._is_closing = True
        for feed in self._feeds.values():
            for page in feed.pages:
                page.set()

    async def stream(self, request: web.Request, shown: Pass, build: Build) -> web.StreamResponse:
        if (transport := request.transport) is None:
            raise ConnectionResetError
        stream = Stream(request)
        with (
            self._counted(transport, address_of(request), shown),
            self._following(shown, build) as (feed, page),
        ):
            try:
                await stream.begin()
                while not self._is_closing:
                    await stream.send(frame := await _next_frame(feed, page))
                    if frame.is_last:
                        break
                await stream.end()
            except (ConnectionError, TimeoutError):
                transport.abort()
        return stream.response

    @contextmanager
    def _counted(self, transport: asyncio.Transport, address: str, shown: Pass) -> Iterator[None]:
        """A page that has been closed doesn't count, though its stream only ends at the next write."""
        limits: dict[Hashable, int] = {
            shown.audience: MOST_STREAMS[shown.audience],
            ("address", address): MOST_FOR_AN_ADDRESS,
        }
        if shown.audience == "play":
            limits[shown] = MOST_FOR_A_LINK
        for key, most in limits.items():
            if sum(not each.is_closing() for each in self._open.get(key, ())) >= most:
                raise Rejected(429, "Too many pages are following games. Close one, or try again later.")
        for key in limits:
            self._open.setdefault(key, []).append(transport)
        try:
            yield
        finally:
            for key in limits:
                self._open[key].remove(transport)
                if not self._open[key]:
                    del self._open[key]

    @contextmanager
    def _following(self, shown: Pass, build: Build) -> Iterator[tuple[Feed, asyncio.Event]]:
        feed = self._feeds.get(shown)
        if feed is None or feed.task.done():
            rest = PLAYERS_REST if shown.audience == "play" else PUBLIC_REST
            # Nothing stirs a competition's feed.
            look_every = LOOK_EVERY if shown.audience == "competition" else BEAT
            feed = self._feeds[shown] = Feed(build, rest, look_every)
        if shown.audience != "competition":
            self._by_game.setdefault(shown.number, set()).add(feed)
        page = asyncio.Event()
        feed.pages.add(page)
        if feed.frame:
            page.set()
        try:
            yield feed, page
        finally:
            feed.pages.remove(page)
            if not feed.pages:
                self._drop(shown, feed)

    def _drop(self, shown: Pass, feed: Feed) -> None:
        feed.task.cancel()
        if self._feeds.get(shown) is feed:
            del self._feeds[shown]
        of_game = self._by_game.get(shown.number, set())
        of_game.discard(feed)
        if not of_game:
            self._by_game.pop(shown.number, None)


async def _next_frame(feed: Feed, page: asyncio.Event) -> Frame:
    """A page that is slow to read misses the states in between."""
    try:
        async with asyncio.timeout(BEAT):
            await page.wait()
    except TimeoutError:
        return _BEAT
    page.clear()
    return feed.frame or _BEAT
