"""What is printed in a space: its name or number, its income, and its victory city."""

from engine.worldwar.board import CAPITALS, TERRITORIES, Space, is_sea
from render.core.marks import Mark, Point, Shape, arc, cream, disc, enamel, ink, placed
from render.core.palette import BRASS, CREAM, INK, PURE
from render.core.text import BOLD, MEDIUM, width, write
from render.worldwar.icons import trefoil

_NAME = 15
_CITY = 13
_NUMBER = 21
_LEADING = 14
_COIN = 19
_STAR = Shape(tuple(arc(0.44 if n % 2 else 1, 36 * n - 90, 0)[0] for n in range(10)))


def star(x: float, y: float, radius: float, capital: bool = False) -> list[Mark]:
    """A victory city. A capital's star is ringed."""
    ring = [ink(disc(x, y, radius + 2.2)), cream(disc(x, y, radius + 1.1)), ink(disc(x, y, radius))]
    return (ring if capital else []) + enamel(
        _STAR.placed(x, y, radius), BRASS, PURE + 3, 0.6 if capital else 1.5
    )


def coin(x: float, y: float, value: int) -> list[Mark]:
    return [
        ink(disc(x, y, 8.8)),
        cream(disc(x, y, 7.6)),
        *write(str(value), x, y, 14 if value < 10 else 12, INK),
    ]


def _heading_width(space: Space, label: str) -> float:
    return max(width(row, _NAME, BOLD) for row in label.split("\n")) + _COIN * bool(TERRITORIES[space].value)


def _heading_height(label: str) -> float:
    return max(18, _LEADING * len(label.split("\n")) + 1)


def plate_size(space: Space, label: str) -> Point:
    if is_sea(space):
        return width(label, _NUMBER) + 4, 19
    city = TERRITORIES[space].city
    across = max(_heading_width(space, label), width(city, _CITY, MEDIUM) + _COIN if city else 0)
    return across + 2, _heading_height(label) + 17 * bool(city)


def plate(space: Space, label: str, on_dark: bool, is_waste: bool = False) -> list[Mark]:
    """About its middle. A wasteland's trefoil hides the coin that is baked into the sheet."""
    if is_sea(space):
        return write(label, 0, 0, _NUMBER, opacity=0.8)
    land = TERRITORIES[space]
    (across, down) = plate_size(space, label)
    rows = label.split("\n")
    if land.impassable:
        top = -_LEADING * (len(rows) - 1) / 2
        return [
            mark
            for n, row in enumerate(rows)
            for mark in write(row, 0, top + _LEADING * n, _NAME - 1, face=MEDIUM, opacity=0.7)
        ]
    tone, halo = (CREAM, 2) if on_dark else (INK, 0)
    left = 1 - across / 2
    y = (_heading_height(label) - down) / 2
    marks = coin(left + 8, y, land.value) if land.value else []
    if marks and is_waste:
        marks = placed(trefoil(8.4), left + 8, y)
    for n, row in enumerate(rows):
        rise = _LEADING * (n - (len(rows) - 1) / 2)
        marks += write(row, left + _COIN * bool(land.value), y + rise, _NAME, tone, align=0, halo=halo)
    if land.city:
        marks += write(land.city, left + _COIN, down / 2 - 9, _CITY, tone, face=MEDIUM, align=0, halo=halo)
        capital = space in CAPITALS.values()
        marks += star(left + 8, down / 2 - 8, 7 if capital else 8, capital)
    return marks
