"""Builds the board of 2210 from the classic continents: `python -m scripts.maps.capitals`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
import numpy as np
import shapely
from msgspec.structs import replace
from PIL import Image
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from engine.capitals.board import BORDERS, PLACES, REGIONS, TERRAIN, territories_of
from engine.classic.board import REGULAR
from render.capitals.drawing import SHEET
from render.capitals.pieces import CREST, FLANK
from render.core.marks import Box, Mark, Point, arc, slab
from render.core.palette import CREAM, INK, PURE, SEA
from render.core.sheet import Layout, Link, Zone, plane_path
from scripts.maps import capitals_moon, place, recipe, scenery
from scripts.maps.bake import bake
from scripts.maps.check import clutter, disagreements
from scripts.maps.earth import Earth
from scripts.maps.geometry import Coordinates, Zones, union
from scripts.maps.land import Land, survey

TOUCHING = [
    *((PLACES.resolve(one), PLACES.resolve(other)) for one, other in REGULAR.land_borders),
    *(pair for pair in BORDERS if TERRAIN[pair[0]] == "lunar"),
]
"""The borders that are drawn as borders. All the others are sea links."""
LINKED = [pair for pair in BORDERS if pair not in TOUCHING and pair[::-1] not in TOUCHING]

_TONES = 0, 4, 6, 8, 12, 14, 17, 22
_HERE = Path(__file__).parent
_COLONY = shapely.Polygon(np.array(arc(1, 0, 360))[::6] * (72, 66)).buffer(7)


class Tables(recipe.Recipe, kw_only=True):
    boxes: dict[str, Box]  # where each classic landmass goes, by the name of its first zone
    colonies: dict[str, Point]
    moon: capitals_moon.Moon
    craters: dict[str, Point]  # from the Moon's centre


def continents(classic: recipe.Recipe, boxes: dict[str, Box]) -> Land:
    """The classic landmasses under their new names, stretched and moved apart to leave room at sea."""
    old = survey(Earth(), classic, REGULAR.sea_links)
    new = Land({}, [], [])
    for landmass in classic.landmasses:
        extent = union(old.zones[name] for name in landmass.zones)
        box = boxes[landmass.zones[0]]
        for name in landmass.zones:
            new.zones[PLACES.resolve(name)] = _moved(old.zones[name], extent, box)
        ridges = (each for each in old.ridges if each.intersects(extent))
        new.ridges.extend(LineString(_moved(each, extent, box).coords) for each in ridges)
    return new


def _moved(shape: BaseGeometry, extent: BaseGeometry, box: Box) -> BaseGeometry:
    (low, high) = np.reshape(extent.bounds, (2, 2))
    (new_low, new_high) = np.reshape(box, (2, 2))

    def move(at: Coordinates) -> Coordinates:
        return np.asarray(new_low + (at - low) / (high - low) * (new_high - new_low))

    return shapely.transform(shape, move)


def crest_box(token: Point) -> BaseGeometry:
    """Where a capital or a station stands."""
    x, y = token[0] + CREST[0], token[1] + CREST[1]
    return shapely.box(x - 30, y - 18, x + 30, y + 14)


def crowding(layout: Layout) -> list[str]:
    """The usual clutter, and capitals or stations that would hide a name or a token."""
    return clutter(layout) + [
        f"the crest of {name} hides {other}"
        for name in territories_of("land")
        for other, zone in layout.zones.items()
        if crest_box(layout.zones[name].token_at).intersects(place.label_box(zone.label, zone.label_at))
        or (
            other != name
            and crest_box(layout.zones[name].token_at).intersects(place.token_area(zone.token_at))
        )
    ]


def _flanked(furnished: dict[str, Zone], zones: Zones, links: Sequence[Link]) -> dict[str, Zone]:
    """Commanders gather on the side of a token where they hide least. That is a zone's counter."""
    names = [place.label_box(zone.label, zone.label_at) for zone in furnished.values()]
    taken = union([*names, *(LineString(link.path).buffer(5) for link in links)])

    def flank(name: str) -> Point:
        x, y = furnished[name].token_at
        abroad = union(
            zone for other, zone in zones.items() if other != name and zone.distance(zones[name]) < 60
        )

        def cost(at: Point) -> float:
            box = place.counter_box(at)
            return 30 * (box & taken).area + (box & abroad).area + (box - zones[name]).area / 4

        return min((x + FLANK, y), (x - FLANK, y), key=cost)

    return {name: replace(zone, counter_at=flank(name)) for name, zone in furnished.items()}


