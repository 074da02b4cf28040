"""The baked board, and where each space has room for its pieces."""

from functools import cache
from pathlib import Path

import msgspec

from engine.worldwar.board import Space
from render.core.marks import Point
from render.core.sheet import Sheet

SHEET = Sheet(Path(__file__).with_name("art"))
QUARTERS_PATH = SHEET.folder / "quarters.json"

BERTH = (41, 23)  # the room for one kind of unit and its count
TOKEN_RADIUS = 21
ANNEX_RADIUS = 14


class Row(msgspec.Struct, frozen=True, array_like=True):
    """Berths side by side, about their middle."""

    x: float
    y: float
    berths: int


class Quarters(msgspec.Struct, frozen=True):
    rows: tuple[Row, ...]  # for close-ups, the best first
    annexes: tuple[Point, ...]  # for the world view: spots near the token, for a factory and further powers


@cache
def quarters() -> dict[Space, Quarters]:
    return msgspec.json.decode(QUARTERS_PATH.read_bytes(), type=dict[Space, Quarters])
