"""The course of an arrow from one token to another."""

import math

from render.core.arrows import CELL, lettered
from render.core.marks import Point, along, curve, length
from render.core.sheet import Sheet
from render.core.tokens import TOKEN_RADIUS, label_box

_BENDS = (0.14, -0.14, 0.35, -0.35, 0.6, -0.6, 0.95, -0.95)
_POINTS = 8


def crosses_name(sheet: Sheet, path: tuple[Point, ...], name: str) -> bool:
    zone = sheet.layout.zones[name]
    left, top, right, bottom = label_box(zone.label, zone.label_at, zone.label_size)
    spots = (along(path, distance) for distance in range(0, round(length(path)), CELL))
    return any(left - 10 < x < right + 10 and top - 8 < y < bottom + 8 for x, y, _ in spots)


def route(sheet: Sheet, source: str, target: str) -> tuple[Point, ...]:
    """A built sheet has them all. On a baked one, which may have thousands, the bow that hides least."""
    layout = sheet.layout
    if built := layout.routes.get(source, {}).get(target):
        return built
    start, end = (layout.zones[name].token_at for name in (source, target))
    if any({*link.ends} == {source, target} and link.path[-1][0] >= layout.size[0] for link in layout.links):
        end = end[0] + math.copysign(layout.size[0], start[0] - end[0]), end[1]
    clear = layout.piece_size * TOKEN_RADIUS
    names = lettered(sheet)

    def trimmed(bend: float) -> tuple[Point, ...]:
        course = curve(start, end, bend, _POINTS)
        span = max(clear, length(course) - 2 * clear - 3)
        spots = (along(course, clear + span * step / _POINTS) for step in range(_POINTS + 1))
        return tuple((round(x, 1), round(y, 1)) for x, y, _ in spots)

    def cost(path: tuple[Point, ...]) -> float:
        span = length(path)
        spots = (along(path, distance) for distance in range(0, round(span), CELL))
        hidden = sum((x // CELL, y // CELL) in names for x, y, _ in spots)
        outside = sum(not 0 < y < layout.size[1] for _, y in path)
        return span + 30 * hidden + 500 * outside + 3 * max(0, 1.6 * clear - span)

    return min(map(trimmed, _BENDS), key=cost)
