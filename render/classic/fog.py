"""Land that is out of sight: dark, with a question mark or with what was last seen there."""

from collections.abc import Iterator, Mapping

from engine.classic.view import VisibleWorld
from engine.classic.world import Sighting
from engine.core.view import View
from engine.core.words import counted, listed
from render.classic.scene import Fogged, Plot
from render.core.arrows import ROCKET
from render.core.captions import spoken
from render.core.marks import Mark, Point, arc, cream, disc, ink, line, placed, slab
from render.core.surface import Surface
from render.core.text import MEDIUM, width, write
from render.core.tokens import Livery, emblem, numeral

FILL = "#3b4654"


def plots(visible: VisibleWorld, liveries: Mapping[str, Livery]) -> dict[str, Plot]:
    def fogged(last: Sighting | None) -> Fogged:
        if last is None:
            return Fogged()
        return Fogged(last.round, liveries.get(last.owner or ""), last.armies, last.nukes)

    return {name: Plot(None, fog=fogged(last)) for name, last in visible.unseen.items()}


def draw(canvas: Surface, token_at: Point, counter_at: Point, fog: Fogged) -> None:
    if fog.round is None:
        canvas.put(token_at, _unknown, size=canvas.sheet.layout.piece_size)
    else:
        canvas.put(token_at, _stale, fog.armies, size=canvas.sheet.layout.piece_size)
        canvas.put(counter_at, _dated, fog.livery, fog.round, fog.nukes, size=canvas.sheet.layout.piece_size)


def _unknown() -> list[Mark]:
    return write("?", 0, 0, 40, opacity=0.5)


def _stale(armies: int) -> list[Mark]:
    dots = [line(arc(25, turn, turn + 8), 3) for turn in range(0, 360, 24)]
    text = numeral(armies)
    figure = write(text, 0, 0, 32 if len(text) < 3 else 22, opacity=0.8)
    return [ink(disc(0, 0, 28), 0.4), *(cream(dot, 0.7) for dot in dots), *figure]


def _dated(livery: Livery | None, round_: int, nukes: int) -> list[Mark]:
    """Whose it was, and in which round. Any nukes hang below."""
    text = f"R{round_}"
    half = (width(text, 22, MEDIUM) + (38 if livery else 12)) / 2
    marks = [ink(slab(-half, -16, half, 16, 8), 0.8)]
    marks += placed(emblem(livery, 0.38), 16 - half, 0) if livery else []
    if nukes:
        marks += [ink(slab(-half, 14, half, 42, 8), 0.8), cream(ROCKET.placed(16 - half, 28, 0.6, -65), 0.8)]
        marks += write(numeral(nukes), half - 6, 28, 22, face=MEDIUM, align=1, opacity=0.85)
    return marks + write(text, half - 6, 0, 22, face=MEDIUM, align=1, opacity=0.85)


def key_row() -> tuple[list[Mark], str]:
    return write("R2", 0, 0, 22, face=MEDIUM), "Last seen"


def holding(last: Sighting | None) -> str:
    if last is None:
        return "in the fog"
    held = f"{spoken(last.owner, {})}, {counted(last.armies, 'army')}" if last.owner else "empty"
    nukes = f", {counted(last.nukes, 'nuke')}" if last.nukes else ""
    return f"in the fog; last seen {last.when}: {held}{nukes}"


def overview(view: View[VisibleWorld]) -> Iterator[str]:
    unseen = view.visible.unseen
    if unseen:
        yield f"Fog hides {len(unseen)} of {len(view.visible.lands)} territories."
    if stale := [f"{name} {last.when}" for name, last in unseen.items() if last]:
        yield f"Last seen: {listed(stale, most=6)}."