def _sea(ashore: BaseGeometry, size: tuple[int, int]) -> Iterator[Mark]:
    """Plainer than the classic sea, as is the ground: each contour costs the picture about 10 KB."""
    yield Mark(slab(0, 0, *size), 4)
    for reach, tone in (34, 6), (13, 8):
        yield from scenery.shade(ashore.simplify(2).buffer(reach + 20).buffer(-20), tone)


def _ground(zones: Zones) -> Iterator[Mark]:
    yield from scenery.shade(union(zones.values()).buffer(2, 4), INK)
    for name, zone in zones.items():
        yield from scenery.shade(zone, PURE - 2, colour=name)
        yield from scenery.shade(zone.buffer(-9).buffer(3), PURE)


def _shelves(zones: Zones, ashore: BaseGeometry) -> Iterator[Mark]:
    """Shallows inside a line, round the colonies that make one region."""
    for region in REGIONS.values():
        if region.terrain == "water":
            shelf = union(zones[name] for name in region.territories).buffer(150).buffer(-135)
            shelf = (shelf - ashore.buffer(9)).buffer(-6).buffer(6)
            yield from scenery.shade(shelf, 8)
            yield from scenery.shade(shelf.boundary.buffer(1), CREAM, 0.6)


def _coarsen() -> None:
    """Anti-aliasing in fewer tones looks the same in the whole view, and makes its picture smaller."""
    nearest = [min(_TONES, key=lambda kept: abs(kept - tone)) for tone in range(256)]
    with Image.open(path := plane_path(SHEET.folder, "tones", 1)) as tones:
        tones.point(nearest).save(path)


def main() -> None:
    own = msgspec.toml.decode((_HERE / "capitals.toml").read_bytes())
    tables = msgspec.convert(own | {"claims": [], "landmasses": []}, Tables)
    land = continents(recipe.read(_HERE / "classic.toml"), tables.boxes)
    colonies: Zones = {name: shapely.affinity.translate(_COLONY, *at) for name, at in tables.colonies.items()}
    moon = capitals_moon.territories(tables.moon, tables.craters)
    zones = land.zones | colonies | moon
    ashore = union(land.zones.values())
    for name, (x, y) in tables.colonies.items():
        top = y - 16 - 8 * tables.labels.get(name, name).count("\n")
        tables.places[name] = (x, top), (x, top + 43)
    links = [place.link(zones, tables, ends) for ends in LINKED]
    furnished = _flanked(place.furnish(zones, tables, links), zones, links)
    routes = place.routes(furnished, BORDERS, tables.size)
    layout = Layout(tables.size, (SEA, *zones), furnished, tuple(links), routes, tables.spots)
    taken = union(
        place.token_area(zone.token_at) | place.label_box(zone.label, zone.label_at).buffer(4)
        for zone in map(furnished.__getitem__, moon)
    )
    marks = [
        *_sea(ashore, tables.size),
        *_shelves(zones, ashore),
        *capitals_moon.sky(tables.moon, ashore),
        *(mark for name in tables.archipelagos for mark in scenery.archipelago(zones[name])),
        *_ground(zones),
        *scenery.relief(land, furnished),
        *capitals_moon.surface(tables.moon, moon, taken),
        *scenery.borders(zones, [region.territories for region in REGIONS.values()]),
        *scenery.links(links, tables.size[0]),
        *scenery.names(zones, furnished),
    ]
    bake(SHEET.folder, layout, marks)
    _coarsen()
    if problems := disagreements(SHEET.planes(1).regions, layout, TOUCHING, LINKED) + crowding(layout):
        raise SystemExit("\n".join(problems))


if __name__ == "__main__":
    main()
