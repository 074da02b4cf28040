"""The tables from which a board is built. Cuts, pins and ridges are in degrees; the rest is pixels."""

from pathlib import Path

import msgspec

from render.core.marks import Box, Point
from render.core.tokens import COUNTER_SIZE, LABEL_SIZE, TOKEN_RADIUS


class Claim(msgspec.Struct, array_like=True):
    """A zone takes what is still free of some countries or provinces, within an optional cut."""

    zone: str
    codes: str
    cut: list[Point] = []  # two corners of a box, or a polygon


class Landmass(msgspec.Struct, forbid_unknown_fields=True):
    """Zones that are warped as one piece: through pins (longitude, latitude, x, y), or into a box."""

    zones: list[str]
    pins: list[tuple[float, float, float, float]] = []
    box: Box | None = None
    speck: float = 0.6  # islands of fewer square degrees are left out


class Crossing(msgspec.Struct, array_like=True):
    """Where a sea link should land, if not at the shortest crossing."""

    ends: tuple[str, str]
    near: tuple[Point, Point]
    bend: float


class Sizes(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How much room a board's pieces need. A crowded board has smaller ones."""

    token: float = TOKEN_RADIUS
    name: float = LABEL_SIZE
    counter: Point = COUNTER_SIZE


USUAL = Sizes()


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    size: tuple[int, int]
    claims: list[Claim]
    landmasses: list[Landmass]
    sizes: Sizes = USUAL
    seas: dict[str, list[list[Point]]] = {}  # each sea zone's outlines; two, if it spans the date line
    fatten: dict[str, float] = {}
    archipelagos: list[str] = []
    crossings: list[Crossing] = []
    labels: dict[str, str] = {}
    places: dict[str, tuple[Point, Point]] = {}  # token and name, if not where there is most room
    spots: dict[str, Point] = {}
    ridges: list[list[Point]] = []


def read(path: Path) -> Recipe:
    return msgspec.toml.decode(path.read_bytes(), type=Recipe)
