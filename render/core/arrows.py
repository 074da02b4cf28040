"""Lines across the map: dots are sea links, arrows are attacks, dashes are missiles."""

import math
from collections.abc import Sequence
from functools import lru_cache

from render.core.marks import Mark, Point, Shape, along, arc, cream, curve, disc, ink, length, line
from render.core.sheet import Sheet
from render.core.surface import Surface
from render.core.tokens import LABEL_LEADING, label_width

_HEAD = Shape(((-4, -16), (24, 0), (-4, 16), (-1, 0)))
_FLANK = ((17, 0), (13, 3.2), (7, 5), (0, 5), (-4, 4.4), (-9, 9.5), (-15, 10), (-11, 3), (-17, 0))
ROCKET = Shape((*_FLANK, *((x, -y) for x, y in _FLANK[-2:0:-1])))
_BURST = Shape(tuple(arc(33 if n % 2 else 54, 18 * n, 18 * n)[0] for n in range(20)))
_DASH_EVERY = 24
CELL = 10


def sea_link(path: Sequence[Point]) -> list[Mark]:
    span = length(path)
    steps = max(2, round(span / 12))
    dots = [disc(*along(path, span * step / steps)[:2], 3.1) for step in range(1, steps)]
    ports = [disc(*end, 4.6) for end in (path[0], path[-1])]
    return [ink(line(path, 9), 0.7), *(ink(port.grown(2.4)) for port in ports), *map(cream, dots + ports)]


def arrow(path: Sequence[Point], solid: bool, size: float = 1) -> list[Mark]:
    """A tapering arrow: cream if `solid`, else dark with a cream edge."""
    shaft = max(1, length(path) - 24 * size)
    steps = 3 + int(shaft / 40)
    ribs = [
        Shape(((0, -half), (0, half))).placed(x, y, size, heading).points
        for step in range(steps + 1)
        for half, (x, y, heading) in [(2.2 + 4.8 * step / steps, along(path, shaft * step / steps))]
    ]
    x, y, heading = along(path, shaft)
    head = _HEAD.placed(x, y, size, heading).points[:3]
    body = Shape((*(left for left, _ in ribs), *head, *(right for _, right in reversed(ribs))))
    if solid:
        return [ink(body.grown(2.6)), cream(body)]
    return [ink(body.grown(3.4)), cream(body.grown(2)), ink(body)]


def _outlined(shape: Shape, rim: float = 2.4) -> list[Mark]:
    return [ink(shape.grown(rim)), cream(shape)]


def dash(heading: int, width: float) -> list[Mark]:
    return _outlined(line(((-5, 0), (5, 0)), width).placed(0, 0, 1, heading))


def rocket(heading: int, size: float) -> list[Mark]:
    return [*_outlined(ROCKET.placed(0, 0, size, heading)), ink(disc(6, 0, 2).placed(0, 0, size, heading))]


def burst(size: float = 1) -> list[Mark]:
    """A missile that struck. It goes behind its target's token, so there is no doubt where it fell."""
    return [*_outlined(_BURST.placed(0, 0, size)), ink(disc(0, 0, 18 * size))]


def cross(size: float = 1) -> list[Mark]:
    """A missile that was shot down."""
    bars = [line(((-11, 0), (11, 0)), 6).placed(0, 0, size, turn) for turn in (45, -45)]
    return [*_outlined(disc(0, 0, 19 * size)), ink(disc(0, 0, 16 * size)), *map(cream, bars)]


def reticle() -> list[Mark]:
    """Sights round a token that is under fire."""
    quarters = [line(arc(47, turn + 14, turn + 76), 6) for turn in range(0, 360, 90)]
    hairs = [line(((39, 0), (58, 0)), 5).placed(0, 0, 1, turn) for turn in range(0, 360, 90)]
    return [*(ink(part.grown(2.4)) for part in quarters + hairs), *map(cream, quarters + hairs)]


def trajectory(start: Point, end: Point) -> list[Point]:
    """A lob that stays on the sheet. A missile fired at its own silo goes up and comes round."""
    span = math.dist(start, end)
    if span < 1:
        up = 1 if end[1] > 120 else -1
        return [(end[0] + x + 44, end[1] + up * (y - 44)) for x, y in arc(62, 135, 495)]
    upwards = 1 if start[0] < end[0] else -1
    paths = (curve(start, end, upwards * bend * (2.6 if span < 190 else 1)) for bend in (0.3, 0.15, -0.2))
    return next((path for path in paths if min(y for _, y in path) > 14), curve(start, end, 0))


@lru_cache(8)
def lettered(sheet: Sheet) -> set[Point]:
    """The cells of a coarse grid that hold names, which dashes leave readable."""
    return {
        ((zone.label_at[0] + dx) // CELL, (zone.label_at[1] + dy) // CELL)
        for zone in sheet.layout.zones.values()
        for half in [round(zone.label_size * label_width(zone.label) / 2)]
        for dx in range(-half, half + CELL, CELL)
        for dy in range(-CELL, 2 * CELL + LABEL_LEADING * zone.label.count("\n"), CELL)
    }


def trace(canvas: Surface, path: Sequence[Point], short_by: float, width: float) -> tuple[Point, int]:
    """Dashes a path, and gives the place and heading `short_by` from its end, for the missile itself.

    There are too many flights to keep each as a sprite, so they are stamped from small pieces.
    """
    end = max(length(path) - short_by, length(path) / 2)
    for distance in range(round(end) - _DASH_EVERY, 30, -_DASH_EVERY):
        x, y, heading = along(path, distance)
        if (x % canvas.sheet.layout.size[0] // CELL, y // CELL) not in lettered(canvas.sheet):
            canvas.put((x, y), dash, 10 * round(heading / 10) % 180, width)
    x, y, heading = along(path, end)
    return (x, y), 5 * round(heading / 5)
