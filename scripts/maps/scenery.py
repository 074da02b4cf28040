"""The marks that never change: sea, relief, borders, links and names."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from render.core import ornaments
from render.core.arrows import sea_link
from render.core.marks import Mark, Point, Shape, along, cream, placed, slab
from render.core.palette import CREAM, INK, PURE
from render.core.sheet import Link, Zone
from render.core.tokens import LABEL_SIZE, label
from scripts.maps.geometry import Zones, figures, points, polygons, union
from scripts.maps.land import Land
from scripts.maps.place import label_box, token_area
from scripts.maps.recipe import USUAL, Sizes

_DEPTHS = ((74, 5), (48, 6), (29, 7), (16, 9), (8, 11))  # distance from the coast, and the sea's tone
_DEEP = 4


def shade(area: BaseGeometry, tone: int, opacity: float = 1, colour: str | None = None) -> list[Mark]:
    return [Mark(figure, tone, colour, opacity) for figure in figures(area)]


def sea(zones: Zones, size: tuple[int, int], *, wraps: bool = True) -> Iterator[Mark]:
    """Water that pales towards each coast, under a graticule."""
    width, height = size
    land = union(zones.values())
    rough = union(translate(land.simplify(2), turn) for turn in ((-width, 0, width) if wraps else (0,)))
    rough &= shapely.box(-120, -120, width + 120, height + 120)
    yield Mark(slab(0, 0, width, height), _DEEP)
    for reach, tone in _DEPTHS:
        yield from shade(rough.buffer(reach + 14).buffer(-14).simplify(0.2), tone)
    yield from (cream(slab(x, 0, x + 0.5, height), 0.07) for x in range(62, width, 125))
    yield from (cream(slab(0, y, width, y + 0.5), 0.07) for y in range(20, height, 125))
    yield from shade(translate(land.buffer(5, 4), 2, 5), INK, 0.55)


def sea_zones(seas: Zones) -> Iterator[Mark]:
    """Each sea zone as a region of its own, inside a pale line. Goes between `sea` and `ground`."""
    for name, zone in seas.items():
        yield from shade(zone.buffer(0.6), INK, 0, name)
    yield from shade(union(zone.boundary.buffer(1, 4) for zone in seas.values()), CREAM, 0.6)


def compass(at: Point) -> list[Mark]:
    return placed(ornaments.compass(), *at)


def archipelago(zone: BaseGeometry) -> Iterator[Mark]:
    """Shallows inside a line, round the islands that make one zone."""
    shelf = zone.buffer(75).buffer(-62)
    yield from shade(shelf, PURE)
    yield from shade(shelf.boundary.buffer(1.1), CREAM, 0.8)


def ground(zones: Zones) -> Iterator[Mark]:
    """Each zone as a region of its own, darker towards its edge."""
    yield from shade(union(zones.values()).buffer(2, 4), INK)
    for name, zone in zones.items():
        yield from shade(zone, PURE - 2, colour=name)
        yield from shade(zone.buffer(-4.5, 4), PURE - 1)
        yield from shade(zone.buffer(-10, 4), PURE)


def relief(land: Land, furnished: dict[str, Zone], sizes: Sizes = USUAL) -> Iterator[Mark]:
    """Rivers and mountains, clear of names and tokens."""
    names = union(label_box(zone.label, zone.label_at, sizes).buffer(5) for zone in furnished.values())
    yield from shade(union(river.buffer(0.6, 2) for river in land.rivers) - names, INK, 0.13)
    tokens = union(token_area(zone.token_at, sizes) for zone in furnished.values())
    room = union(zone.buffer(-4) for zone in land.zones.values()) - names - tokens
    chance = random.Random(1)
    lit, dark = ornaments.PEAK_FACES
    for ridge in land.ridges:
        for step in range(int(ridge.length / 9)):
            x, y, heading = along(points(ridge), 9 * step)
            aside = Shape(((0, (-1) ** step * chance.uniform(4, 9)),))
            (x, y) = aside.placed(x, y, 1, heading).points[0]
            size = chance.uniform(0.85, 1.35)
            faces = lit.placed(x, y, size), dark.placed(x, y, size)
            peak = shapely.MultiPoint(faces[0].points + faces[1].points).convex_hull
            if room.contains(peak):
                room -= peak.buffer(-1)
                yield from placed(ornaments.peak(), x, y, size)


def borders(zones: Zones, continents: Iterable[Iterable[str]]) -> Iterator[Mark]:
    """Ink between zones; cream along coasts, and in an ink casing where continents meet on land."""
    for zone in zones.values():
        yield from shade(zone.boundary.buffer(1.4, 4), INK)
    masses = [union(zones[name].buffer(0.3) for name in names) for names in continents]
    land = union(masses)
    yield from shade(land.buffer(3.8, 4) - land.buffer(1.7, 4), CREAM, 0.85)
    for one, other in combinations(masses, 2):
        seam = one.boundary & other.buffer(0.5)
        yield from shade(seam.buffer(5.8) & land, INK)
        yield from shade(seam.buffer(2.8), CREAM)


def links(every: Sequence[Link], world: int) -> Iterator[Mark]:
    for link in every:
        if link.baked:
            yield from sea_link(link.path)
            if turns := link.path[-1][0] // world:
                yield from placed(sea_link(link.path), -turns * world, 0)


def names(zones: Zones, furnished: dict[str, Zone], sizes: Sizes = USUAL) -> Iterator[Mark]:
    """Ink on land, cream at sea."""
    for name, zone in furnished.items():
        ashore = any(part.contains(shapely.Point(zone.label_at)) for part in polygons(zones[name]))
        yield from placed(label(zone.label, not ashore), *zone.label_at, sizes.name / LABEL_SIZE)
