"""A board with no game on it, for choosing one: each continent has a colour of its own."""

from itertools import cycle

from engine.classic.board import REGULAR, board_of
from engine.core.board_data import BoardData
from engine.core.words import counted, listed
from render.boards.sheets import sheet_of
from render.classic import drawing, keys, pieces
from render.classic.scene import Continent
from render.core import captions, panels, plates, zoom
from render.core.canvas import Canvas
from render.core.marks import Mark, cream, disc, ink
from render.core.painter import Picture
from render.core.text import legible


def preview(data: BoardData, art: bytes | None) -> Picture:
    board = board_of(data)
    sheet = drawing.SHEET if data == REGULAR.data else sheet_of(data, art)
    fills: dict[str, str] = {}
    for (name, continent), spare in zip(board.continents.items(), cycle(plates.TINTS)):
        fills |= dict.fromkeys(continent.territories, _muted(keys.plate_of(sheet, name).tint or spare))
    canvas = Canvas(sheet, zoom.whole(sheet), fills, head=panels.HEAD)
    if sheet.layout.key_height:
        keys.rule_off(canvas)
        keys.draw_signs(canvas, in_play=False)
    else:
        pieces.draw_signposts(canvas, board.neighbours)
    keys.draw_plates(canvas, [Continent(name, each.bonus, None) for name, each in board.continents.items()])
    for zone in sheet.layout.zones.values():
        canvas.put(zone.token_at, _town, size=sheet.layout.piece_size)
    territories = counted(len(board.territories), "territory")
    continents = counted(len(board.continents), "continent")
    credit = legible(data.credit, "", most=120)
    title = legible(data.title, "Board", most=32).upper()
    panels.draw_banner(canvas, panels.Banner(title, (), credit, continents.upper(), territories.upper()))
    bonuses = listed((f"{name} {each.bonus:+}" for name, each in board.continents.items()), most=15)
    return Picture(
        canvas.png(), captions.alt_text([f"{data.title}: {territories} in {continents}.", f"{bonuses}."])
    )


def _muted(tint: str) -> str:
    """Greyer, so that the tint still shows against it."""
    return "#" + bytes(round(0.62 * level + 56) for level in bytes.fromhex(tint[1:])).hex()


def _town() -> list[Mark]:
    """Where the token will stand."""
    return [ink(disc(0, 0, 13), 0.85), cream(disc(0, 0, 9.5)), ink(disc(0, 0, 5), 0.85)]
