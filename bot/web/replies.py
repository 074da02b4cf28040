"""JSON in and out."""

import asyncio
import gzip
from typing import TypeVar

import msgspec
from aiohttp import web
from isal import igzip

from bot.web.interface import Line, Problem
from bot.web.prose import lines_of

T = TypeVar("T")

JSON = "application/json"
_LONGEST_UPLOAD = 10
"""Seconds."""
_WORTH_COMPRESSING = 2000


class Rejected(Exception):
    """A request that gets this status, and these words in marked prose."""

    def __init__(self, status: int, why: str | list[Line]) -> None:
        self.status = status
        self.problem = Problem(lines_of(None, [why]) if isinstance(why, str) else why)


async def body_of(request: web.Request, kind: type[T]) -> T:
    if request.content_type != JSON:
        raise Rejected(415, "Only JSON is taken.")
    try:
        async with asyncio.timeout(_LONGEST_UPLOAD):
            return msgspec.json.decode(await request.read(), type=kind)
    except TimeoutError:
        raise Rejected(408, "That request took too long to arrive.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError, web.RequestPayloadError):
        raise Rejected(400, "That request can't be read. Reload the page.") from None


def takes_gzip(request: web.Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


def reply(request: web.Request, content: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(content)
    if len(body) > _WORTH_COMPRESSING and takes_gzip(request):
        return gzipped_reply(request, igzip.compress(body, 2), status)
    return web.Response(body=body, status=status, content_type=JSON)


def gzipped_reply(request: web.Request, packed: bytes, status: int = 200) -> web.Response:
    if not takes_gzip(request):
        return web.Response(body=gzip.decompress(packed), status=status, content_type=JSON)
    return web.Response(body=packed, status=status, content_type=JSON, headers={"Content-Encoding": "gzip"})
