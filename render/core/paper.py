"""What charts and tables are drawn on."""

import io
from collections.abc import Iterator, Sequence
from itertools import count

from PIL import Image, ImageDraw

from render.core.text import BOLD, font, runs_of, width
from render.core.tokens import SHAPES, Livery

INK = "#08111d"
GRID = "#1d3246"
DIM = "#9db4c4"
CREAM = "#fffaec"
_OVERSAMPLING = 2

Point = tuple[float, float]


class Paper:
    """Drawn large and reduced, since Pillow's lines have no smoothing."""

    def __init__(self, across: int, down: int) -> None:
        self.image = Image.new("RGB", (across * _OVERSAMPLING, down * _OVERSAMPLING), INK)
        self.draw = ImageDraw.Draw(self.image)

    def line(self, points: Sequence[Point], colour: str, thickness: int) -> None:
        self.draw.line(_enlarged(points), colour, thickness * _OVERSAMPLING, joint="curve")

    def box(
        self, corner: Point, opposite: Point, colour: str, radius: int = 0, edge: str | None = None
    ) -> None:
        corners = _enlarged([corner, opposite])
        self.draw.rounded_rectangle(corners, radius * _OVERSAMPLING, colour, edge, 2 * _OVERSAMPLING)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self.draw.polygon(_enlarged(points), colour)

    def marker(self, at: Point, livery: Livery, scale: float) -> None:
        shape = SHAPES[livery.shape].placed(*at, scale)
        outline = _enlarged(shape.points)
        radius = shape.grow * _OVERSAMPLING
        if len(outline) > 2:
            self.draw.polygon(outline, livery.colour)
        self.draw.line([*outline, outline[0]], livery.colour, round(2 * radius))
        for x, y in outline:
            self.draw.ellipse((x - radius, y - radius, x + radius, y + radius), livery.colour)

    def text(self, text: str, at: Point, size: int, colour: str, align: float = 0, face: str = BOLD) -> None:
        x = at[0] - align * width(text, size, face)
        for run, run_face, run_size in runs_of(text, size, face):
            self.draw.text(
                _enlarged([(x, at[1])])[0], run, colour, font(run_face, run_size * _OVERSAMPLING), "lm"
            )
            x += width(run, size, face)

    def png(self) -> bytes:
        file = io.BytesIO()
        self.image.reduce(_OVERSAMPLING).save(file, "PNG", compress_level=3)
        return file.getvalue()


def _enlarged(points: Sequence[Point]) -> list[Point]:
    return [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points]


def round_step(span: float, most_ticks: int) -> int:
    steps: Iterator[int] = (base * 10**power for power in count() for base in (1, 2, 5))
    return next(step for step in steps if span / step <= most_ticks)
