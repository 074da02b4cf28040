"""The sprites that stand in a space: stacks for close-ups, and tokens that sum them up for the world view."""

from itertools import pairwise
from typing import NamedTuple

from engine.worldwar.board import SOVIET_UNION, Power, Space
from engine.worldwar.units import FACTORY
from render.core.marks import Mark, Shape, arc, cream, disc, enamel, ink, line, placed, slab
from render.core.palette import CREAM, INK, PURE
from render.core.text import width, write
from render.core.tokens import SHAPES, numeral, token
from render.worldwar.icons import miniature
from render.worldwar.nations import LIVERIES
from render.worldwar.sheet import SHEET

# The sizes of tokens.
LARGE = 0.68
FLEET = 0.58
SMALL = 0.47

_ALARM = LIVERIES[SOVIET_UNION].colour
_FLASH = Shape(tuple(arc(0.58 if n % 2 else 1, 22.5 * n, 0)[0] for n in range(16)))


class Piece(NamedTuple):
    """One kind of unit of one power. A factory's number is its damage."""

    power: Power
    kind: str
    number: int
    cargo: bool = False


def _figure(number: int, size: float, room: float, tone: int = CREAM) -> list[Mark]:
    text = numeral(number)
    return write(text, 0, 0, min(size, int(size * room / width(text, size))), tone)


def model(power: Power, kind: str, cargo: bool) -> list[Mark]:
    """A stack's counter, without its number. Cargo stands on a raft."""
    marks = miniature(kind, None, PURE + 2)
    if cargo:
        marks = [*placed(marks, 0, -2.6, 0.78), cream(Shape(((-12, 6.4), (12, 6.4), (9, 10), (-9, 10))))]
    return enamel(slab(-19, -10, 19, 10, 4), LIVERIES[power].colour, INK, 1) + placed(marks, -7.8, 0, 0.82)


def tally(power: Power, number: int) -> list[Mark]:
    """The number on a stack's counter, in the power's shape."""
    body = SHAPES[LIVERIES[power].shape].placed(0, 0, 0.3)
    marks = [*enamel(body, LIVERIES[power].colour, PURE - 6, 1), *_figure(number, 17, 15)]
    return placed(marks, 10.5, 0)


def damage(points: int) -> list[Mark]:
    return [
        *enamel(_FLASH.placed(0, 0, 13.5), _ALARM, PURE + 2, 1.4),
        ink(disc(0, 0, 8.4)),
        *_figure(points, 15, 13),
    ]


def works(points: int) -> list[Mark]:
    """A factory, with its damage in a flash."""
    return miniature(FACTORY, None, CREAM) + (placed(damage(points), 14, -2, 0.95) if points else [])


def garrison(power: Power) -> list[Mark]:
    """The dark token for what a power has on its own land."""
    return placed(token(LIVERIES[power].shape), 0, 0, LARGE)


def colours(power: Power, size: float) -> list[Mark]:
    """The bright token for what it has anywhere else."""
    colour, shape, _ = LIVERIES[power]
    body = SHAPES[shape].placed(0, 0, size)
    return [ink(body.grown(3.6)), cream(body.grown(2.6)), *enamel(body, colour, PURE, 1.5)]


def total(number: int, size: float, tone: int) -> list[Mark]:
    """The figure on a token. It is a sprite of its own, so that every power's tokens share it."""
    return _figure(number, round(47 * size), 43 * size, tone)


def sign(kind: str) -> list[Mark]:
    """On a token's edge: such units are in the territory."""
    return placed(miniature(kind, None, CREAM), 0, 0, 0.78)


def flagship(power: Power, kind: str) -> list[Mark]:
    return placed(miniature(kind, LIVERIES[power].colour, PURE + 3), 0, 0, 1.3)


def battle(size: float) -> list[Mark]:
    """Crossed swords on a flash."""
    sword = (line(((-5, 0), (6, 0)), 1.7), line(((-2.8, -2), (-2.8, 2)), 1.3))
    swords = [ink(part.placed(0, 0, 1, turn)) for turn in (-45, -135) for part in sword]
    return placed(
        [ink(_FLASH.placed(0, 0, 12).grown(1.3)), cream(_FLASH.placed(0, 0, 12)), *swords], 0, 0, size
    )


def see_below() -> list[Mark]:
    """Beside a token in a close-up: the ledger lists these units."""
    tip = Shape(((-4.5, -2.5), (4.5, -2.5), (0, 3.5)))
    return [ink(slab(-9, -7.5, 9, 7.5, 4)), cream(slab(-7.5, -6, 7.5, 6, 3)), ink(tip)]


def border(space: Space) -> list[Mark]:
    """A bright line round the space that a close-up is of."""
    zone = SHEET.layout.zones[space]
    world = SHEET.layout.size[0]
    seam = {0, world} if zone.box[2] - zone.box[0] == world else set()  # no border, in a zone that spans it
    sides = [side for ring in zone.outlines for side in pairwise(ring)]
    edges = (
        [line(side, 2.6) for side in sides if not {x for x, _ in side} <= seam]
        if seam
        else [line(ring, 2.6) for ring in zone.outlines]
    )
    return [ink(edge.grown(1.2)) for edge in edges] + [cream(edge) for edge in edges]
