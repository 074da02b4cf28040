"""A view as plain data, which a browser paints over the board's backdrop."""

import math
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from render.core import zoom
from render.core.marks import Point, bounds
from render.core.sheet import Sheet
from render.core.sprites import Design
from render.core.surface import Surface
from render.core.vectors import paints


class Piece(Struct, frozen=True, array_like=True):
    design: int
    """Its index in the scene's designs."""
    x: float
    y: float
    size: float
    reach: int
    """No part of it is farther than this from x and y, across or down."""


class Draft(Struct, frozen=True):
    """An arrow of the viewer's own, for a move that is not yet made."""

    number: int
    """Its place among the viewer's drafted moves or planned arrows, from 1."""
    path: tuple[str, ...]
    at: Point
    """A spot on it, to tap."""


class Side(Struct, frozen=True):
    colour: str
    shape: str
    """An SVG path about the origin, some 60 wide."""
    grow: float
    team: str


class Scene(Struct, frozen=True):
    backdrop: str
    """The id of the backdrop that it goes over."""
    fills: dict[str, str]
    """A place that is left out is sea."""
    hatched: list[str]
    designs: list[Raw]
    """Each is a list of `Paint`s, as JSON."""
    pieces: list[Piece]
    close_pieces: list[Piece] | None
    """What takes their place when the board is seen from near, if anything does."""
    drafts: list[Draft]
    contents: dict[str, str]
    """What is in each place, in words."""
    summary: list[str]
    """The whole position, in sentences."""
    sides: dict[str, Side]
    """By seat."""


class Recorder(Surface):
    """Keeps what is put on it, in order."""

    has_cards = False

    def __init__(self, sheet: Sheet, fills: Mapping[str, str]) -> None:
        self.sheet = sheet
        self.window = zoom.whole(sheet)
        self.fills = dict(fills)
        self.hatched: list[str] = []
        self.puts: list[tuple[Point, Design, tuple[Hashable, ...], float]] = []

    def put(self, at: Point, design: Design, *arguments: Hashable, size: float = 1) -> None:
        self.puts.append((at, design, arguments, size))

    def hatch(self, zone: str) -> None:
        self.hatched.append(zone)

    def outline(self, zone: str) -> None:
        """A page outlines whichever place its reader picks, so a scene outlines none."""


class Sketch(NamedTuple):
    """What a painter makes of a view, for a scene."""

    drawn: Recorder
    contents: dict[str, str]
    summary: Iterable[str]
    drafts: Iterable[Draft] = ()
    close: Recorder | None = None


class Designs:
    """Numbers each design that a scene uses, so that it is sent once however often it is put."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Design, tuple[Hashable, ...]], int] = {}

    def pieces(self, recorder: Recorder) -> list[Piece]:
        found = []
        for (x, y), design, arguments, size in recorder.puts:
            number = self._numbers.setdefault((design, arguments), len(self._numbers))
            reach = math.ceil(size * _vectors(design, arguments).reach)
            found.append(Piece(number, round(x, 1), round(y, 1), round(size, 3), reach))
        return found

    def encoded(self) -> list[Raw]:
        return [_vectors(design, arguments).json for design, arguments in self._numbers]


class _Vectors(NamedTuple):
    json: Raw
    reach: float


@lru_cache(2048)
def _vectors(design: Design, arguments: tuple[Hashable, ...]) -> _Vectors:
    marks = list(design(*arguments))
    return _Vectors(Raw(msgspec.json.encode(paints(marks))), max(map(abs, bounds(marks))))
