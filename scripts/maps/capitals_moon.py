"""The Moon inset of the board of 2210: its territories, and the scenery on and round them."""

import random
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from render.core.marks import Mark, Point, cream, disc
from render.core.palette import INK, PURE
from scripts.maps.geometry import Coordinates, Zones, union
from scripts.maps.scenery import shade

Moon = tuple[float, float, float]  # its centre and radius


def _face(moon: Moon) -> BaseGeometry:
    return shapely.Point(moon[:2]).buffer(moon[2], 48)


def territories(moon: Moon, craters: dict[str, Point]) -> Zones:
    """Each territory is the ground nearest to its crater, with borders that wander a little."""

    def wander(at: Coordinates) -> Coordinates:
        for height, pitch in (3.4, 0.052), (1.2, 0.17):
            at = at + height * np.sin(pitch * (at[:, ::-1] + 0.4 * at))
        return at

    face = _face(moon)
    sites = translate(shapely.MultiPoint(list(craters.values())), *moon[:2])
    cells = shapely.get_parts(shapely.voronoi_polygons(sites, extend_to=face.buffer(20), ordered=True))
    return {
        name: shapely.transform(cell.segmentize(3), wander) & face
        for name, cell in zip(craters, cells, strict=True)
    }


def sky(moon: Moon, ashore: BaseGeometry) -> Iterator[Mark]:
    """Night lies round the Moon, so that nobody takes it for an island."""
    x, y, radius = moon
    night = shapely.box(-radius, y - radius - 24, x + radius + 18, y + 2 * radius) - ashore.buffer(18)
    night = night.buffer(-30).buffer(30)
    yield from shade(night, INK)
    yield from shade(night.boundary.buffer(1), PURE)
    chance = random.Random(2210)
    for _ in range(900):
        x, y = (moon[axis] + chance.uniform(-1.1, 1.1) * moon[2] for axis in (0, 1))
        if night.contains(shapely.Point(x, y)):
            yield cream(disc(x, y, chance.uniform(0.6, 1.5)), chance.uniform(0.3, 0.8))


def surface(moon: Moon, zones: Zones, taken: BaseGeometry) -> Iterator[Mark]:
    """Craters where nothing else is."""
    chance = random.Random(2210)
    room = union(zone.buffer(-5) for zone in zones.values()) - taken
    for attempt in range(2000):
        x, y = (moon[axis] + chance.uniform(-1, 1) * moon[2] for axis in (0, 1))
        radius = 17 - attempt / 160
        if room.contains(crater := shapely.Point(x, y).buffer(radius)):
            room -= crater.buffer(18)
            yield from shade(crater - translate(crater, radius / 4, radius / 3), PURE - 2)
            yield from shade(translate(crater, 1.4, 1.8) - crater, PURE + 3)
