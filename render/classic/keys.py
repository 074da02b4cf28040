"""Continents' plates, and the keys that stand under a map."""

from collections.abc import Collection, Iterable

from render.classic import pieces
from render.classic.scene import Continent
from render.core import panels, plates
from render.core.canvas import Canvas
from render.core.marks import Mark, placed
from render.core.palette import INK, SEA
from render.core.sheet import SIGNS_HEIGHT, Plate, Sheet
from render.core.surface import Surface
from render.core.text import MEDIUM, legible, shortened, width, write
from render.core.zoom import Window

_EDGE = 22
_PHONE = 1100  # a close-up's key is laid out for this width, and scaled to fit
_SIZE = 27
_INDENT = 58
_ROW = 36
_PLATE_ROW = 70
_MOST_NAMED = 80


def plate_of(sheet: Sheet, continent: str) -> Plate:
    """A built sheet has only a spot for each."""
    return sheet.layout.plates.get(continent) or Plate(continent, sheet.layout.spots[continent])


def draw_plates(canvas: Surface, continents: Iterable[Continent]) -> None:
    for each in continents:
        place = plate_of(canvas.sheet, each.name)
        if canvas.window.top + canvas.window.height > place.at[1] or not place.letter:
            canvas.put(place.at, _plate, each, place, size=place.size)


def _plate(continent: Continent, place: Plate) -> list[Mark]:
    marks = plates.plate(place.label, continent.bonus, continent.holder, place.tint)
    if not (place.letter and place.tint):
        return marks
    half = plates.plate_width(place.label, continent.bonus) / 2
    return placed(plates.badge(place.letter, place.tint), -half - 26, 0, 1.05) + placed(
        marks, 0 if continent.holder else -22, 0
    )


def rule_off(canvas: Canvas) -> None:
    """Parts the map from any key that is baked under it."""
    if canvas.sheet.layout.key_height:
        panels.neatline(canvas, canvas.head + canvas.sheet.layout.size[1])


def draw_signs(
    canvas: Surface,
    *,
    has_nukes: bool = False,
    has_fog: bool = False,
    in_play: bool = True,
    is_plan: bool = False,
) -> None:
    """The top of the key that is baked under a map."""
    layout = canvas.sheet.layout
    across, down = layout.size
    at = _EDGE, down + SIGNS_HEIGHT / 2 + 3
    room = across - 2 * _EDGE
    canvas.put(at, pieces.key_row, layout.signs, has_nukes, has_fog, in_play, room, is_plan, canvas.has_cards)


class CloseUpKey:
    """What the whole map's key says of the territories that are lit, and of their continent."""

    def __init__(
        self, sheet: Sheet, window: Window, lit: Collection[str], continents: list[Continent]
    ) -> None:
        layout = sheet.layout
        self._scale = window.width * window.scale / _PHONE
        self._names = [
            (layout.zones[name].label, legible(name, ""))
            for name in layout.keyed
            if name in lit and legible(name, "")
        ][:_MOST_NAMED]
        self._plates = [(each, place) for each in continents if (place := plate_of(sheet, each.name)).letter]
        widest = max((width(name, _SIZE, MEDIUM) for _, name in self._names), default=0)
        self._columns = max(2, min(5, int(_PHONE // (widest + _INDENT + 16))))
        self._rows = -(-len(self._names) // self._columns)
        down = _ROW * self._rows + _PLATE_ROW * len(self._plates)
        self.height = round(self._scale * (down + 22)) if down else 0

    def draw(self, canvas: Canvas) -> None:
        if not self.height:
            return
        scale = self._scale
        top = canvas.height - canvas.foot - self.height
        canvas.fill((0, top, canvas.width, top + self.height), SEA, INK)
        panels.neatline(canvas, top)
        y = top + 14 * scale
        for continent, place in self._plates:
            canvas.pin((canvas.width / 2, y + scale * _PLATE_ROW / 2), _plate, continent, place, scale=scale)
            y += scale * _PLATE_ROW
        for index, (tag, name) in enumerate(self._names):
            column, row = divmod(index, self._rows)
            at = canvas.width * column / self._columns, y + scale * _ROW * (row + 0.5)
            canvas.pin(at, _entry, tag, name, _PHONE // self._columns, scale=scale)


def _entry(tag: str, name: str, room: int) -> list[Mark]:
    indent = max(_INDENT, width(tag, _SIZE) + 8)
    name = shortened(name, _SIZE, room - indent - 12, MEDIUM)
    return write(tag, indent, 0, _SIZE, align=1) + write(
        name, indent + 9, 0, _SIZE, face=MEDIUM, align=0, opacity=0.9
    )
