"""The key under the map: plates with no room at sea, names that didn't fit, and borders that aren't drawn."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from render.boards.chart.furnishing import FURTHER
from render.boards.chart.page import Page, Stamp
from render.boards.graph import Border
from render.core.marks import Mark
from render.core.plates import plate_width
from render.core.sheet import SIGNS_HEIGHT, Plate
from render.core.text import MEDIUM, legible, shortened, width, write

_EDGE = 22
_TALLEST_PART = 700


class Legend:
    """Lays its parts out from the top down, under the row of signs."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.stamps: list[Stamp] = []
        self.height = SIGNS_HEIGHT
        self._room = page.width - 2 * _EDGE

    def _put(self, x: float, y: float, text: str, size: int, *, bold: bool = False, align: int = 0) -> None:
        self.stamps.append(
            Stamp((_EDGE + x, self.page.height + self.height + y), _text, (text, size, bold, align))
        )

    def plates(self, plates: Mapping[str, Plate]) -> dict[str, Plate]:
        """All the plates, now that those with a letter have their places."""
        bonuses = {each.name: each.bonus for each in self.page.graph.board.continents}
        keyed = {name: each for name, each in plates.items() if each.letter}
        if not keyed:
            return dict(plates)
        size = 0.8 if len(keyed) <= 40 else 0.5
        step = size * (max(plate_width(each.label, bonuses[name]) for name, each in keyed.items()) + 64)
        columns = int(self._room // step)
        rise = round(64 * size)
        for place, (name, each) in enumerate(keyed.items()):
            row, column = divmod(place, columns)
            x = (
                _EDGE
                + column * self._room / columns
                + size * (46 + plate_width(each.label, bonuses[name]) / 2)
            )
            keyed[name] = replace(
                each, at=(round(x), self.page.height + self.height + rise * (row + 0.5)), size=size
            )
        self.height += rise * (row + 1) + 8
        return {**plates, **keyed}

    def names(self, tags: Mapping[int, str]) -> None:
        names = self.page.graph.names
        entries = sorted((len(tag), tag, legible(names[number], "")) for number, tag in tags.items())
        if not (entries := [entry for entry in entries if entry[2]]):
            return
        size = 24 if len(entries) <= 40 else max(15, 22 - len(entries) // 70)
        indent = max(width(tag, size) for _, tag, _ in entries)
        widths = sorted(width(name, size, MEDIUM) for *_, name in entries)
        columns = max(
            1, int(self._room // (indent + 30 + min(widths[-1], 1.3 * widths[len(widths) * 9 // 10])))
        )
        rows = -(-len(entries) // columns)
        step = self._room / columns
        rise = round(1.25 * size)
        for place, (_, tag, name) in enumerate(entries):
            column, row = divmod(place, rows)
            x = column * step + indent
            self._put(x, rise * (row + 0.5), tag, size, bold=True, align=1)
            self._put(x + 8, rise * (row + 0.5), shortened(name, size, step - indent - 16, MEDIUM), size)
        self.height += rise * rows + 10

    def borders(self, listed: Iterable[Border], tags: Mapping[int, str]) -> None:
        graph = self.page.graph
        targets: dict[int, list[int]] = {}
        for one, other in sorted(listed):
            for source, target in graph.attacks & {(one, other), (other, one)}:
                targets.setdefault(source, []).append(target)
        if not targets:
            return
        called = [tags.get(number) or legible(name, "?") for number, name in enumerate(graph.names)]
        words = [
            word
            for source in sorted(targets)
            for word in [
                (f"{called[source]} →", True),
                *(
                    (called[each] + "," * (each != max(targets[source])), False)
                    for each in sorted(targets[source])
                ),
            ]
        ]
        heading = f"{FURTHER} Who can also attack whom. A territory’s close-up draws all its borders."
        self._put(0, 14, heading, 22, bold=True)
        self.height += 30
        self._flow(words, 21 if len(words) < 250 else 17)

    def _flow(self, words: Sequence[tuple[str, bool]], size: int) -> None:
        rise = round(1.3 * size)
        x = 0.0
        y = rise / 2
        for word, bold in words:
            across = width(word, size) if bold else width(word, size, MEDIUM)
            x += size * (bold and x > 0)
            if x + across + 80 * bold > self._room:
                x = 0
                y += rise
                if y > _TALLEST_PART:
                    self._put(0, y, "… and more than there is room for.", size, bold=True)
                    break
            self._put(x, y, word, size, bold=bold)
            x += across + size / 3
        self.height += round(y + rise)


def _text(text: str, size: int, bold: bool, align: int) -> list[Mark]:
    if bold:
        return write(text, 0, 0, size, align=align)
    return write(text, 0, 0, size, face=MEDIUM, align=align, opacity=0.88)
