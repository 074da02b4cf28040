"""Room for every token and name on a crowded board, with no name across a border."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from render.core.marks import Point
from render.core.sheet import Link
from scripts.maps.geometry import Zones, polygons, union
from scripts.maps.place import label_box, roomiest, token_area
from scripts.maps.recipe import Recipe

_REACH = 150
_AT_SEA = 60  # how much further a name may go to stay on its own land


def places(
    zones: Zones, recipe: Recipe, links: Sequence[Link], plates: Sequence[BaseGeometry]
) -> dict[str, tuple[Point, Point]]:
    """The recipe's own places, then each name under its token if it fits, and else as near as it does."""
    sizes = recipe.sizes
    labels = {name: recipe.labels.get(name, name) for name in zones}
    found = dict(recipe.places)
    lanes = union([*(LineString(link.path).buffer(7) for link in links), *plates])
    cramped = {}
    for name in (name for name in zones if name not in found):
        room = zones[name] - lanes
        token_at, label_at = roomiest(room, labels[name], sizes)
        fits = room.buffer(-1).contains(label_box(labels[name], label_at, sizes))
        if fits and room.buffer(-0.55 * sizes.token).contains(shapely.Point(token_at)):
            found[name] = token_at, label_at
        else:
            (x, y) = shapely.maximum_inscribed_circle(shapely.MultiPolygon(polygons(room)), 1).coords[0]
            cramped[name] = round(x), round(y)
    tokens = [*cramped.values(), *(token_at for token_at, _ in found.values())]
    taken = lanes | union(token_area(at, sizes).buffer(1) for at in tokens)
    taken |= union(label_box(labels[name], at, sizes).buffer(4) for name, (_, at) in found.items())
    water = shapely.box(0, 0, *recipe.size).buffer(-8) - union(zones.values()).buffer(5)
    for name, token_at in cramped.items():
        box = label_box(labels[name], (0, 0), sizes)
        label_at = _nearest(token_at, box, zones[name].buffer(-1) - taken, water - taken)
        taken |= label_box(labels[name], label_at, sizes).buffer(4)
        found[name] = token_at, label_at
    return found


def _nearest(token_at: Point, box: BaseGeometry, ashore: BaseGeometry, at_sea: BaseGeometry) -> Point:
    steps = np.arange(-_REACH, _REACH + 1, 4)
    offsets = np.dstack(np.meshgrid(steps, steps)).reshape(-1, 2)
    spots = offsets + token_at
    boxes = shapely.box(*(np.tile(spots, 2) + box.bounds).T)
    shapely.prepare([ashore, at_sea])
    cost = np.select([shapely.contains(ashore, boxes), shapely.contains(at_sea, boxes)], [0, _AT_SEA], 1000)
    (x, y) = spots[(cost + np.hypot(0.8 * offsets[:, 0], offsets[:, 1] - 6)).argmin()].tolist()
    return x, y
