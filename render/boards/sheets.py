"""The sheet for any board but the regular one: shipped, baked at its import, or generated now."""

import threading
from collections import OrderedDict
from functools import cache, cached_property
from pathlib import Path

from engine.boards.catalogue import listing_of
from engine.core.board_data import BoardData
from render.core.packed import PackedSheet
from render.core.sheet import Sheet

SHIPPED = Path(__file__).with_name("art")
"""It has a folder for each board of the catalogue."""
CACHE_BYTES = 16_000_000

_TRACING = 1  # raise it when `outlining` gives something else, since browsers keep a backdrop for good
_BYTES_PER_ZONE = 4000  # of a layout, once it is read


class BakedSheet(PackedSheet):
    @cached_property
    def backdrop_id(self) -> str:
        """Known without tracing, which a scene shouldn't wait for."""
        return f"{self.id}-{_TRACING}"

    def backdrop(self) -> bytes:
        from render.boards.chart.outlining import traced  # NumPy and SciPy again

        return traced(self)


class SheetCache:
    """Bounded by bytes. A sheet that has gone is soon read again, but takes seconds to generate again."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.weight = 0
        self._sheets: OrderedDict[BoardData, tuple[Sheet, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, board: BoardData, art: bytes | None) -> Sheet:
        with self._lock:
            if board not in self._sheets:
                art = art or _generated(board)
                weight = len(art) + _BYTES_PER_ZONE * len(board.territories)
                self._sheets[board] = BakedSheet(art), weight
                self.weight += weight
            self._sheets.move_to_end(board)
            while self.weight > self.limit and len(self._sheets) > 1:
                self.weight -= self._sheets.popitem(last=False)[1][1]
            return self._sheets[board][0]


def _generated(board: BoardData) -> bytes:
    from render.boards.baking import generated_art  # NumPy and SciPy, which most workers never need

    return generated_art(board)


BAKED = SheetCache(CACHE_BYTES // 2)
GENERATED = SheetCache(CACHE_BYTES)


@cache
def _shipped(name: str) -> Sheet:
    return Sheet(SHIPPED / name)


def sheet_of(board: BoardData, art: bytes | None) -> Sheet:
    if listing := listing_of(board):
        return _shipped(listing.name)
    return (BAKED if art else GENERATED).get(board, art)
