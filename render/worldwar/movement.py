"""Arrows for moves: the mover's draft if there is one, or else those of the last two turns."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from engine.core.view import View
from engine.worldwar.board import Space
from engine.worldwar.units import BOMBER
from engine.worldwar.view import VisibleWorld
from render.core.arrows import rocket
from render.core.marks import Mark, Point, Shape, along, cream, curve, enamel, ink, length, line, placed
from render.core.palette import BRASS, CREAM, PURE
from render.core.scene import Draft
from render.core.surface import Surface
from render.core.zoom import Window
from render.worldwar.icons import miniature, trefoil
from render.worldwar.plates import plate_size
from render.worldwar.sheet import SHEET

_ARROW = Shape(((-17, -2), (4, -4.6), (2, -10.5), (18, 0), (2, 10.5), (4, 4.6), (-17, 2)))
_HEAD = Shape(((-7, -8), (8, 0), (-7, 8), (-4, 0)))
_MISSIONS = "raid", "rocket", "nuclear"
_DASH_EVERY = 13
_CLEAR = 28, 26
_CELL = 6
_SHARES = 0.2, 0.3, 0.4, 0.5, 0.6, 0.7  # of a flight, where it may be tapped


class Move(NamedTuple):
    kind: str
    path: tuple[Space, ...]
    draft: bool


def moves(view: View[VisibleWorld]) -> list[Move]:
    """Plain moves first, so that attacks are drawn over them."""
    found = [Move(arrow.kind, arrow.path, True) for arrow in view.visible.draft]
    found = found or [
        Move(trail.kind, (trail.source, trail.target), False)
        for trail in view.trails
        if trail.source != trail.target
    ]
    return sorted(dict.fromkeys(found), key=lambda move: (move.kind != "move", move.kind in _MISSIONS))


def _painted(shape: Shape, hostile: bool, draft: bool) -> list[Mark]:
    """An attack is solid and a plain move is hollow. Drafts are gold."""
    rim = shape if hostile else shape.grown(1.2)
    marks = enamel(rim, BRASS, PURE + 1, 1.8) if draft else [ink(rim.grown(1.8)), cream(rim)]
    return marks if hostile else [*marks, ink(shape)]


def step(heading: int, hostile: bool, draft: bool) -> list[Mark]:
    return _painted(_ARROW.placed(0, 0, 1 if hostile else 0.85, heading), hostile, draft)


def _head(heading: int, hostile: bool, draft: bool) -> list[Mark]:
    return _painted(_HEAD.placed(0, 0, 1.15 if hostile else 0.9, heading), hostile, draft)


def _dash(heading: int, hostile: bool, draft: bool) -> list[Mark]:
    stroke = line(((-2.6, 0), (2.6, 0)), 3.2) if hostile else line(((-0.2, 0), (0.2, 0)), 2.8)
    return _painted(stroke.placed(0, 0, 1, heading), True, draft)


def mission(kind: str) -> list[Mark]:
    if kind == "nuclear":
        return trefoil(13)
    return rocket(-65, 0.75) if kind == "rocket" else placed(miniature(BOMBER, None, CREAM), 0, 0, 0.95)


def _flight(source: Space, target: Space) -> list[Point]:
    zones = SHEET.layout.zones
    end = zones[target].token_at
    start = SHEET.beside(zones[source].token_at, end)
    return curve(start, end, 0.2 if start[0] < end[0] else -0.2, 12)


def _is_shown(window: Window, path: Sequence[Point]) -> bool:
    middle = window.left + window.width / 2, 0
    return any(window.shows(SHEET.beside(point, middle), (-100, -100)) for point in path)


def _landfall(path: Sequence[Point], pieces: Sequence[Point]) -> float:
    """How far along a path its head can be drawn before it meets the name or pieces at its end."""
    span = round(length(path))
    for distance in range(max(span // 2, span - 130), span, 4):
        x, y, _ = along(path, distance)
        if any(abs(x - u) < _CLEAR[0] and abs(y - v) < _CLEAR[1] for u, v in pieces):
            return distance
    return span


@cache
def _lettered() -> set[Point]:
    """The cells of a coarse grid that hold names, which dashes leave readable."""
    return {
        ((zone.label_at[0] + dx) // _CELL, (zone.label_at[1] + dy) // _CELL)
        for name, zone in SHEET.layout.zones.items()
        for across, down in [(round(side / 2) for side in plate_size(name, zone.label))]
        for dx in range(-across, across + _CELL, _CELL)
        for dy in range(-down, down + _CELL, _CELL)
    }


def _is_clear(spot: Point) -> bool:
    """Whether a mission's sign would leave the names readable."""
    x, y = spot
    corners = ((x + dx, y + dy) for dx in (-10, 10) for dy in (-10, 0, 10))
    return _lettered().isdisjoint((u % SHEET.layout.size[0] // _CELL, v // _CELL) for u, v in corners)


def _legs(every: Sequence[Move]) -> Iterator[Move]:
    for move in every:
        yield from (move._replace(path=leg) for leg in pairwise(move.path) if leg[0] != leg[1])


def drafts(view: View[VisibleWorld]) -> Iterator[Draft]:
    """Each drafted move, with a spot on the last leg of its arrow. On a long one it is clear of the rest."""
    taken = [spot for zone in SHEET.layout.zones.values() for spot in (zone.token_at, zone.label_at)]
    for number, arrow in enumerate(view.visible.draft, 1):
        spots = [SHEET.layout.zones[arrow.path[-1]].counter_at]
        for kind, (source, target), _ in _legs([Move(arrow.kind, arrow.path, True)]):
            crossing = _crossing(kind, source, target)
            course = crossing or _flight(source, target)
            spots = [along(course, share * length(course))[:2] for share in ((0.5,) if crossing else _SHARES)]
        x, y = max(spots, key=lambda spot: min(math.dist(spot, other) for other in taken))
        taken.append((x, y))
        yield Draft(number, arrow.path, (round(x), round(y)))


def _crossing(kind: str, source: Space, target: Space) -> Sequence[Point] | None:
    """Where a step crosses its border. A mission is flown, however short."""
    return None if kind in _MISSIONS else SHEET.layout.routes[source].get(target)


def draw(canvas: Surface, every: Sequence[Move], footprint: Callable[[Space], Sequence[Point]]) -> None:
    """A step over a border is a short arrow there. Anything longer is dashed, up to the target's pieces."""
    for kind, (source, target), draft in dict.fromkeys(_legs(every)):
        hostile = kind != "move"
        if crossing := _crossing(kind, source, target):
            (x, y), (u, v) = crossing
            heading = 20 * round(math.degrees(math.atan2(v - y, u - x)) / 20)
            canvas.put(((x + u) / 2, (y + v) / 2), step, heading, hostile, draft)
            continue
        path = _flight(source, target)
        if not _is_shown(canvas.window, path):
            continue
        end = _landfall(path, [*footprint(target), SHEET.layout.zones[target].label_at])
        for distance in range(round(end) - _DASH_EVERY, 20, -_DASH_EVERY):
            x, y, turn = along(path, distance)
            if (x % SHEET.layout.size[0] // _CELL, y // _CELL) not in _lettered():
                canvas.put((x, y), _dash, 15 * round(turn / 15) % 180 * hostile, hostile, draft)
        x, y, turn = along(path, end)
        canvas.put((x, y), _head, 15 * round(turn / 15), hostile, draft)
        if kind in _MISSIONS:
            spots = [along(path, max(end - back, end / 2))[:2] for back in range(30, 130, 10)]
            canvas.put(next(filter(_is_clear, spots), spots[0]), mission, kind)
