"""Finds room on the sheet for sea links, tokens, names, counters and arrows."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from shapely import LineString
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from render.core.marks import Point, curve
from render.core.sheet import Link, Zone
from render.core.tokens import LABEL_LEADING, LABEL_SIZE, label_width
from scripts.maps.geometry import Zones, lines, points, polygons, union
from scripts.maps.recipe import USUAL, Recipe, Sizes

_GRID = 3
_BENDS = [side * bend for bend in (0.12, 0.3, 0.5, 0.75, 1) for side in (1, -1)]


def link(zones: Zones, recipe: Recipe, ends: tuple[str, str], *, baked: bool = True) -> Link:
    """A sea link by the recipe's crossing, or the shortest; round the world if that is nearer."""
    crossing = next((each for each in recipe.crossings if set(each.ends) == set(ends)), None)
    ends = crossing.ends if crossing else ends
    here, there = (zones[name].buffer(-5) for name in ends)
    shift = _turn(here.centroid.x, there.centroid.x, recipe.size[0])
    if crossing:
        start = nearest_points(here, shapely.Point(crossing.near[0]))[0]
        end = translate(nearest_points(there, shapely.Point(crossing.near[1]))[0], shift)
    else:
        start, end = nearest_points(here, translate(there, shift))
    path = curve((start.x, start.y), (end.x, end.y), crossing.bend if crossing else 0.08)
    return Link(ends, points(LineString(path)), baked)


def _turn(here: float, there: float, world: int) -> int:
    return world * round((here - there) / world)


def label_box(label: str, at: Point, sizes: Sizes = USUAL) -> BaseGeometry:
    (x, y) = at
    scale = sizes.name / LABEL_SIZE
    half = scale * label_width(label) / 2
    drop = scale * (8 + LABEL_LEADING * label.count("\n"))
    return shapely.box(x - half, y - 8 * scale, x + half, y + drop)


def token_area(at: Point, sizes: Sizes = USUAL) -> BaseGeometry:
    return shapely.Point(at).buffer(sizes.token)


def counter_box(at: Point, sizes: Sizes = USUAL) -> BaseGeometry:
    (x, y) = at
    (across, down) = sizes.counter
    return shapely.box(x - across / 2, y - down / 2, x + across / 2, y + down / 2)


def roomiest(zone: BaseGeometry, label: str, sizes: Sizes = USUAL) -> tuple[Point, Point]:
    """Where a token, with the name beneath it, is farthest from the zone's edge."""
    left, top, right, bottom = map(int, zone.buffer(70).bounds)
    xs, ys = np.meshgrid(np.arange(left, right, _GRID), np.arange(top, bottom, _GRID))
    depth = shapely.distance(zone.simplify(1.5).boundary, shapely.points(xs, ys))
    depth = np.where(shapely.contains_xy(zone, xs, ys), depth, -depth)
    below = round(sizes.token + 0.52 * sizes.name)
    name = label_box(label, (0, below), sizes).segmentize(25)
    probes = points(shapely.Point(0, 0).buffer(sizes.token - 4, 2)) + points(name)
    shifted = [np.roll(depth, (-round(y / _GRID), -round(x / _GRID)), (0, 1)) for x, y in probes]
    best = (np.min(shifted, axis=0) + depth / 10).argmax()
    x, y = int(xs.flat[best]), int(ys.flat[best])
    return (x, y), (x, y + below)


def furnish(
    zones: Zones, recipe: Recipe, links: Sequence[Link], reserved: Iterable[BaseGeometry] = ()
) -> dict[str, Zone]:
    """Places every token and name, and then every counter where it hides least."""
    sizes = recipe.sizes
    labels = {name: recipe.labels.get(name, name) for name in zones}
    places = {
        name: recipe.places.get(name) or roomiest(zone, labels[name], sizes) for name, zone in zones.items()
    }
    names = union(label_box(labels[name], at, sizes).buffer(2) for name, (_, at) in places.items())
    taken = names | union([*(LineString(each.path).buffer(6) for each in links), *reserved])
    sheet = shapely.box(0, 0, *recipe.size)
    furnished = {}
    for name, zone in zones.items():
        token_at, label_at = places[name]
        others = union(token_area(at, sizes).buffer(12) for other, (at, _) in places.items() if other != name)
        abroad = union(shape for other, shape in zones.items() if other != name and shape.distance(zone) < 80)
        counter_at = _counter_spot(token_at, zone, abroad, taken | others | sheet.exterior.buffer(6), sizes)
        taken |= counter_box(counter_at, sizes).buffer(4)
        outlines = tuple(points(part.exterior.simplify(0.5)) for part in polygons(zone))
        left, top, right, bottom = map(round, zone.bounds)
        box = left, top, right, bottom
        furnished[name] = Zone(labels[name], label_at, token_at, counter_at, box, outlines)
    return furnished


def _counter_spot(
    token: Point, zone: BaseGeometry, abroad: BaseGeometry, taken: BaseGeometry, sizes: Sizes
) -> Point:
    reach = sizes.token + sizes.counter[0] / 2 - 6
    lift = sizes.token + sizes.counter[1] / 2 - 4
    beside = [(side * reach, rise) for side in (1, -1) for rise in (-14, 0, -26, 10)]
    above = [(aside, rise) for rise in (-lift, lift) for aside in (0, 22, -22, 40, -40)]

    def cost(option: tuple[int, Point]) -> float:
        rank = option[0]
        box = counter_box(option[1], sizes)
        return 30 * (box & taken).area + (box & abroad).area + (box - zone).area / 4 + 12 * rank

    return min(enumerate((token[0] + dx, token[1] + dy) for dx, dy in beside + above), key=cost)[1]


def routes(
    zones: dict[str, Zone], borders: Iterable[tuple[str, str]], size: tuple[int, int], sizes: Sizes = USUAL
) -> dict[str, dict[str, tuple[Point, ...]]]:
    """For each way across each border, the most direct arrow that hides little."""
    names = {name: label_box(zone.label, zone.label_at, sizes) for name, zone in zones.items()}
    tokens = union(token_area(zone.token_at, sizes) for zone in zones.values())
    counters = union(counter_box(zone.counter_at, sizes) for zone in zones.values())
    weighted = (
        (union(names.values()), 2),
        (tokens, 1.2),
        (counters, 0.3),
        (shapely.box(0, 0, *size).exterior.buffer(4), 2),
    )

    def route(source: str, target: str) -> tuple[Point, ...]:
        start = zones[source].token_at
        (x, y) = zones[target].token_at
        end = x + _turn(start[0], x, size[0]), y
        clear = (
            token_area(start, sizes)
            | token_area(end, sizes).buffer(5)
            | (names[source] | names[target]).buffer(3)
        )
        options = []
        for bend in _BENDS:
            course = LineString(curve(start, end, bend))
            path = max(lines(course - clear), key=lambda piece: piece.length, default=course)
            swath = path.buffer(11, cap_style="flat")
            hidden = sum(weight * (swath & things).area for things, weight in weighted)
            stubby = max(0, 52 - path.length)
            short_of_it = math.dist(path.coords[-1], end)
            options.append((hidden + 100 * stubby + 10 * short_of_it + 12 * course.length, bend, path))
        return points(min(options)[2].simplify(0.3))

    found: dict[str, dict[str, tuple[Point, ...]]] = {name: {} for name in zones}
    for one, other in sorted(borders):
        found[one][other] = route(one, other)
        found[other][one] = route(other, one)
    return found
