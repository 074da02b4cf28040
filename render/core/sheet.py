"""A board's baked art: where everything lies, and two planes of pixels at each scale."""

import math
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from PIL import Image

from render.core.marks import Box, Point
from render.core.tiles import TiledPlane, tiled

CLOSE_UP = 2  # the scale of the planes from which zoomed views are cut
LAYER = 255  # how many regions a region plane holds, besides the sea
BACKDROP = "backdrop.json"
SIGNS_HEIGHT = 58  # of the row of signs with which a key below the map begins


class Zone(msgspec.Struct, frozen=True):
    """A territory or sea zone: its outlines, and the spots for its name, its token and a counter."""

    label: str
    label_at: Point
    token_at: Point
    counter_at: Point
    box: Box
    outlines: tuple[tuple[Point, ...], ...]
    label_size: float = 1


class Link(msgspec.Struct, frozen=True):
    """A sea link. One that leaves by an edge runs on past it; one that isn't baked is some games' own."""

    ends: tuple[str, str]
    path: tuple[Point, ...]
    baked: bool = True


class Trim(msgspec.Struct, frozen=True):
    """A region in a continent's tint: its shallows, or one zone's edge where two continents meet."""

    colour: str
    zones: tuple[str, ...]
    ashore: bool = False


class Plate(msgspec.Struct, frozen=True):
    """Where a continent's bonus stands. One that stands in the key has its `letter` on the map."""

    label: str
    at: Point
    size: float = 1
    tint: str | None = None
    letter: str = ""


class Layout(msgspec.Struct, frozen=True):
    size: tuple[int, int]
    regions: tuple[str, ...]  # what each value in the region plane is: a zone's name, or a fixed colour
    zones: dict[str, Zone]
    links: tuple[Link, ...]
    routes: dict[str, dict[str, tuple[Point, ...]]]  # the course of an arrow to each neighbour
    spots: dict[str, Point]  # further places that the board's painter asks for by name
    wraps: bool = True
    piece_size: float = 1  # of tokens, counters and arrows
    trims: tuple[Trim, ...] = ()  # the regions that follow `regions`
    plates: dict[str, Plate] = {}
    key_height: int = 0  # of a key that is baked below the map, at 1×
    keyed: tuple[str, ...] = ()  # the zones whose label is a number
    listed: tuple[tuple[str, str], ...] = ()  # neighbours that only the key joins
    signs: tuple[str, ...] = ()  # the rarer signs that this sheet uses

    def region_planes(self) -> list[str]:
        """The nth holds the regions from n * LAYER + 1 on, and is 0 elsewhere."""
        layers = range(1, math.ceil((len(self.regions) + len(self.trims) - 1) / LAYER))
        return ["regions", *(f"regions{layer}" for layer in layers)]


class Planes(NamedTuple):
    regions: Image.Image
    tones: Image.Image


class Sheet:
    """The files that the map builder left in one folder, read when first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.id = str(folder)  # for caches, which must not keep a sheet alive

    @cached_property
    def layout(self) -> Layout:
        return msgspec.json.decode((self.folder / "layout.json").read_bytes(), type=Layout)

    def backdrop(self) -> bytes:
        """The same art as vectors: a `Scenery`, as JSON."""
        return (self.folder / BACKDROP).read_bytes()

    @cached_property
    def backdrop_id(self) -> str:
        return sha256(self.backdrop()).hexdigest()[:32]

    def planes(self, scale: int) -> Planes:
        """Both planes whole, for checking the art. They are shared: read them, and draw on copies."""
        return _planes(self.folder, scale)

    def crop(self, plane: str, scale: int, box: tuple[int, int, int, int]) -> Image.Image:
        """A box of one plane's pixels, which may run round the world."""
        return _tiled(plane_path(self.folder, plane, scale)).crop(box)

    def beside(self, point: Point, other: Point) -> Point:
        """`point`, moved once round the world if that brings it nearer to `other`."""
        width = self.layout.size[0]
        if not self.layout.wraps:
            return point
        return point[0] + width * round((other[0] - point[0]) / width), point[1]


def plane_path(folder: Path, plane: str, scale: int) -> Path:
    return folder / f"{plane}@{scale}x.png"


def _read(path: Path) -> Image.Image:
    with Image.open(path) as image:
        image.load()
        return image


@lru_cache(2)
def _planes(folder: Path, scale: int) -> Planes:
    return Planes(*(_read(plane_path(folder, plane, scale)) for plane in Planes._fields))


@lru_cache(16)
def _tiled(path: Path) -> TiledPlane:
    return tiled(_read(path))
