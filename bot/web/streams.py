"""Server-sent events, each compressed once for all the pages that are sent it."""

import asyncio
import struct
import zlib
from functools import cached_property

import msgspec
from aiohttp import web
from isal import isal_zlib

from bot.web.replies import takes_gzip

LONGEST_WRITE = 30.0

_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_LAST_BLOCK = b"\x03\0"


class Frame:
    def __init__(self, event: str, content: object) -> None:
        self.is_last = event == "closed"
        self.plain = b"retry: 1000\nevent: %b\ndata: %b\n\n" % (event.encode(), msgspec.json.encode(content))

    @cached_property
    def deflated(self) -> bytes:
        """A block that refers to nothing before it, so that the same bytes fit into every stream."""
        packer = zlib.compressobj(3, wbits=-zlib.MAX_WBITS)
        return packer.compress(self.plain) + packer.flush(zlib.Z_FULL_FLUSH)


class Stream:
    """A write raises `TimeoutError` if the page has stopped reading."""

    def __init__(self, request: web.Request) -> None:
        self.response = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        )
        self._request = request
        self._is_gzip = takes_gzip(request)
        self._checksum = 0
        self._length = 0

    async def begin(self) -> None:
        if self._is_gzip:
            self.response.headers["Content-Encoding"] = "gzip"
        await self.response.prepare(self._request)
        if self._is_gzip:
            await self._write(_GZIP_HEADER)

    async def send(self, frame: Frame) -> None:
        self._checksum = isal_zlib.crc32(frame.plain, self._checksum)
        self._length += len(frame.plain)
        await self._write(frame.deflated if self._is_gzip else frame.plain)

    async def end(self) -> None:
        if self._is_gzip:
            await self._write(_LAST_BLOCK + struct.pack("<II", self._checksum, self._length % 2**32))

    async def _write(self, data: bytes) -> None:
        async with asyncio.timeout(LONGEST_WRITE):
            await self.response.write(data)
