"""A missile's course, and the place on it where no token or counter hides the missile."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from render.classic.scene import Fate, Missile, Scene
from render.core import arrows
from render.core.marks import Point, along, curve, length
from render.core.sheet import Sheet
from render.core.tokens import COUNTER_SIZE, TOKEN_RADIUS, label_width

Disc = tuple[Point, float]

_BODIES: dict[Fate, tuple[tuple[int, int], ...]] = {
    "flying": ((-28, 20), (-6, 13), (12, 13), (30, 10)),
    "shot down": ((0, 19),),
}
"""Discs that cover each mark: how far ahead of its middle they lie, and their radius."""
_SHORT_BY: tuple[float, ...] = (100, 115, 130, 85, 145, 160)
_OTHER_BENDS = (0.15, 0.45, 0.0, -0.2, 0.6, -0.4, 0.9, -0.7)
_BEHIND = 72
_IMPACT = 24
_NEAR = 340
_MARGIN = 14
_LETTERS = 10
_CORNERS = 11


class Flight(NamedTuple):
    path: Sequence[Point]
    short_by: float
    """How far from the path's end the missile is."""


def clear_flight(sheet: Sheet, scene: Scene, missile: Missile) -> Flight:
    """The usual lob if the missile shows there, or else the nearest thing to it."""
    silo, target = (sheet.layout.zones[name].token_at for name in (missile.source, missile.target))
    courses = _courses(sheet, sheet.beside(silo, target), target)
    size = sheet.layout.piece_size
    stops = tuple(size * each for each in _SHORT_BY)
    salvo = (missile._replace(fate=fate) for fate in _BODIES)
    if (leader := next((each for each in salvo if each in scene.missiles), missile)) != missile:
        # Missiles on one route share their dashes, and one that is shot down falls in behind.
        ahead = clear_flight(sheet, scene, leader)
        courses = iter([ahead.path])
        stops = tuple(ahead.short_by + size * (_BEHIND + more) for more in (0, 20, 40, 60))
    if missile.fate == "struck":
        return Flight(next(courses), _IMPACT)
    pieces = [*_pieces_near(sheet, scene, target), *_name(sheet, missile.target)]
    tried = []
    for flight in (Flight(path, short_by) for path in courses for short_by in stops):
        if not (depth := _hidden(flight, missile.fate, pieces, size)):
            return flight
        tried.append((depth, flight))
    return min(tried, key=lambda each: each[0])[1]


def _courses(sheet: Sheet, silo: Point, target: Point) -> Iterator[Sequence[Point]]:
    yield arrows.trajectory(silo, target)
    upwards = 1 if silo[0] < target[0] else -1
    for bend in _OTHER_BENDS if silo != target else ():
        path = curve(silo, target, upwards * bend * (2.6 if math.dist(silo, target) < 190 else 1))
        if all(_MARGIN < y < sheet.layout.size[1] - _MARGIN for _, y in path):
            yield path


def _pieces_near(sheet: Sheet, scene: Scene, target: Point) -> list[Disc]:
    discs: list[Disc] = []
    size = sheet.layout.piece_size
    wide, high = (size * side for side in COUNTER_SIZE)
    for name, plot in scene.plots.items():
        zone = sheet.layout.zones[name]
        discs.append((sheet.beside(zone.token_at, target), size * (TOKEN_RADIUS + _CORNERS)))
        if plot.nukes or plot.coins:
            x, y = sheet.beside(zone.counter_at, target)
            discs += [((x + side * (wide - high) / 2, y), high / 2 + 3) for side in (-1, 1)]
    return [disc for disc in discs if math.dist(disc[0], target) < _NEAR]


def _name(sheet: Sheet, territory: str) -> list[Disc]:
    zone = sheet.layout.zones[territory]
    (x, y) = zone.label_at
    half = round(zone.label_size * label_width(zone.label) / 2)
    return [((x + across, y), _LETTERS) for across in range(_LETTERS - half, half, 2 * _LETTERS)]


def _hidden(flight: Flight, fate: Fate, pieces: Sequence[Disc], size: float) -> float:
    """How deep the missile's mark lies under the pieces."""
    span = length(flight.path)
    x, y, heading = along(flight.path, max(span - flight.short_by, span / 2))
    east = math.cos(math.radians(heading))
    south = math.sin(math.radians(heading))
    return sum(
        max(
            0.0,
            size * radius + reach - math.dist((x + size * ahead * east, y + size * ahead * south), centre),
        )
        for ahead, radius in _BODIES[fate]
        for centre, reach in pieces
    )
