"""What a picture shows. It is hashable, for a cache's key, and encodes as JSON, for a web page."""

from typing import Literal

from msgspec import Struct

Fate = Literal["", "champion", "through", "out", "gone"]


class Line(Struct, frozen=True, omit_defaults=True):
    name: str
    entrant: int | None = None
    """None is a place that is still to be filled, which `name` describes."""
    number: int | None = None
    """Their seed in a bracket, and their place in a table."""
    cells: tuple[str, ...] = ()
    fate: Fate = ""


class Box(Struct, frozen=True):
    """One table of a bracket."""

    title: str
    round: int
    """From 1."""
    lines: tuple[Line, ...]
    state: Literal["waiting", "playing", "over"]
    leads_to: tuple[int, ...]
    """The box that its winner goes to, and then its runner-up's."""


class BracketFigure(Struct, frozen=True, tag="bracket"):
    title: str
    note: str
    rounds: tuple[str, ...]
    boxes: tuple[Box, ...]
    """The final is last."""


class Section(Struct, frozen=True):
    title: str
    lines: tuple[Line, ...]
    up: int = 0
    """How many stand above the promotion line."""
    down: int = 0


class TableFigure(Struct, frozen=True, tag="table"):
    """Standings, a ladder, or a league with a section for each division."""

    title: str
    note: str
    columns: tuple[str, ...]
    """The first is what the lines are ranked by."""
    sections: tuple[Section, ...]


Figure = BracketFigure | TableFigure
