"""Superpowers: its own board of lands and seas, the powers' accounts, and a chart of prices."""

from collections.abc import Collection, Mapping

from engine.core.view import View
from engine.superpowers.board import COASTAL_SEAS, NEIGHBOURS
from engine.superpowers.economy.market import MARKET
from engine.superpowers.view import VisibleWorld
from render.core import captions, panels, zoom
from render.core.canvas import Canvas
from render.core.painter import Painter, Picture
from render.core.scene import Recorder, Sketch
from render.core.sheet import Sheet
from render.core.surface import Surface
from render.superpowers import accounts, alt, chart, drawing, market
from render.superpowers.board import REGIONS, SHEET
from render.superpowers.key import key

_TITLE = "Superpowers"
_PERIOD = "Cycle"
_HEAD = round(1.2 * panels.HEAD)  # the sheet is that much wider than the one the banner was made for


class SuperpowersPainter(Painter):
    regions = tuple(REGIONS)
    pages = ("prices", MARKET)

    @property
    def places(self) -> Collection[str]:
        return NEIGHBOURS

    def map(self, view: View[VisibleWorld], names: Mapping[str, str], zoom: str | None) -> Picture:
        players = captions.players(view, names, self.liveries(view))
        if zoom is None:
            canvas = self._whole(view, players)
            details = alt.overview(view, names)
        else:
            inside, beside = _neighbourhood(zoom)
            canvas = self._close_up(view, players, inside, beside, None if zoom in REGIONS else zoom)
            details = alt.survey(view.visible, inside, beside)
        panels.draw_banner(canvas, captions.banner(view, players, _TITLE, _PERIOD))
        opening = f"{_opening(view)}: map of {zoom or 'the world'}."
        return Picture(canvas.png(), captions.alt_text([opening, captions.standing(view, names), *details]))

    def sheet(self, view: View[VisibleWorld]) -> Sheet:
        return SHEET

    def sketch(self, view: View[VisibleWorld], names: Mapping[str, str]) -> Sketch:
        recorder = Recorder(SHEET, drawing.fills(view.visible, self.liveries(view)))
        self._draw_world(recorder, view)
        contents = {name: "; ".join(alt.facts(view.visible, name)) or "empty" for name in NEIGHBOURS}
        return Sketch(recorder, contents, alt.overview(view, names))

    def page(self, view: View[VisibleWorld], names: Mapping[str, str], page: str) -> Picture:
        if page == MARKET:
            png = market.draw(view, captions.stage(view, _PERIOD))
            return Picture(png, captions.alt_text([f"{_opening(view)}: the market.", *market.in_words(view)]))
        png = chart.draw(view.visible, view.round, captions.stage(view, _PERIOD))
        return Picture(
            png, captions.alt_text([f"{_opening(view)}: chart of prices.", *alt.market(view.visible)])
        )

    def _whole(self, view: View[VisibleWorld], players: Mapping[str, panels.Player]) -> Canvas:
        liveries = self.liveries(view)
        fills = drawing.fills(view.visible, liveries)
        canvas = Canvas(SHEET, zoom.whole(SHEET), fills, head=_HEAD, foot=accounts.FOOT)
        self._draw_world(canvas, view)
        accounts.draw(canvas, view, players)
        return canvas

    def _draw_world(self, canvas: Surface, view: View[VisibleWorld]) -> None:
        canvas.put(SHEET.layout.spots["key"], key, view.visible.options.overlay)
        drawing.draw(canvas, view, self.liveries(view))

    def _close_up(
        self,
        view: View[VisibleWorld],
        players: Mapping[str, panels.Player],
        inside: tuple[str, ...],
        beside: tuple[str, ...],
        outlined: str | None,
    ) -> Canvas:
        liveries = self.liveries(view)
        lit = (*inside, *beside)
        canvas = panels.close_up(
            SHEET, drawing.window(inside, beside), drawing.fills(view.visible, liveries), lit
        )
        if outlined:
            drawing.outline(canvas, outlined)
        drawing.draw(canvas, view, liveries)
        panels.draw_roster(canvas, list(players.values()))
        return canvas


def _opening(view: View[VisibleWorld]) -> str:
    return f"{_TITLE}, {captions.stage(view, _PERIOD).lower()}"


def _neighbourhood(subject: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What a close-up is of, and what it shows beside that: a space's neighbours, or a region's seas."""
    if subject not in REGIONS:
        return (subject,), NEIGHBOURS[subject]
    coasts = (sea for land in REGIONS[subject] for sea in NEIGHBOURS[land] if sea in COASTAL_SEAS)
    return REGIONS[subject], tuple(dict.fromkeys(coasts))


PAINTER = SuperpowersPainter()
