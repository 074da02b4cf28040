"""The part of a scene that never changes: the shapes of places, their names, links and scenery."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from render.core.marks import Box, Point
from render.core.sheet import Layout
from render.core.vectors import Paint


class Place(Struct, frozen=True):
    name: str
    outline: str
    """An SVG path."""
    at: Point
    """Where its token stands."""
    box: Box


class Scenery(Struct, frozen=True):
    size: tuple[int, int]
    """With any key that stands below the map."""
    wraps: bool
    piece_size: float
    places: list[Place]
    paints: list[Paint]


class Backdrop(NamedTuple):
    id: str
    """It changes if the content does, so the content can be cached for good."""
    json: bytes
    """A `Scenery`."""


def encoded(layout: Layout, outlines: dict[str, str], paints: list[Paint]) -> bytes:
    places = [Place(name, outlines[name], zone.token_at, zone.box) for name, zone in layout.zones.items()]
    width, height = layout.size
    size = width, height + layout.key_height
    return msgspec.json.encode(Scenery(size, layout.wraps, layout.piece_size, places, paints))
