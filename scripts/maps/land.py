"""From countries to zones on the sheet: claim, warp, generalise, partition."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, MultiLineString, Polygon
from shapely.geometry.base import BaseGeometry

from render.core.marks import Point
from scripts.maps.earth import Earth
from scripts.maps.geometry import Coordinates, Zones, lines, polygons, tidy, union
from scripts.maps.recipe import Claim, Landmass, Recipe

STRAIT = 19
_FATTEN = 1.5
_PIN_SLACK = 8

Warp = Callable[[Coordinates], Coordinates]


class Land(NamedTuple):
    zones: Zones
    rivers: list[LineString]
    ridges: list[LineString]


def survey(earth: Earth, recipe: Recipe, straits: Iterable[tuple[str, str]]) -> Land:
    """Runs every step, and keeps water open between each pair of zones in `straits`."""
    claimed = claim(earth, recipe.claims)
    land = Land({}, [], [])
    ridges = MultiLineString(recipe.ridges).segmentize(1)
    for landmass in recipe.landmasses:
        zones = {name: tidy(claimed[name], island=landmass.speck) for name in landmass.zones}
        extent = union(zones.values())
        to_sheet = warp(landmass, extent)
        seeds: Zones = {name: _warped(zone, to_sheet).buffer(0) for name, zone in zones.items()}
        gaps = [_warped(area, to_sheet).buffer(_FATTEN) for area in earth.unnamed if _adjoins(area, extent)]
        fattened = [seed.buffer(recipe.fatten.get(name, _FATTEN)) for name, seed in seeds.items()]
        land.zones.update(partition(generalise(union(fattened + gaps)), seeds))
        rivers = lines(_warped(earth.rivers & extent, to_sheet))
        land.rivers.extend(LineString(river.simplify(0.5).coords) for river in rivers if river.length > 28)
        land.ridges.extend(lines(_warped(ridges & extent, to_sheet)))
    for one, other in straits:
        carve(land.zones, one, other)
    return land._replace(zones={name: tidy(zone, island=150) for name, zone in land.zones.items()})


def _warped(shape: BaseGeometry, to_sheet: Warp) -> BaseGeometry:
    return shape if shape.is_empty else shapely.transform(shape.segmentize(0.5), to_sheet)


def _adjoins(area: BaseGeometry, extent: BaseGeometry) -> bool:
    return area.buffer(0.1).intersects(extent)


def claim(earth: Earth, claims: Iterable[Claim]) -> Zones:
    """The first claim to any land wins."""
    zones: Zones = {}
    taken: BaseGeometry = Polygon()
    for each in claims:
        area = union(earth.areas[code] for code in each.codes.split())
        area = union(polygons((area & _cutter(each.cut) if each.cut else area) - taken))
        taken |= area
        zones[each.zone] = area | zones.get(each.zone, Polygon())
    return zones


def _cutter(cut: list[Point]) -> BaseGeometry:
    if len(cut) == 2:
        return shapely.box(*cut[0], *cut[1])

    def wobble(at: Coordinates) -> Coordinates:
        """A ruled line looks false beside real borders."""
        for height, pitch in (0.42, 0.8), (0.17, 2.1):
            at = at + height * np.sin(pitch * (at[:, ::-1] + 0.4 * at + 1))
        return at

    return shapely.transform(Polygon(cut).segmentize(0.25), wobble).buffer(0)


def _miller(degrees: Coordinates) -> Coordinates:
    northing = 1.25 * np.log(np.tan(np.pi / 4 + 0.4 * np.radians(degrees[:, 1])))
    return np.column_stack([degrees[:, 0], -np.degrees(northing)])


def warp(landmass: Landmass, extent: BaseGeometry) -> Warp:
    """Miller's projection, then a fit to the box or a thin-plate spline through the pins."""
    outline = _miller(shapely.get_coordinates(extent))
    if landmass.box:
        low, high = np.reshape(landmass.box, (2, 2))
        return lambda at: low + (_miller(at) - outline.min(0)) / np.ptp(outline, axis=0) * (high - low)
    pins = np.array(landmass.pins)
    spline = _thin_plate(_miller(pins), pins[:, 2:])
    sample = outline[::10]
    east, south = (spline(sample + step) - spline(sample) for step in np.eye(2) / 100)
    if (east[:, 0] * south[:, 1] <= east[:, 1] * south[:, 0]).any():
        raise ValueError(f"The pins fold the landmass of {landmass.zones[0]} over itself.")
    return lambda at: spline(_miller(at)).round(4)  # unrounded, a ring's two ends can differ


def _thin_plate(sources: Coordinates, targets: Coordinates) -> Warp:
    def terms(at: Coordinates) -> Coordinates:
        reach = np.linalg.norm(at[:, None] - sources, axis=2)
        return np.column_stack([reach**2 * np.log(np.maximum(reach, 1e-9)), np.ones(len(at)), at])

    count = len(sources)
    system = np.zeros((count + 3, count + 3))
    system[:count] = terms(sources) + _PIN_SLACK * np.eye(count, count + 3)
    system[count:, :count] = system[:count, count:].T
    weights = np.linalg.solve(system, np.vstack([targets, np.zeros((3, 2))]))
    return lambda at: terms(at) @ weights


def generalise(land: BaseGeometry) -> BaseGeometry:
    """Closes fjords, rounds capes and drops specks."""
    return tidy(land.buffer(1.3).buffer(-2.8).buffer(1.5), island=200, lake=420).simplify(0.25)


def partition(land: BaseGeometry, seeds: Zones) -> Zones:
    """Gives each point of land to the nearest seed, which leaves no gaps, overlaps or slivers."""
    if len(seeds) == 1:
        return dict.fromkeys(seeds, land)
    outlines = [
        np.unique(shapely.get_coordinates(seed.buffer(-0.6).simplify(0.3).segmentize(2)).round(2), axis=0)
        for seed in seeds.values()
    ]
    sites = np.vstack(outlines)
    sites += np.random.default_rng(0).uniform(-0.01, 0.01, sites.shape)  # sites in line upset Voronoi
    diagram = shapely.voronoi_polygons(shapely.MultiPoint(sites), extend_to=land.envelope, ordered=True)
    groups = np.split(shapely.get_parts(diagram), np.cumsum([len(outline) for outline in outlines])[:-1])
    cells = shapely.coverage_simplify([shapely.coverage_union_all(group) for group in groups], 1.5)
    return {name: union(polygons(cell & land)) for name, cell in zip(seeds, cells, strict=True)}


def waters(recipe: Recipe, land: Zones) -> Zones:
    """Sea zones: each takes the water within its outlines that no earlier one has taken."""
    free = shapely.box(0, 0, *recipe.size) - union(land.values())
    seas: Zones = {}
    for name, outlines in recipe.seas.items():
        seas[name] = union(polygons(free & union(map(Polygon, outlines))))
        free -= seas[name]
    return seas


def carve(zones: Zones, one: str, other: str) -> None:
    """Widens the water between two zones to a strait that a link can be seen to cross."""
    if (lacking := STRAIT - zones[one].distance(zones[other])) > 0:
        zones[one] -= zones[other].buffer(STRAIT - lacking / 2)
        zones[other] -= zones[one].buffer(STRAIT)
