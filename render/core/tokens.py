"""Each side's colour and shape, and the pieces that stand on any board."""

from collections.abc import Iterable
from typing import NamedTuple

from render.core.marks import Box, Mark, Point, Shape, cream, disc, enamel, ink, placed, slab
from render.core.palette import CREAM, INK
from render.core.text import MEDIUM, width, write

LABEL_SIZE = 21
LABEL_LEADING = 20
TOKEN_RADIUS = 31
COUNTER_SIZE = (64, 38)

SHAPES = {
    "square": slab(-24, -23, 24, 23, 3),
    "diamond": Shape(((-30, -1), (0, -29), (30, -1), (0, 26)), 3),
    "triangle": Shape(((-5, -31), (5, -31), (31, 19), (-31, 19)), 3),
    "circle": disc(0, 0, 26),
    "shield": Shape(((-24, -22), (24, -22), (24, 7), (0, 27), (-24, 7)), 2),
    "spool": Shape(((-29, -22), (29, -22), (20, 0), (29, 22), (-29, 22), (-20, 0)), 1.5),
    "pill": slab(-28, -19, 28, 19, 18),
}


class Livery(NamedTuple):
    """A shape goes with every colour, so that sides can be told apart without colour vision."""

    colour: str
    shape: str
    team: str = ""
    """Its letter, in a game of teams."""


LIVERIES = {
    "red": Livery("#e85d3a", "square"),
    "blue": Livery("#84c8fa", "diamond"),
    "green": Livery("#35a27e", "triangle"),
    "yellow": Livery("#f6cb45", "circle"),
    "purple": Livery("#9672dc", "shield"),
    "white": Livery("#f6f3f0", "spool"),
}
NEUTRAL = Livery("#beb2ba", "pill")


def liveries(seats: Iterable[str]) -> dict[str, Livery]:
    """A seat wears the colour that its id names, or else the first that is free."""
    seats = list(seats)
    free = (livery for name, livery in LIVERIES.items() if name not in seats)
    return {seat: LIVERIES.get(seat) or next(free, NEUTRAL) for seat in seats}


def token(shape: str) -> list[Mark]:
    """The dark piece on which a number stands. It shades the land, so it serves every colour."""
    body = SHAPES[shape]
    shadow = ink(body.grown(4).placed(1, 3), 0.35)
    return [shadow, ink(body.grown(4.2)), cream(body.grown(2.6)), ink(body.grown(0.3))]


def _team_badge(letter: str) -> list[Mark]:
    """Light and round, dark and round, or light and square, to be told apart where letters are too small."""
    body = slab(-13, -13, 13, 13, 2) if letter == "C" else disc(0, 0, 14)
    if letter == "B":
        return [cream(body.grown(2)), ink(body), *write(letter, 0, 0, 24)]
    return [ink(body.grown(2)), cream(body), *write(letter, 0, 0, 24, INK)]


def shoulder_badge(letter: str, is_on_the_right: bool) -> list[Mark]:
    """About the middle of a token."""
    return placed(_team_badge(letter), 31 if is_on_the_right else -31, -21)


def number(count: int) -> list[Mark]:
    """The figure on a token."""
    text = numeral(count)
    return write(text, 0, 0, {1: 43, 2: 36, 3: 26}.get(len(text), 20))


def numeral(count: int) -> str:
    """A count in at most four characters."""
    if count < 10_000:
        return str(count)
    return f"{count // 1000}k" if count < 1_000_000 else "1M+"


def emblem(livery: Livery, size: float) -> list[Mark]:
    """A side's shape in its own colour, for dark ground."""
    return enamel(SHAPES[livery.shape].placed(0, 0, size), livery.colour)


def label_width(text: str) -> float:
    return max(width(row, LABEL_SIZE, MEDIUM) for row in text.split("\n"))


def label_box(text: str, at: Point, size: float) -> Box:
    (x, y) = at
    half = size * label_width(text) / 2
    return x - half, y - 9 * size, x + half, y + size * (10 + LABEL_LEADING * text.count("\n"))


def label(text: str, on_dark: bool) -> list[Mark]:
    """A zone's name, about the middle of its first line."""
    tone, halo = (CREAM, 3) if on_dark else (INK, 0)
    return [
        mark
        for row, words in enumerate(text.split("\n"))
        for mark in write(words, 0, row * LABEL_LEADING, LABEL_SIZE, tone, face=MEDIUM, halo=halo)
    ]
