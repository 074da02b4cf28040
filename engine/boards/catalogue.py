"""The boards that ship with Brink, besides the regular one."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from engine.core.board_data import BoardData

DATA = Path(__file__).with_name("data")
RETIRED = DATA / "retired"
"""Earlier versions of these boards, which games may still refer to by hash."""


class Listing(NamedTuple):
    name: str
    """What follows `board=`."""
    pitch: str
    players: tuple[int, int]
    """The fewest and the most that it suits. The rules allow others."""

    @property
    def board(self) -> BoardData:
        return _read(DATA / f"{self.name}.json")


_LISTINGS = (
    Listing("caribbean", "A quick war round one sea, with islands to cut across it", (2, 3)),
    Listing("asia", "From the Indus to Japan, overland or by a chain of islands", (3, 5)),
    Listing("europe", "Safe corners, and a rich centre that is hard to hold", (3, 6)),
    Listing("earth", "The whole world in 100 territories, for a long war", (4, 6)),
)
CATALOGUE = {listing.name: listing for listing in _LISTINGS}


def by_hash(content_hash: str) -> BoardData | None:
    """Any version of a board that was ever shipped."""
    return every_version().get(content_hash)


def listing_of(board: BoardData) -> Listing | None:
    """The listing whose present version this board is. A retired version has none, and so has no art."""
    return next((listing for listing in _LISTINGS if listing.board == board), None)


@cache
def every_version() -> dict[str, BoardData]:
    return {board.content_hash(): board for board in map(_read, DATA.rglob("*.json"))}


@cache
def _read(path: Path) -> BoardData:
    return msgspec.json.decode(path.read_bytes(), type=BoardData)
