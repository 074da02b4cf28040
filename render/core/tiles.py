"""A large plane of pixels, kept as compressed tiles in about a twentieth of the memory."""

from collections.abc import Callable

from isal import isal_zlib
from msgspec import Struct
from PIL import Image

_SIDE = 256


class TiledPlane(Struct, frozen=True):
    """Never changes, so threads may share it."""

    width: int
    height: int
    rows: tuple[tuple[bytes, ...], ...]

    def crop(self, box: tuple[int, int, int, int]) -> Image.Image:
        """Past the left or right edge it runs on round the world. Above and below, it is 0."""
        left, top, right, bottom = box
        part = Image.new("L", (right - left, bottom - top))
        # From left to right, so that each copy of the plane covers the padding of the one before.
        for origin in range(left // self.width * self.width, right, self.width):
            for x in _starts(left - origin, right - origin, self.width):
                for y in _starts(top, bottom, self.height):
                    pixels = isal_zlib.decompress(self.rows[y // _SIDE][x // _SIDE])
                    part.paste(Image.frombuffer("L", (_SIDE, _SIDE), pixels), (origin + x - left, y - top))
        return part


def tiled(plane: Image.Image, compress: Callable[[bytes], bytes] = isal_zlib.compress) -> TiledPlane:
    rows = tuple(
        tuple(
            compress(plane.crop((x, y, x + _SIDE, y + _SIDE)).tobytes()) for x in range(0, plane.width, _SIDE)
        )
        for y in range(0, plane.height, _SIDE)
    )
    return TiledPlane(plane.width, plane.height, rows)


def _starts(start: int, end: int, length: int) -> range:
    """Where the tiles start that cover a stretch of one side."""
    return range(max(0, start) // _SIDE * _SIDE, min(end, length), _SIDE)
