"""Brackets, tables and ratings, drawn from the plain data of `figures` to read on a phone."""

from render.competitions import brackets, tables
from render.competitions.figures import BracketFigure, Figure
from render.core.painter import Picture


def page_count(figure: Figure) -> int:
    return len(brackets.pages(figure) if isinstance(figure, BracketFigure) else tables.pages(figure))


def front_page(figure: Figure) -> int:
    """From 0: the top of a table, or the part of a bracket that is being played."""
    return brackets.front_page(figure) if isinstance(figure, BracketFigure) else 0


def page_of(figure: Figure, entrant: int) -> int:
    """The last page that shows them, or else the front page."""
    shown = brackets.entrants(figure) if isinstance(figure, BracketFigure) else tables.entrants(figure)
    return max((page for page, there in enumerate(shown) if entrant in there), default=front_page(figure))


def draw(figure: Figure, page: int | None = None, reader: int | None = None) -> Picture:
    """The `reader`'s lines are picked out. A page beyond the last wraps round, for buttons that are old."""
    if page is None:
        page = front_page(figure) if reader is None else page_of(figure, reader)
    page %= page_count(figure)
    if isinstance(figure, BracketFigure):
        return brackets.draw(figure, page, reader)
    return tables.draw(figure, page, reader)
