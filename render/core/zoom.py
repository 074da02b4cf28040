"""Which part of a sheet a picture shows."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from render.core.marks import Box, Point
from render.core.sheet import CLOSE_UP, Sheet
from render.core.tokens import label_width

_NARROWEST = 500
_STEP = 100  # few widths, so that zoomed views share their banners' sprites


class Window(NamedTuple):
    """In the sheet's coordinates. It may run past the left or right edge, and so round the world."""

    left: int
    top: int
    width: int
    height: int
    scale: int = 1

    def shows(self, point: Point, margin: Point = (0, 0)) -> bool:
        (x, y) = point
        (dx, dy) = margin
        return dx <= x - self.left <= self.width - dx and dy <= y - self.top <= self.height - dy


def whole(sheet: Sheet) -> Window:
    width, height = sheet.layout.size
    return Window(0, 0, width, height + sheet.layout.key_height)


def around(
    sheet: Sheet, inside: Sequence[str], beside: Iterable[str] = (), also: Iterable[Box] = ()
) -> Window:
    """A close-up of all of the zones `inside`, and of the tokens and names of those `beside` them.

    It takes in the boxes `also`, such as a region's plate.
    """
    zones = sheet.layout.zones
    (sheet_width, sheet_height) = sheet.layout.size
    centre = zones[inside[0]].token_at
    boxes = list(also)
    for name in (*inside, *beside):
        zone = zones[name]
        half = zone.label_size * label_width(zone.label) / 2
        spots = [(zone.token_at, 56.0, 56), (zone.counter_at, 46, 30), (zone.label_at, half + 14, 36)]
        needed = [(x - dx, y - dy, x + dx, y + dy) for (x, y), dx, dy in spots]
        if name in inside:
            needed.append((zone.box[0] - 16, zone.box[1] - 16, zone.box[2] + 16, zone.box[3] + 16))
        shift = sheet.beside(zone.token_at, centre)[0] - zone.token_at[0]
        boxes += [(left + shift, top, right + shift, bottom) for left, top, right, bottom in needed]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    across = _STEP * math.ceil(max(right - left, 0.9 * (bottom - top), _NARROWEST) / _STEP)
    across = min(across, sheet_width)
    down = min(sheet_height, math.ceil(max(bottom - top, 0.6 * across)))
    y = min(max(0, round((top + bottom - down) / 2)), sheet_height - down)
    x = round((left + right - across) / 2)
    if not sheet.layout.wraps or (left >= 0 and right <= sheet_width):
        x = min(max(0, x), sheet_width - across)
    return Window(x, y, across, down, CLOSE_UP)
