"""The market today: for each resource its price, every power's stock, and who would buy or sell it."""

from collections.abc import Iterator, Mapping

from engine.core.view import View
from engine.superpowers.board import RESOURCES
from engine.superpowers.view import VisibleWorld
from render.core import panels
from render.core.canvas import Canvas
from render.core.marks import Mark
from render.core.palette import INK, SEA
from render.core.sheet import CLOSE_UP
from render.core.text import MEDIUM, fitted, write
from render.core.zoom import Window
from render.superpowers.accounts import money
from render.superpowers.board import SHEET
from render.superpowers.chart import heading

_WIDTH = 1600
_STRIP = 290
_LEFT = 290
_LINE = 76
_MOST_PARTNERS = 3


def _best(amounts: Mapping[str, int]) -> str:
    ranked = sorted(filter(amounts.__getitem__, amounts), key=lambda name: (-amounts[name], name))
    more = [f"{len(ranked) - _MOST_PARTNERS} more"] if len(ranked) > _MOST_PARTNERS else []
    return ", ".join([*(f"{name} {amounts[name]}" for name in ranked[:_MOST_PARTNERS]), *more]) or "nobody"


def _rows(view: View[VisibleWorld], good: str) -> dict[str, str]:
    visible = view.visible
    seats = sorted((seat for seat in view.seats if seat not in view.out), key=lambda seat: seat != view.seat)
    stocks = ", ".join(f"{visible.name_of(seat)} {visible.powers[seat].stock[good]}" for seat in seats)
    if not visible.options.overlay:
        return {"In stock": stocks, "Market": "buys and sells any amount"}
    free = {name: neutral for name, neutral in visible.neutrals.items() if visible.is_free(name)}
    return {
        "In stock": stocks,
        "Buyers": _best({name: neutral.cash // visible.price(good) for name, neutral in free.items()}),
        "Sellers": _best({name: neutral.spare(good) for name, neutral in free.items()}),
    }


def in_words(view: View[VisibleWorld]) -> Iterator[str]:
    for good in RESOURCES:
        rows = " ".join(f"{title}: {text}." for title, text in _rows(view, good).items())
        yield f"{good.capitalize()}: {money(view.visible.price(good))}. {rows}"


def draw(view: View[VisibleWorld], subtitle: str) -> bytes:
    window = Window(0, 0, _WIDTH // CLOSE_UP, _STRIP * len(RESOURCES) // CLOSE_UP, CLOSE_UP)
    canvas = Canvas(SHEET, window, {}, head=panels.HEAD)
    canvas.fill((0, 0, canvas.width, canvas.height), SEA, INK)
    for strip, good in enumerate(RESOURCES):
        middle = panels.HEAD + _STRIP * strip + _STRIP // 2
        canvas.fill((0, middle + _STRIP // 2 - 3, _WIDTH, middle + _STRIP // 2), SEA, 10)
        canvas.pin((126, middle), heading, good, view.visible.price(good))
        rows = _rows(view, good)
        for number, (title, text) in enumerate(rows.items()):
            canvas.pin((_LEFT, middle + _LINE * (number - (len(rows) - 1) / 2)), _row, title, text)
    task = "How many each has, or could trade"
    panels.draw_banner(canvas, panels.Banner("MARKET", (), task, "SUPERPOWERS", subtitle.upper()))
    return canvas.png()


def _row(title: str, text: str) -> list[Mark]:
    shown, size = fitted(text, 54, _WIDTH - _LEFT - 250)
    return write(title.upper(), 0, 0, 42, face=MEDIUM, align=0, opacity=0.8) + write(
        shown, 220, 0, size, align=0
    )
