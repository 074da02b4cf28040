"""Clients that ask the real process what the web page would."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

import aiohttp
import msgspec
from aiohttp.test_utils import unused_port

from bot.referee import upkeep
from bot.referee.people import links
from scripts.benchmarks._installation import Installation

_serials = count(1)


def settings() -> dict[str, str]:
    port = unused_port()
    return {"WEB_URL": f"http://127.0.0.1:{port}", "WEB_PORT": str(port)}


async def links_to(brink: Installation, game_id: int) -> dict[str | None, str]:
    """By seat. None's is the spectators'."""
    referee = upkeep.referee_of(brink.url)
    try:
        await referee.open(serving=False)
        await links.open_site(referee, brink.more_settings["WEB_URL"])
        game = await referee.load(game_id)
        assert game is not None
        found: dict[str | None, str | None] = {None: await links.spectators_link(referee, game)}
        for person, seat in game.table.sat.items():
            found[seat] = await links.seat_link(referee, game, game.people[person])
        return {seat: link for seat, link in found.items() if link}
    finally:
        await referee.close()


class Page:
    def __init__(self, http: aiohttp.ClientSession, path: str) -> None:
        self.http = http
        self.path = path
        self.seconds = 0.0
        """How long the last request took, until its last byte."""

    async def ask(self, name: str, body: object = None, /, **query: str) -> Any:
        began = time.monotonic()
        method = "GET" if body is None else "POST"
        async with self.http.request(method, f"{self.path}api/{name}", json=body, params=query) as response:
            answer = await response.read()
        self.seconds = time.monotonic() - began
        return msgspec.json.decode(answer)

    async def act(self, state: Any, act: str, **fields: object) -> Any:
        key = f"bench-{next(_serials):08}"
        return await self.ask(
            "act", {"key": key, "ticket": state["you"]["ticket"], "act": {"act": act, **fields}}
        )


@asynccontextmanager
async def opened(link: str) -> AsyncIterator[Page]:
    """Each is given an address of its own, as a proxy would pass on."""
    url, _, fragment = link.partition("/enter#")
    audience, number, secret = fragment.split(".")
    headers = {"Origin": url, "X-Forwarded-For": f"client {next(_serials)}"}
    jar = aiohttp.CookieJar(unsafe=True)
    async with aiohttp.ClientSession(url, headers=headers, cookie_jar=jar, raise_for_status=True) as http:
        response = await http.post(
            "/enter", json={"audience": audience, "number": int(number), "secret": secret}
        )
        yield Page(http, (await response.json())["page"])
