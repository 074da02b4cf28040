"""A sheet as one string of bytes, which is how an uploaded board's art is stored and handed about."""

from hashlib import sha256

import msgspec
from PIL import Image

from render.core.sheet import Layout, Planes, Sheet
from render.core.tiles import TiledPlane


class Art(msgspec.Struct, frozen=True):
    """It is stored for as long as its games are, so a new field here or in `Layout` needs a default."""

    layout: Layout
    planes: dict[int, dict[str, TiledPlane]]  # by scale and name
    stamps: bytes = b""  # the names, links and signs on the planes, as compressed JSON of `Paint`s


def art_hash(art: bytes) -> str:
    return sha256(art).hexdigest()[:32]


class PackedSheet(Sheet):
    def __init__(self, art: bytes) -> None:
        unpacked = msgspec.msgpack.decode(art, type=Art)
        self.id = art_hash(art)
        self.layout = unpacked.layout
        self._planes = unpacked.planes
        self.stamps = unpacked.stamps

    def planes(self, scale: int) -> Planes:
        width, height = self.layout.size
        box = 0, 0, width * scale, height * scale
        return Planes(*(self.crop(plane, scale, box) for plane in Planes._fields))

    def crop(self, plane: str, scale: int, box: tuple[int, int, int, int]) -> Image.Image:
        return self._planes[scale][plane].crop(box)
