"""The backdrop of a baked sheet, whose shapes exist only as pixels: they are traced back into curves."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

import msgspec
import numpy as np
from scipy import ndimage

from render.boards.chart.page import Stamp
from render.boards.raster import Plane
from render.core import backdrop, signs
from render.core.marks import Point, disc, ink, placed, slab
from render.core.packed import PackedSheet
from render.core.palette import CREAM, INK, PURE, SEA
from render.core.sheet import CLOSE_UP, LAYER, Sheet
from render.core.vectors import Paint, paints, path

_DEEP = 4
_DEPTHS = ((92, 5), (64, 6), (44, 7))  # distance from the coast, and the sea's tone
_SHALLOWS = ((25, 3), (12.5, 5), (5.5, 15))  # the same, in the continent's tint
_SMOOTHING = 3  # in steps along an edge, each of which is half a pixel of the sheet
_FINE = 6  # steps for each point that is kept
_ROUGH = 5  # of those points, for each that a wide band needs
# For each heading, clockwise from east: its step, and the pixel ahead and to the right of a corner.
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_RIGHT = ((0, 0), (-1, 0), (-1, -1), (0, -1))


class Ring(NamedTuple):
    points: list[Point]
    beyond: list[int]
    """The zone across the edge at each point, or 0 for water."""


def kept(stamps: Iterable[Stamp]) -> bytes:
    """What a sheet must keep besides its planes, since lettering can't be traced."""
    walls = []
    marks = []
    for stamp in stamps:
        marks += placed(stamp.design(*stamp.arguments), *stamp.at, stamp.size)
        if stamp.design is signs.barrier:
            walls.append(ink(disc(*stamp.at, 8)))
    return zlib.compress(msgspec.json.encode(paints(walls + marks, digits=1)))


def traced(sheet: PackedSheet) -> bytes:
    """In the manner of `painting`, under the names, links and signs that were stamped on the sheet."""
    layout = sheet.layout
    land = np.pad(_land(sheet), 1)
    boxes = ndimage.find_objects(land)
    names = layout.regions
    rings = {names[number]: list(_rings(land, number, box)) for number, box in enumerate(boxes, 1)}
    outlines = {name: path(ring.points for ring in own) for name, own in rings.items()}
    width, height = layout.size
    painted = [
        Paint(_DEEP, SEA, path=path([slab(0, 0, width, height).points])),
        *_waters(sheet, rings),
        *(Paint(INK, grow=2, path=outline) for outline in outlines.values()),
        *_ground(sheet, rings, outlines),
        Paint(INK, path=path([slab(0, height, width, height + layout.key_height).points])),
        *msgspec.json.decode(zlib.decompress(sheet.stamps) if sheet.stamps else b"[]", type=list[Paint]),
    ]
    return backdrop.encoded(layout, outlines, painted)


def _land(sheet: Sheet) -> Plane:
    """Each pixel's zone. A band where continents meet belongs to the zone that it lies on."""
    layout = sheet.layout
    numbers = {name: number for number, name in enumerate(layout.regions)}
    owners = [*range(len(layout.regions)), *(numbers[trim.zones[0]] * trim.ashore for trim in layout.trims)]
    width, height = (CLOSE_UP * side for side in layout.size)
    land = np.zeros((height, width), np.int16)
    for layer, plane in enumerate(layout.region_planes()):
        table = np.array([0, *owners[layer * LAYER + 1 :]], np.int16)
        land += table[np.asarray(sheet.crop(plane, CLOSE_UP, (0, 0, width, height)))]
    return land


def _rings(land: Plane, zone: int, box: tuple[slice, ...]) -> Iterator[Ring]:
    """Walks between the pixels, with the zone on the right."""
    rows, columns = (slice(span.start - 1, span.stop + 1) for span in box)
    part = land[rows, columns]
    inside = part == zone
    tops = {(x, y + 1) for y, x in np.argwhere(inside[1:] & ~inside[:-1]).tolist()}
    while tops:
        x, y = start = min(tops)
        heading = 0
        corners: list[Point] = []
        beyond = []
        while not corners or (x, y) != start or heading:
            if not heading:
                tops.discard((x, y))
            corners.append((x, y))
            beyond.append(part.item(y + _RIGHT[heading - 1][1], x + _RIGHT[heading - 1][0]))
            x += _STEPS[heading][0]
            y += _STEPS[heading][1]
            if not inside.item(y + _RIGHT[heading][1], x + _RIGHT[heading][0]):
                heading = (heading + 1) % 4
            elif inside.item(y + _RIGHT[heading - 1][1], x + _RIGHT[heading - 1][0]):
                heading = (heading - 1) % 4
        if len(corners) > 3 * _FINE:
            smooth = ndimage.gaussian_filter1d(np.array(corners, float), _SMOOTHING, axis=0, mode="wrap")
            points = (smooth[::_FINE] + np.array([columns.start - 1, rows.start - 1])) / CLOSE_UP
            yield Ring([(u, v) for u, v in points.tolist()], beyond[::_FINE])


def _stretches(rings: list[Ring], facing: set[int]) -> Iterator[list[Point]]:
    """The parts of a zone's edge that face any of these zones."""
    for ring in rings:
        points = [*ring.points, ring.points[0]]
        start = 0
        for faces, run in groupby(ring.beyond, facing.__contains__):
            end = start + len(list(run))
            if faces:
                yield points[start : end + 1]
            start = end


def _waters(sheet: Sheet, rings: dict[str, list[Ring]]) -> Iterator[Paint]:
    width, height = sheet.layout.size
    coasts = {name: list(_stretches(own, {0})) for name, own in rings.items()}
    rough = [[*coast[::_ROUGH], coast[-1]] for own in coasts.values() for coast in own]
    for reach, tone in _DEPTHS:
        yield Paint(tone, SEA, grow=reach, path=path(rough, closed=False, digits=0))
    graticule: list[list[Point]] = [[(x, 0), (x, height)] for x in range(62, width, 125)]
    graticule += [[(0, y), (width, y)] for y in range(20, height, 125)]
    yield Paint(CREAM, opacity=0.07, grow=0.25, path=path(graticule, closed=False))
    shores = [
        (trim.colour, path((coast for name in trim.zones for coast in coasts[name]), closed=False))
        for trim in sheet.layout.trims
        if not trim.ashore
    ]
    for band, tone in _SHALLOWS:
        yield from (Paint(tone, tint, grow=band, path=shore) for tint, shore in shores if shore)


def _ground(sheet: Sheet, rings: dict[str, list[Ring]], outlines: dict[str, str]) -> Iterator[Paint]:
    """Each zone, darker towards its edge, with a band of its continent's tint where it meets another."""
    layout = sheet.layout
    numbers = {name: number for number, name in enumerate(layout.regions)}
    for continent in (trim for trim in layout.trims if not trim.ashore):
        abroad = set(numbers.values()) - {0, *(numbers[name] for name in continent.zones)}
        for name in continent.zones:
            edge = outlines[name].replace("z", "")
            yield Paint(PURE, name, path=outlines[name])
            yield Paint(PURE - 2, name, grow=4.5, path=edge, within=name)
            yield Paint(INK, grow=1.3, path=edge)
            if seam := path(_stretches(rings[name], abroad), closed=False):
                yield Paint(INK, grow=6.6, path=seam, within=name)
                yield Paint(PURE + 1, continent.colour, grow=5.2, path=seam, within=name)
                yield Paint(CREAM, grow=1.4, path=seam)
