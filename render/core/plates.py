"""The plate that gives a continent's bonus."""

from render.core.marks import Mark, enamel, ink, slab
from render.core.palette import BRASS, CREAM, INK, PURE
from render.core.text import width, write
from render.core.tokens import SHAPES, Livery

PLATE_HEIGHT = 54
TINTS = ("#ff8ad0", "#3ff0dc", "#ffb057", "#b9f04f", "#8fa2ff", "#ff5f6d", "#f3e6c4", "#e07bff")


def _bonus_width(bonus: int) -> float:
    return max(60, width(f"{bonus:+}", 38) + 14)


def plate_width(continent: str, bonus: int = 0) -> float:
    """When it is held, and so at its widest."""
    rows = continent.upper().split("\n")
    return max(width(row, 26 if len(rows) == 1 else 22) for row in rows) + 70 + _bonus_width(bonus)


def plate(continent: str, bonus: int, holder: Livery | None, tint: str | None = None) -> list[Mark]:
    """It takes its holder's colour and shape. The bonus stands on the continent's tint, if it has one."""
    half = plate_width(continent, bonus) / 2 - (0 if holder else 22)
    split = half - _bonus_width(bonus)
    body = slab(-half, -24, half, 24, 8)
    if holder:
        marks = enamel(body, holder.colour, PURE, 2.5)
        marks += [ink(SHAPES[holder.shape].placed(28 - half, 0, 0.6))]
        box = slab(split, -21, half - 3, 21, 6)
        marks += enamel(box, tint, PURE, 3) if tint else [ink(box)]
    else:
        marks = enamel(body, tint or BRASS, PURE if tint else PURE - 3, 2.5)
        marks += [ink(slab(2 - half, -22, split - 2, 22, 6))]
        marks += [] if tint else [ink(slab(split, -22, half - 2, 22, 6))]
    rows = continent.upper().split("\n")
    for row, (y, size) in zip(rows, [(0, 26)] if len(rows) == 1 else [(-10, 22), (10, 22)], strict=True):
        marks += write(row, split - 13, y, size, INK if holder else CREAM, align=1)
    return marks + write(f"{bonus:+}", (split + half) / 2 - 2, 0, 38, INK if tint else CREAM)


def badge(letter: str, tint: str) -> list[Mark]:
    """It stands on a continent, and beside that continent's plate in the key."""
    return enamel(slab(-17, -12, 17, 12, 5), tint, PURE, 3) + write(
        letter, 0, 0, min(22, 620 // width(letter, 20)), INK
    )
