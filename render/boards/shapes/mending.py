"""Makes shapes tell the truth: neighbours meet along a clear border or not at all, and others keep apart."""

import numpy as np
from scipy import ndimage
from scipy.sparse import csgraph

from render.boards import raster
from render.boards.graph import Graph
from render.boards.raster import Plane
from render.core.tokens import TOKEN_RADIUS

BARRIER = 13  # pixels between shapes that may not touch
_STRAIT = 54  # between generated landmasses
_SHORT_BORDER = 20
_SMALLEST = 800  # pixels of a territory
_CROWDED = 0.6  # with pieces no larger, there is no land to spare for water
_SPECK = 220
_FULL_SIZE = 15_000  # the area for a token and name as large as the classic board's


def piece_size(land: Plane, count: int) -> float:
    area = np.percentile(raster.areas(land, count)[1:], 30)
    return round(20 * float(np.clip(np.sqrt(area / _FULL_SIZE), 0.55, 1.35))) / 20


def mend(land: Plane, graph: Graph, size: float, *, generated: bool) -> set[int]:
    """Traced shapes are parted by a barrier, and generated ones by water. Gives any that have no room."""
    if not generated:
        _fatten(land)
    _tidy(land)
    middles = _make_room(land, size)
    _lengthen_borders(land, graph, size)
    may_touch = graph.joined.copy()
    may_touch[0] = may_touch[:, 0] = True
    for one, other in graph.by_sea:
        may_touch[one, other] = may_touch[other, one] = False
    if generated and size > _CROWDED:
        _part(land, _on_one_shore(graph, may_touch), _STRAIT * size / 2, at_once=True)
        _part(land, may_touch, 15 * size, at_once=True)
    land[:] = raster.smoothed(land, 3.5 if generated else 1.6)[0]
    _tidy(land)
    for _ in range(5):
        for number in _too_small(land, graph) & middles.keys():
            raster.claim(land, number, middles, TOKEN_RADIUS * size + BARRIER)
        lengths = raster.contacts(land)
        for one, other in graph.borders:
            if lengths[one, other] < _SHORT_BORDER:
                may_touch[one, other] = may_touch[other, one] = False
        _part(land, may_touch, BARRIER / 2 + 0.5, at_once=True)
        _part(land, may_touch, BARRIER - 1, at_once=False)
        _tidy(land, annex=False)
        shortest = min(raster.contacts(land).values(), default=_SHORT_BORDER)
        if shortest >= _SHORT_BORDER - 4 and not _too_small(land, graph):
            break
    return _too_small(land, graph)


def _too_small(land: Plane, graph: Graph) -> set[int]:
    return set(np.flatnonzero(raster.areas(land, graph.count) < _SMALLEST).tolist()) - {0}


def _on_one_shore(graph: Graph, may_touch: Plane) -> Plane:
    """The pairs that need no strait: on one landmass, and with no sea link declared."""
    _, landmass = csgraph.connected_components(may_touch[1:, 1:], directed=False)
    pairs = np.ones_like(may_touch)
    pairs[1:, 1:] = landmass[:, None] == landmass
    return np.asarray(pairs & (may_touch | ~graph.joined))


def _fatten(land: Plane) -> None:
    """A spit or an isthmus would otherwise be all outline, and show no owner's colour."""
    thin = (land > 0) & (ndimage.maximum_filter(raster.blurred(land > 0, 4), 11) < 190)
    grown = ndimage.maximum_filter(land * thin, 9)
    np.copyto(land, grown, where=land == 0)


def _tidy(land: Plane, *, annex: bool = True) -> None:
    """Leaves each territory one mainland, and islands that touch nobody: they'd have no name to go by."""
    for number, crop in raster.crops(land, BARRIER + 2):
        here = land[crop]
        numbered, sizes = raster.pieces(here == number)
        if len(sizes) <= 2:
            continue
        outlying = (numbered > 0) & (numbered != sizes.argmax())
        distance, closest = raster.nearest(np.where(here == number, 0, here))
        shore = outlying & ~ndimage.minimum_filter(outlying, 3)
        inland = raster.areas(numbered[shore & (distance < 2)], len(sizes) - 1)
        enclosed = (inland > 0.4 * raster.areas(numbered[shore], len(sizes) - 1))[numbered] & outlying & annex
        here[outlying] = 0
        here[enclosed] = closest[enclosed]
        large = sizes.max() / 8
        islands, sizes = raster.pieces(outlying & ~enclosed & (distance > BARRIER + 5))
        at_home = raster.areas(islands[raster.distance_to(here == number) < distance], len(sizes) - 1) > 0
        here[(sizes > np.where(at_home, _SPECK, max(_SPECK, large)))[islands]] = number


def _make_room(land: Plane, size: float) -> dict[int, tuple[int, int]]:
    """Gives each territory's middle."""
    radius = TOKEN_RADIUS * size + 2
    middles = {}
    cramped = []
    for number, crop in raster.crops(land, 0):
        depth = raster.depth_in(land[crop] == number)
        middles[number] = raster.peak(depth, crop)
        if depth.max() < 0.85 * radius:
            cramped.append(number)
    for number in cramped:
        raster.claim(land, number, middles, radius)
    return middles


def _lengthen_borders(land: Plane, graph: Graph, size: float) -> None:
    """Where neighbours only meet at a corner, or just fail to, they share a disc there."""
    lengths = raster.contacts(land)
    boxes = dict(raster.crops(land, 16))
    radius = 12 + 8 * size
    done = np.zeros(land.shape, bool)
    short = [
        each for each in graph.by_land if lengths[each] < 1.5 * _SHORT_BORDER and boxes.keys() >= {*each}
    ]
    for one, other in sorted(short, key=lambda each: -lengths[each])[: 4 * graph.count]:
        if not (crop := raster.overlap(boxes[one], boxes[other])):
            continue
        first, second = (raster.distance_to(land[crop] == each) for each in (one, other))
        span = ndimage.uniform_filter(np.maximum(first, second), 5)
        x, y = raster.peak(-span, crop)
        if span.min() > (radius if graph.keeps_links else 9):
            continue
        crop, distance = raster.square(x, y, radius, land)
        disc = distance <= radius
        here = land[crop]
        at_sea = not lengths[one, other] and not graph.keeps_links and (here[disc] == 0).mean() > 0.3
        if not at_sea and not done[crop][disc].any():
            here[disc] = raster.nearest(np.where((here == one) | (here == other), here, 0))[1][disc]
            done[crop] |= disc


def _part(land: Plane, may_touch: Plane, reach: float, *, at_once: bool) -> None:
    """Takes from each territory what lies near one that it may not touch. `at_once`, both sides give way."""
    before = land.copy() if at_once else land
    for number, crop in raster.crops(land, int(reach) + 2):
        own = before[crop] == number
        strangers = ~may_touch[number][before[crop]]
        if strangers.any() and (ndimage.maximum_filter(own, 2 * int(reach) + 1) & strangers).any():
            land[crop][own & (raster.distance_to(strangers) <= reach)] = 0
