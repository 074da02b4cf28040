"""The page's addresses, and what answers each."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from bot.model.records import DAY
from bot.referee.game import seat_links
from bot.referee.game.site import Audience
from bot.referee.referee import Referee
from bot.referee.text.prose import refusal_lines
from bot.web import acts, check, competitions, interface, looks, visitors
from bot.web.guard import Allowance
from bot.web.live import Live
from bot.web.prose import lines_of
from bot.web.replies import Rejected, body_of, gzipped_reply, reply
from bot.web.states import States
from bot.web.visitors import Pass, Visitor
from engine import Refusal

STATIC = Path(__file__).with_name("static")
MOST_FOR_A_SEAT = 600
"""Requests in a minute."""

_NUMBER = "{number:[0-9]{1,9}}"
_PLAY = f"/play/{_NUMBER}/{{person:[0-9]{{1,12}}}}/"
_WATCH = f"/watch/{_NUMBER}/"
_COMPETITION = f"/competition/{_NUMBER}/"
_COOKIE_LASTS = 400 * DAY

Look = Callable[[Referee, Visitor, web.Request], Awaitable[object]]

_PUBLIC_LOOKS: dict[str, Look] = {
    "place": looks.place,
    "sheet": looks.sheet,
    "turns": looks.turns,
    "turn": looks.turn,
}


class Entering(Struct):
    """What stood after the `#` of a link."""

    audience: Audience
    number: Annotated[int, Meta(ge=1, lt=10**9)]
    secret: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]


class Routes:
    def __init__(self, referee: Referee, live: Live) -> None:
        self._referee = referee
        self._live = live
        self._states = States(referee)
        self._competitions = competitions.Competitions(referee)
        self.allowance = Allowance(MOST_FOR_A_SEAT, referee.clock)

    def all(self) -> list[web.AbstractRouteDef]:
        found: list[web.AbstractRouteDef] = [
            web.get("/", partial(_file, "enter.html")),
            web.get("/enter", partial(_file, "enter.html")),
            web.post("/enter", self._enter),
            web.get(check.HEALTH, check.health),
            web.static("/static", STATIC),
            web.get(f"{_PLAY}api/talk", partial(self._look, looks.conversation)),
            web.post(f"{_PLAY}api/menu", partial(self._look, looks.menu)),
            web.post(f"{_PLAY}api/reading", partial(self._look, looks.reading)),
            web.post(f"{_PLAY}api/act", self._act),
            web.get(_COMPETITION, partial(_file, "competition.html")),
            web.get(f"{_COMPETITION}api/state", self._competition),
            web.get(f"{_COMPETITION}api/live", self._follow_competition, allow_head=False),
        ]
        for page in (_PLAY, _WATCH):
            found.append(web.get(page, partial(_file, "index.html")))
            found.append(web.get(f"{page}api/state", self._state))
            found.append(web.get(f"{page}api/board", self._backdrop))
            found.append(web.get(f"{page}api/live", self._follow, allow_head=False))
            found += [
                web.get(f"{page}api/{name}", partial(self._look, look))
                for name, look in _PUBLIC_LOOKS.items()
            ]
        return found

    async def _enter(self, request: web.Request) -> web.Response:
        """Trade a link for a cookie. The link stays good, so nothing is lost if a scanner gets here first."""
        referee = self._referee
        asked = await body_of(request, Entering)
        shown = Pass(asked.audience, asked.number, asked.secret)
        page = await self._page_for(shown)
        response = reply(request, {"page": page})
        assert referee.site is not None
        response.set_cookie(
            visitors.COOKIE,
            shown.secret,
            path=page,
            max_age=_COOKIE_LASTS,
            httponly=True,
            samesite="Strict",
            secure=referee.site.url.startswith("https:"),
        )
        return response

    async def _page_for(self, shown: Pass) -> str:
        page = f"/{shown.audience}/{shown.number}/"
        if shown.audience == "competition":
            await competitions.admit(self._referee, shown)
            return page
        game, person = await visitors.admit(self._referee, shown)
        if seat_links.is_unused(game, shown.secret):
            async with self._referee.edit(game.id) as edited:
                seat_links.note_use(edited, shown.secret)
        return f"{page}{person.id}/" if person else page

    async def _competition(self, request: web.Request) -> web.Response:
        return reply(request, await self._competitions.state(visitors.pass_in(request)))

    async def _follow_competition(self, request: web.Request) -> web.StreamResponse:
        shown = visitors.pass_in(request)
        await competitions.admit(self._referee, shown)
        return await self._live.stream(request, shown, partial(self._competitions.state, shown))

    async def _visitor(self, request: web.Request) -> Visitor:
        visitor = await visitors.admit(self._referee, visitors.pass_in(request))
        if visitor.person:
            self.allowance.spend((visitor.game.id, visitor.person.id))
        return visitor

    async def _state(self, request: web.Request) -> web.Response:
        return reply(request, await self._states.of(*await self._visitor(request)))

    async def _backdrop(self, request: web.Request) -> web.Response:
        visitor = await self._visitor(request)
        scenes = self._referee.scenes
        response = gzipped_reply(request, await scenes.gzipped_backdrop(visitor.game, visitor.seat))
        if request.query.get("v") == (await scenes.now(visitor.game, visitor.seat)).backdrop:
            response.headers["Cache-Control"] = f"private, max-age={365 * DAY}, immutable"
        return response

    async def _follow(self, request: web.Request) -> web.StreamResponse:
        await self._visitor(request)
        shown = visitors.pass_in(request)

        async def build() -> object:
            return await self._states.of(*await visitors.admit(self._referee, shown))

        return await self._live.stream(request, shown, build)

    async def _look(self, look: Look, request: web.Request) -> web.Response:
        visitor = await self._visitor(request)
        try:
            return reply(request, await look(self._referee, visitor, request))
        except Refusal as refusal:
            raise Rejected(409, lines_of(visitor.game, refusal_lines(refusal))) from None

    async def _act(self, request: web.Request) -> web.Response:
        asked = await body_of(request, interface.Request)
        visitor = await self._visitor(request)
        game = visitor.game
        caller = visitor.caller
        shown = visitors.pass_in(request)
        key = f"web {game.id} {caller.person.id} {asked.key}"
        doing = acts.PageRequest(self._referee, caller, game.id, key, answered=False, seen=game, shown=shown)
        result = await acts.perform(doing, asked)
        game = await doing.load()
        if person := seat_links.holder(game, shown.secret):
            result.state = await self._states.of(game, person)
        return reply(request, result)


async def _file(name: str, request: web.Request) -> web.FileResponse:
    """No page holds anything of a game, so it needs no cookie."""
    return web.FileResponse(STATIC / name)
