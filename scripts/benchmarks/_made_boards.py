"""Boards of any size for the benchmark and the tests: courses of bricks, and their pictures."""

import io
from collections.abc import Iterable

from msgspec.structs import replace
from PIL import Image, ImageDraw

from engine.core.board_data import BoardData, Continent, Territory

WIDE = 40
HIGH = 34
EDGE = 30

_SYLLABLES = ("ba", "ko", "mi", "ren", "tu", "sal", "do", "vi", "nor", "ga")


def name_of(index: int) -> str:
    return "".join(_SYLLABLES[int(digit)] for digit in f"{index:02}").title()


def bricks(columns: int, rows: int, block: int = 3) -> BoardData:
    """Each continent is a square of `block` bricks a side."""
    cells = [(column, row) for row in range(rows) for column in range(columns)]
    names = {cell: name_of(index) for index, cell in enumerate(cells)}
    territories = []
    for (column, row), name in names.items():
        aside = column + (1 if row % 2 else -1)
        near = [(column - 1, row), (column + 1, row)]
        near += [(x, y) for x in (column, aside) for y in (row - 1, row + 1)]
        at = EDGE + WIDE * column + WIDE // 2 * (1 + row % 2), EDGE + HIGH * row + HIGH // 2
        continent = f"{name_of(10 * (row // block) + column // block)}land"
        territories.append(
            Territory(name, continent, tuple(names[each] for each in near if each in names), at)
        )
    continents = tuple(Continent(name, 3) for name in dict.fromkeys(each.continent for each in territories))
    return BoardData(title="Bricks", continents=continents, territories=tuple(territories))


def with_borders(
    board: BoardData, added: Iterable[tuple[str, str]] = (), removed: Iterable[tuple[str, str]] = ()
) -> BoardData:
    """Each pair is one way across a border."""
    attacks = {(each.name, other) for each in board.territories for other in each.neighbours}
    attacks = (attacks | set(added)) - set(removed)
    territories = tuple(
        replace(each, neighbours=tuple(sorted(target for source, target in attacks if source == each.name)))
        for each in board.territories
    )
    return replace(board, territories=territories)


def index_picture(board: BoardData) -> Image.Image:
    """Its numbers run from 1, in the board's order."""
    picture = _blank(board, "white")
    for number, each in enumerate(board.territories, 1):
        ImageDraw.Draw(picture).rectangle(_brick(each), (number, number, number))
    return picture


def outline_picture(board: BoardData) -> Image.Image:
    picture = _blank(board, "navy")
    for each in board.territories:
        ImageDraw.Draw(picture).rectangle(_brick(each), "white", "black")
    return picture


def file_of(picture: Image.Image, kind: str = "PNG") -> bytes:
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


def _blank(board: BoardData, colour: str) -> Image.Image:
    width, height = map(max, zip(*(each.at for each in board.territories), strict=True))
    return Image.new("RGB", (width + WIDE + EDGE, height + HIGH + EDGE), colour)


def _brick(territory: Territory) -> tuple[int, int, int, int]:
    (x, y) = territory.at
    return x - WIDE // 2, y - HIGH // 2, x + WIDE // 2, y + HIGH // 2
