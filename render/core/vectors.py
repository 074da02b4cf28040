"""Marks as data that a browser can paint at any scale."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct

from render.core.marks import Box, Mark, Point, Shape, Words, bounds
from render.core.palette import CREAM, INK, SEA
from render.core.text import MEDIUM


class Paint(Struct, frozen=True, omit_defaults=True):
    """An SVG path or a run of text, with a round margin of `grow`, in a tone of a colour."""

    tone: int
    colour: str = ""
    """`#rrggbb`, or the name of the place whose fill it takes. Ink and cream need none."""
    opacity: float = 1
    grow: float = 0
    path: str = ""
    """It is filled by the even-odd rule if it ends in `z`, and is otherwise a line."""
    within: str = ""
    """A place outside which nothing is painted."""
    text: str = ""
    at: Point = (0, 0)
    size: float = 0
    bold: bool = True


def path(rings: Iterable[Sequence[Point]], *, closed: bool = True, digits: int = 1) -> str:
    """In steps from point to point, which are shorter to write than the points."""
    unit = 10**digits
    parts = []
    for ring in rings:
        grid = [(round(x * unit), round(y * unit)) for x, y in ring]
        moves = [grid[0], *((u - x, v - y) for (x, y), (u, v) in pairwise(grid) if (x, y) != (u, v))]
        start, *steps = (f"{x / unit:g} {y / unit:g}" for x, y in moves)
        # A browser draws nothing of a line with no length, so a disc is given a little.
        course = f"M{start}l{' '.join(steps) or '.01 0'}"
        parts.append(course + "z" * (closed and len(steps) > 1))
    return "".join(parts).replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


def paints(marks: Iterable[Mark], *, digits: int = 2) -> list[Paint]:
    """A mark that shades what is beneath it takes the colour of the last mark round it, or else the sea's."""
    coloured: list[tuple[Box, str]] = []
    found = []
    for mark in marks:
        if mark.colour:
            coloured.append((bounds([mark]), mark.colour))
        if mark.opacity:
            colour = "" if mark.tone in (INK, CREAM) else _beneath(mark, coloured)
            found.append(_paint(mark.figure, mark.tone, colour, round(mark.opacity, 2), digits))
    return found


def _beneath(mark: Mark, coloured: Sequence[tuple[Box, str]]) -> str:
    figure = mark.figure
    points = [(figure.x, figure.y)] if isinstance(figure, Words) else figure.points
    across, down = zip(*points, strict=True)
    x, y, u, v = min(across), min(down), max(across), max(down)
    for (left, top, right, bottom), colour in reversed(coloured):
        if left <= x and top <= y and u <= right and v <= bottom:
            return colour
    return SEA


def _paint(figure: Shape | Words, tone: int, colour: str, opacity: float, digits: int) -> Paint:
    grow = round(figure.grow, 2)
    if isinstance(figure, Shape):
        outline = path((figure.points, *figure.holes), closed=figure.closed, digits=digits)
        return Paint(tone, colour, opacity, grow, outline)
    at = round(figure.x, 1), round(figure.y, 1)
    size = round(figure.size, 1)
    return Paint(tone, colour, opacity, grow, text=figure.text, at=at, size=size, bold=figure.face != MEDIUM)
