"""What is stored about a board, besides the board itself."""

from typing import NamedTuple

from msgspec import Struct


class BoardLabel(Struct, frozen=True, kw_only=True):
    """Enough to name a stored board and to seat people at it, without reading it."""

    hash: str
    title: str
    credit: str = ""
    territories: int
    continents: int
    most_players: int
    is_uploaded: bool = True
    """If not, it is one of Brink's own, which a rematch looks up or generates afresh."""


class AboutBoard(Struct, frozen=True, kw_only=True):
    """What importing found."""

    label: BoardLabel
    borders: int
    one_way: int
    one_way_named: tuple[tuple[str, str], ...] = ()
    """Those borders, each with the attacker first, if they are so few that they may be mistakes."""
    warnings: tuple[str, ...] = ()
    obstacle: str = ""
    """Why no game can start on it, if none can."""


class NamedBoard(NamedTuple):
    """One of a community's boards."""

    name: str
    about: AboutBoard
    added_by: int | None = None
