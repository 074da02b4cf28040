"""Draws a view of a game as a PNG with alt text, or as a scene of vectors. Any thread may call these."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any

from engine import RULESETS
from engine.core.board_data import BoardData
from engine.core.view import View
from engine.core.words import listed
from render.charts import strength_chart
from render.core import captions
from render.core.backdrop import Backdrop
from render.core.painter import LARGE, Painter, Picture
from render.core.scene import Designs, Scene, Side
from render.core.sheet import Sheet
from render.core.tokens import SHAPES
from render.core.vectors import path
from render.time_lapse import MOST_FRAMES, evenly, time_lapse

__all__ = [
    "LARGE",
    "Backdrop",
    "Picture",
    "Scene",
    "backdrop",
    "chart",
    "colours",
    "draw",
    "pages",
    "places",
    "preview",
    "regions",
    "replay",
    "scene",
]

# Each module has a PAINTER, and is imported when its game is first drawn.
_PAINTERS = {
    "nuclear": "render.nuclear",
    "diceless": "render.diceless",
    "capitals": "render.capitals",
    "worldwar": "render.worldwar",
    "superpowers": "render.superpowers",
    "classic": "render.classic.painter",
}


def _painter(game: str) -> Painter:
    if game not in _PAINTERS:
        raise ValueError(f"There is no map for {game!r}, only for {listed(_PAINTERS)}.")
    painter: Painter = import_module(_PAINTERS[game]).PAINTER
    return painter


def draw(
    view: View[Any],
    names: Mapping[str, str],
    *,
    zoom: str | None = None,
    page: str | None = None,
    art: bytes | None = None,
) -> Picture:
    """The board, a close-up of a region or of a place with its neighbours, or one of the game's pages.

    `names` has players' display names by seat, and may lack seats. An unknown zoom or page is a ValueError.
    `art` is what was baked for an uploaded board. A board that has none is given generated shapes.
    """
    painter = _painter(view.game).on(view.board_data, art)
    if page is not None:
        if page not in painter.pages:
            raise ValueError(f"There is no page {page!r}. This game has {listed(painter.pages) or 'none'}.")
        return painter.page(view, names, page)
    if zoom is not None and zoom not in painter.regions and zoom not in painter.places:
        raise ValueError(f"{zoom!r} is not on this map. Name a place, or {listed(painter.regions, 'or')}.")
    return painter.map(view, names, zoom)


def scene(view: View[Any], names: Mapping[str, str], *, art: bytes | None = None) -> Scene:
    """What `draw` shows on the board, as data for `msgspec.json.encode`. It goes over `backdrop`."""
    painter = _painter(view.game).on(view.board_data, art)
    sketch = painter.sketch(view, names)
    designs = Designs()
    pieces = designs.pieces(sketch.drawn)
    close_pieces = designs.pieces(sketch.close) if sketch.close else None
    sides = {
        seat: Side(each.colour, path([SHAPES[each.shape].points]), SHAPES[each.shape].grow, each.team)
        for seat, each in painter.liveries(view).items()
    }
    return Scene(
        backdrop=sketch.drawn.sheet.backdrop_id,
        fills=sketch.drawn.fills,
        hatched=sketch.drawn.hatched,
        designs=designs.encoded(),
        pieces=pieces,
        close_pieces=close_pieces,
        drafts=list(sketch.drafts),
        contents=sketch.contents,
        summary=list(filter(None, [captions.standing(view, names), captions.teams(view), *sketch.summary])),
        sides=sides,
    )


def backdrop(view: View[Any], *, art: bytes | None = None) -> Backdrop:
    """What never changes on the view's board. It is the same for every viewer, at every moment."""
    return _backdrop(_painter(view.game).on(view.board_data, art).sheet(view))


@lru_cache(2)
def _backdrop(sheet: Sheet) -> Backdrop:
    return Backdrop(sheet.backdrop_id, sheet.backdrop())


def preview(board: BoardData, art: bytes | None = None) -> Picture:
    """A board with no game on it: its continents, bonuses and credit."""
    picture: Picture = import_module("render.classic.preview").preview(board, art)
    return picture


def regions(game: str, board: BoardData | None = None) -> tuple[str, ...]:
    """The parts of a game's board that `draw` can zoom to, besides single places."""
    return _painter(game).on(board).regions


def places(game: str, board: BoardData | None = None) -> Collection[str]:
    """The single places that `draw` can zoom to."""
    return _painter(game).on(board).places


def pages(game: str) -> tuple[str, ...]:
    """The further pictures that a game has, such as a price chart."""
    return _painter(game).pages


def colours(view: View[Any]) -> dict[str, str]:
    """Each seat's colour as drawn, as `#rrggbb`."""
    liveries = _painter(view.game).liveries(view)
    return {seat: liveries[seat].colour for seat in view.seats}


def replay(views: Sequence[View[Any]], names: Mapping[str, str], *, art: bytes | None = None) -> Picture:
    """A time-lapse of these moments, as a GIF."""
    shown = evenly(views, MOST_FRAMES)
    gif = time_lapse(draw(view, names, art=art).png for view in shown)
    title = RULESETS[views[-1].game].title
    return Picture(gif, f"A time-lapse of this game of {title}, from its start to round {views[-1].round}.")


def chart(views: Sequence[View[Any]], names: Mapping[str, str]) -> Picture:
    """Each seat's strength at these moments."""
    last = views[-1]
    rules = RULESETS[views[-1].game]
    played = [view for view in views if view.round] or [last]
    figures = [rules.strength(view) for view in played]
    series = {seat: [figure[seat] for figure in figures] for seat in last.seats}
    title = f"{rules.title}: {rules.strength_in}"
    return strength_chart(
        title,
        rules.round_name,
        [view.round for view in played],
        series,
        names,
        _painter(last.game).liveries(last),
    )
