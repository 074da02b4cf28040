"""A silhouette for each kind of unit, about 26 pixels wide and 20 high, round the origin."""

from engine.worldwar import units
from render.core.marks import Mark, Point, Shape, arc, cream, disc, ink, line, placed, slab
from render.core.palette import INK
from render.core.text import write


def _outline(*coordinates: float) -> Shape:
    return Shape(tuple(zip(coordinates[::2], coordinates[1::2], strict=True)))


def _plane(*half: Point) -> Shape:
    """From its right half, nose up."""
    return Shape((*half, *((-x, y) for x, y in reversed(half))))


def _hull(left: float, right: float, deck: float) -> Shape:
    return _outline(left, deck - 1, right, deck, right - 1.5, 9, left + 4, 9)


SILHOUETTES: dict[str, tuple[Shape, ...]] = {
    units.INFANTRY: (
        disc(1, -7, 3.1),
        line(((-3.2, -6.4), (5.2, -6.4)), 1.3),
        slab(-2.6, -3.6, 4.6, 3.5, 1.5),
        line(((-0.8, 3), (-3, 9)), 2.9),
        line(((2.8, 3), (4.6, 9)), 2.9),
        line(((5, 1.5), (-10, -6)), 1.9),
    ),
    units.ARTILLERY: (
        line(((3, 1), (-11, -7.5)), 3),
        _outline(-5, -5.5, -1, -8, 3, 0, -3, 2),
        line(((0, 3), (11, 8.4)), 2.3),
        disc(-1, 4, 5.2),
    ),
    units.TANK: (
        slab(-11.5, 2, 12, 9, 3.5),
        _outline(-10, 2.5, -7, -1.5, 10, -1.5, 11.5, 2.5),
        slab(-3, -7.5, 8, -1, 2.5),
        line(((-12, -5), (0, -4.6)), 2),
    ),
    units.AA_GUN: (
        line(((-2, 2), (-8, -8.5)), 2),
        line(((2.5, 1), (-3, -9)), 2),
        slab(-4.5, -1.5, 6, 6, 2.5),
        _outline(-9, 9.4, -5, 5, 6.5, 5, 10.5, 9.4),
    ),
    units.FACTORY: (
        _outline(
            -11, 9, -11, -9.5, -6.5, -9.5, -6.5, 0, -0.5, -4.5, -0.5, 0, 5.5, -4.5, 5.5, 0, 11, -4.5, 11, 9
        ),
    ),
    units.FIGHTER: (
        _plane(
            (0.6, -9.5),
            (1.9, -7),
            (2, -4.5),
            (9.5, -2.6),
            (9.5, -0.4),
            (1.8, 1),
            (1, 6),
            (4.4, 7.4),
            (4.4, 9),
            (0, 9),
        ).placed(0, 0, 1.05, -45),
    ),
    units.BOMBER: (
        _plane(
            (0.8, -10),
            (2.2, -8),
            (2.2, -4),
            (13, -1.4),
            (13, 1.2),
            (2.2, 2),
            (1.4, 6),
            (6, 7.4),
            (6, 9.5),
            (0, 9.5),
        ),
        *(line(((x, -6.2 + abs(x) / 5), (x, -1)), 2) for x in (-9, -5.2, 5.2, 9)),
    ),
    units.SUBMARINE: (
        slab(-13, 1, 11, 8, 3.5),
        slab(-5, -4, 1.5, 3, 1),
        line(((-1.5, -3), (-1.5, -8), (-4.5, -8)), 1.3),
        _outline(9, 4.5, 13, 0.5, 13, 8.5),
    ),
    units.TRANSPORT: (
        _hull(-13, 12, 2),
        slab(-9, -3.5, -3.6, 0.4),
        slab(-2.4, -3.5, 3, 0.4),
        slab(-5.8, -8.4, -0.4, -4.6),
        slab(4.5, -5, 10, 2),
    ),
    units.DESTROYER: (_hull(-12, 11, 1), slab(-4, -3, 4, 1.5), _outline(-1, -2, 0, -7, 3, -7, 3, -2)),
    units.CRUISER: (
        _hull(-13, 12, 1),
        slab(-7, -2.5, 8, 1.5),
        slab(-3.6, -8, -0.6, 0),
        slab(2, -8, 5, 0),
        line(((-11, -3.6), (-6, -1.6)), 1.4),
    ),
    units.CARRIER: (
        slab(-13.5, -2, 13, 1),
        _hull(-11, 11, 1.5),
        slab(2, -6.5, 7, -1),
        line(((4, -6), (4, -9.5)), 1.2),
    ),
    units.BATTLESHIP: (
        _hull(-13.5, 13, 1),
        _outline(
            -9,
            1,
            -9,
            -2.4,
            -5,
            -2.4,
            -5,
            -5.4,
            -2,
            -5.4,
            -1.4,
            -10,
            2.4,
            -10,
            3,
            -5.4,
            6,
            -5.4,
            6,
            -2.4,
            10,
            -2.4,
            10,
            1,
        ),
        line(((-13, -4), (-8, -1.6)), 1.5),
        line(((-9.5, -7.4), (-4, -4.6)), 1.5),
        line(((10, -7.4), (5, -4.6)), 1.5),
    ),
}
# Warships are too alike at this size, so their hulls bear the letters that orders accept for them.
_HULL_LETTERS = {units.DESTROYER: "DD", units.CRUISER: "CA", units.CARRIER: "CV", units.BATTLESHIP: "BB"}
_DETAILS = {
    units.ARTILLERY: (disc(-1, 4, 1.9),),
    units.TANK: tuple(disc(x, 5.6, 1.5) for x in (-7.5, -2.4, 2.8, 8)),
    units.FACTORY: tuple(slab(x, 2.5, x + 3, 5.8) for x in (-7, -1.4, 4.2)),
}


def miniature(kind: str, colour: str | None, tone: int) -> list[Mark]:
    """A playing piece in an ink outline. With no colour, it shades the one beneath."""
    parts = SILHOUETTES[kind]
    marks = [ink(part.grown(1.7)) for part in parts]
    marks += [Mark(part.grown(0.9), INK, colour) for part in parts if colour]
    marks += [Mark(part, tone) for part in parts]
    marks += map(ink, _DETAILS.get(kind, ()))
    return marks + write(_HULL_LETTERS.get(kind, ""), 0, 5, 9.5, INK)


def trefoil(size: float) -> list[Mark]:
    """The sign of the bomb, on a dark disc of radius `size`."""
    blades = [Shape(arc(0.8, turn, turn + 60) + arc(0.26, turn + 60, turn)) for turn in (60, 180, 300)]
    marks = [
        ink(disc(0, 0, 1.16)),
        cream(disc(0, 0, 1.06)),
        ink(disc(0, 0, 0.96)),
        *map(cream, [disc(0, 0, 0.15), *blades]),
    ]
    return placed(marks, 0, 0, size)
