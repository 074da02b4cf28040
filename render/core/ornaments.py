"""What a map has only to be a pleasure to look at."""

from render.core.marks import Mark, Shape, arc, cream, ink, line
from render.core.text import write

PEAK_FACES = tuple(Shape(((0, -7), (foot, 5), (2, 5), (-0.5, -1))) for foot in (-9, 9))


def compass() -> list[Mark]:
    marks = [cream(line(arc(radius, 0, 360), width), 0.3) for radius, width in ((42, 2), (36, 1))]
    for turn in 45, 135, 225, 315, 0, 90, 180, 270:
        for side, opacity in (9, 0.55), (-9, 0.25):
            ray = Shape(((0, 0), (9, side), (58, 0)))
            marks.append(cream(ray.placed(0, 0, 0.62 if turn % 90 else 1, turn), opacity))
    return marks + write("N", 0, -72, 20, opacity=0.55)


def peak() -> list[Mark]:
    lit, dark = PEAK_FACES
    return [cream(lit, 0.3), ink(dark, 0.26)]
