"""A board of territories and continents, as plain data: what a file is read into, and what is stored."""

from hashlib import sha256

import msgspec
from msgspec import Struct

Pair = tuple[str, str]


class Continent(Struct, frozen=True):
    name: str
    bonus: int


class Territory(Struct, frozen=True, omit_defaults=True):
    name: str
    """Unique on its board, whatever the case."""
    continent: str
    neighbours: tuple[str, ...]
    """Those that it can attack. A one-way border is listed at one end only."""
    at: tuple[int, int] = (0, 0)
    """Where its author put it, in pixels from the top left."""
    symbol: str = ""
    """On its card: infantry, cavalry or artillery. Without one, the rules choose."""
    other_names: tuple[str, ...] = ()
    """What else an order may call it, such as the number that the map shows in place of its name."""


class BoardData(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    credit: str = ""
    continents: tuple[Continent, ...]
    territories: tuple[Territory, ...]
    sea_links: tuple[Pair, ...] = ()
    """Neighbours whose shapes don't touch."""
    wraps: bool = False
    """Whether the left and right edges meet."""
    art: str = ""
    """The hash of the art that was baked for it, if any was."""

    def content_hash(self) -> str:
        return sha256(msgspec.json.encode(self)).hexdigest()[:32]


class Flaw(Struct, frozen=True):
    """Why no game can be played on a board."""

    reason: str
    territories: tuple[str, ...] = ()
    """Those concerned."""
