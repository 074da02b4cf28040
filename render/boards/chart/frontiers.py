"""The signs on land: barriers between those that aren't neighbours, and arrows over one-way borders."""

import math

import numpy as np
from scipy import ndimage

from render.boards import raster
from render.boards.chart.page import Page, Stamp
from render.boards.raster import Plane
from render.core import signs
from render.core.marks import Point

_NARROW = 9  # half the width of a gap that might be taken for a border
_CROSS = 10.5
_SHORTEST_WALL = 18


def barriers(page: Page) -> Plane:
    """Crosses out each narrow gap between strangers, and gives the line down the middle of every such gap."""
    low, high, x, y = raster.edges(np.where(page.offshore <= _NARROW, page.closest, 0), corners=True)
    strangers = ~page.graph.joined[low, high]
    middle = np.zeros(page.land.shape, bool)
    middle[y[strangers], x[strangers]] = True
    lines, _ = ndimage.label(middle, np.ones((3, 3)))
    for number, box in enumerate(ndimage.find_objects(lines), 1):
        rows, columns = np.nonzero(lines[box] == number)
        spots = sorted(zip(columns + box[1].start, rows + box[0].start, strict=True))
        if np.ptp(rows) > np.ptp(columns):
            spots.sort(key=lambda spot: spot[1])
        crosses = _spaced(spots[2:-2]) if len(spots) >= _SHORTEST_WALL else [spots[len(spots) // 2]]
        page.stamps += [Stamp(at, signs.barrier) for at in crosses]
        for cross in crosses:
            page.take_disc(cross[0], cross[1], 5)
        page.signs.add(signs.BARRIER)
    return middle


def _spaced(spots: list[Point]) -> list[Point]:
    kept: list[Point] = []
    for spot in spots:
        if all(math.dist(spot, each) > _CROSS for each in kept[-12:]):
            kept.append(spot)
    return kept


def one_way_arrows(page: Page) -> None:
    low, high, xs, ys = raster.edges(page.land)
    size = max(0.8, min(1.3, 1.2 * page.size))
    for one, other in sorted(set(zip(low.tolist(), high.tolist(), strict=True))):
        if not (way := page.graph.way((one, other))):
            continue
        here = (low == one) & (high == other)
        middle = np.hypot(xs[here] - xs[here].mean(), ys[here] - ys[here].mean()).argmin()
        x = int(xs[here][middle])
        y = int(ys[here][middle])
        crop, distance = raster.square(x, y, 12, page.land)
        source, target = (
            np.argwhere((page.land[crop] == each) & (distance < 12)).mean(axis=0) for each in way
        )
        heading = round(math.degrees(math.atan2(*(target - source))) / 5) * 5
        page.stamps.append(Stamp((x, y), signs.one_way, (heading,), size))
        page.take_disc(x, y, 13 * size)
        page.signs.add(signs.ONE_WAY)
