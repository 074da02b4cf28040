"""The real web door on a loopback port, and clients that do what the page does."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack
from itertools import count

import aiohttp

from bot.referee.people import links
from bot.web import door

_keys = count()


def text(lines):
    return "\n".join("".join(span["text"] for span in line) for line in lines)


def entering(link):
    audience, number, secret = link.partition("#")[2].split(".")
    return {"audience": audience, "number": int(number), "secret": secret}


class Site:
    """Of a club, or of anything else that has a `referee`."""

    def __init__(self, club):
        self.club = club
        self.port = 0
        self.clients = AsyncExitStack()

    async def __aenter__(self):
        await self.open()
        return self

    async def __aexit__(self, *fault):
        await self.clients.aclose()
        await self.close()

    async def open(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.serving = AsyncExitStack()
        await self.serving.enter_async_context(door.serving(self.club.referee, self.url, listener))

    async def close(self):
        await self.serving.aclose()

    async def link(self, game, name=None):
        referee = self.club.referee
        loaded = await referee.load(game)
        if name is None:
            return await links.spectators_link(referee, loaded)
        return await links.seat_link(referee, loaded, (await self.club.caller(name)).person)

    def client(self):
        client = Client(self.url)
        self.clients.push_async_callback(client.http.close)
        return client

    async def visit(self, game, name=None):
        return await self.client().enter(await self.link(game, name))


class Client:
    def __init__(self, url):
        jar = aiohttp.CookieJar(unsafe=True)
        self.http = aiohttp.ClientSession(url, headers={"Origin": url}, cookie_jar=jar)

    async def enter(self, link):
        response = await self.http.post("/enter", json=entering(link))
        assert response.status == 200, await response.text()
        self.page = (await response.json())["page"]
        if "competition" not in self.page:
            await self.refresh()
        return self

    async def get(self, path, status=200, **query):
        response = await self.http.get(f"{self.page}api/{path}", params=query)
        assert response.status == status, await response.text()
        return await response.json()

    async def post(self, path, status=200, **body):
        response = await self.http.post(f"{self.page}api/{path}", json=body)
        assert response.status == status, await response.text()
        return await response.json()

    async def refresh(self):
        self.state = await self.get("state")
        return self.state

    @property
    def you(self):
        return self.state["you"]

    def request(self, act, **fields):
        return {"key": f"key-{next(_keys):08}", "ticket": self.you["ticket"], "act": {"act": act, **fields}}

    async def send(self, request):
        result = await self.post("act", **request)
        self.state = result["state"]
        return result

    async def act(self, act, **fields):
        return await self.send(self.request(act, **fields))

    async def write(self, words):
        result = await self.act("write", text=words)
        assert not result["refused"], text(result["refused"])
        return result

    async def way(self, place, verb):
        ways = (await self.get("place", name=place))["ways"]
        return next(way["menu"] for way in ways if way["verb"] == verb)

    async def pick(self, menu, label=None, **more):
        if label:
            more["pick"] = next(
                entry["pick"] for entry in menu["entries"] if entry["label"].startswith(label)
            )
        return await self.act(
            "pick", verb=menu["verb"], picks=menu["picks"], checksum=menu["checksum"], **more
        )

    async def follow(self):
        response = await self.http.get(f"{self.page}api/live")
        assert response.status == 200
        return Stream(response)


class Stream:
    def __init__(self, response):
        self.response = response
        self.unread = b""

    async def next(self):
        """The event's name and data, or None at the stream's end."""
        async with asyncio.timeout(60):
            while b"\n\n" not in self.unread:
                if not (more := await self.response.content.readany()):
                    return None
                self.unread += more
        event, _, self.unread = self.unread.partition(b"\n\n")
        fields = dict(line.split(": ", 1) for line in event.decode().split("\n"))
        return fields["event"], json.loads(fields["data"])

    async def state(self):
        name, data = await self.next()
        assert name == "state"
        return data
