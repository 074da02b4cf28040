"""The chart of prices: a strip for each resource, all on one scale, whose steps are the price track's."""

from collections.abc import Sequence
from itertools import pairwise

from engine.superpowers.board import PRICES, RESOURCES
from engine.superpowers.state.public import Quote
from engine.superpowers.view import VisibleWorld
from render.core import panels
from render.core.canvas import Canvas
from render.core.marks import Mark, cream, disc, enamel, ink, line, placed
from render.core.palette import CREAM, INK, SEA
from render.core.sheet import CLOSE_UP
from render.core.text import MEDIUM, write
from render.core.zoom import Window
from render.superpowers.accounts import money
from render.superpowers.board import SHEET
from render.superpowers.icons import icon

LONGEST = 21  # quotes: the opening prices and ten cycles

_COLOURS = dict(zip(RESOURCES, ("#f6cb45", "#84c8fa", "#e89a7a"), strict=True))
_RUNGS = sorted(set(PRICES))
_WIDTH = 1600
_STRIP = 290
_AXIS = 70
_LEFT = 300
_RIGHT = 1540


def history(visible: VisibleWorld, cycle: int) -> list[Quote]:
    """The latest quotes, ending with today's prices."""
    now = Quote(cycle, visible.stage, *map(visible.price, RESOURCES))
    moved = not visible.quotes or any(
        getattr(visible.quotes[-1], good) != getattr(now, good) for good in RESOURCES
    )
    return (visible.quotes + [now] * moved)[-LONGEST:]


def draw(visible: VisibleWorld, cycle: int, subtitle: str) -> bytes:
    quotes = history(visible, cycle)
    bottom = panels.HEAD + _STRIP * len(RESOURCES)
    window = Window(0, 0, _WIDTH // CLOSE_UP, (bottom - panels.HEAD) // CLOSE_UP, CLOSE_UP)
    canvas = Canvas(SHEET, window, {}, head=panels.HEAD, foot=_AXIS)
    canvas.fill((0, 0, canvas.width, canvas.height), SEA, INK)
    step = (_RIGHT - _LEFT) // max(6, len(quotes) - 1)
    _draw_cycles(canvas, quotes, step, bottom)
    rungs = [_RUNGS.index(getattr(quote, good)) for quote in quotes for good in RESOURCES]
    low = min(rungs)
    span = max(rungs) - min(rungs)
    rise = min(40, (_STRIP - 108) // max(1, span))
    for row, resource in enumerate(RESOURCES):
        top = panels.HEAD + _STRIP * row
        prices = [getattr(quote, resource) for quote in quotes]
        canvas.fill((0, top + _STRIP - 3, _WIDTH, top + _STRIP), SEA, 10)
        canvas.pin((126, top + _STRIP / 2), heading, resource, prices[-1])
        floor = top + (_STRIP + rise * span) // 2
        points = [
            (_LEFT + step * n, floor - rise * (_RUNGS.index(price) - low)) for n, price in enumerate(prices)
        ]
        for (x, y), (_, next_y) in pairwise(points):
            canvas.pin((x, y), _leg, step, next_y - y, _COLOURS[resource])
        for n, (at, price) in enumerate(zip(points, prices, strict=True)):
            trough = n > 0 and price < prices[n - 1] and price <= prices[min(n + 1, len(prices) - 1)]
            canvas.pin(at, _point, "" if n and price == prices[n - 1] else f"{price:,}", trough)
    task = "After each selling and buying stage"
    panels.draw_banner(canvas, panels.Banner("PRICES", (), task, "SUPERPOWERS", subtitle.upper()))
    return canvas.png()


def _draw_cycles(canvas: Canvas, quotes: Sequence[Quote], step: int, bottom: int) -> None:
    """A band behind each cycle's quotes, with its number below."""
    canvas.pin((126, bottom + _AXIS / 2), _caption, "CYCLE")
    for cycle in dict.fromkeys(quote.cycle for quote in quotes):
        places = [n for n, quote in enumerate(quotes) if quote.cycle == cycle]
        left = max(_LEFT - 46, _LEFT + step * places[0] - step // 2)
        right = min(_WIDTH, _LEFT + step * places[-1] + step - step // 2)
        canvas.fill((left, panels.HEAD, right, canvas.height), SEA, 2 + 2 * (cycle % 2))
        canvas.pin(((left + right) / 2, bottom + _AXIS / 2), _caption, str(cycle or ""))


def _caption(text: str) -> list[Mark]:
    return write(text, 0, 0, 38, face=MEDIUM, opacity=0.9)


def heading(resource: str, price: int) -> list[Mark]:
    badge = enamel(disc(0, -66, 42), _COLOURS[resource]) + placed(icon(resource, INK, 2.1), 0, -66)
    return badge + write(resource.upper(), 0, 12, 38, face=MEDIUM) + write(money(price), 0, 72, 68)


def _leg(across: int, down: int, colour: str) -> list[Mark]:
    return enamel(line(((0, 0), (across, down)), 8), colour)


def _point(price: str, below: bool) -> list[Mark]:
    return [
        ink(disc(0, 0, 11)),
        cream(disc(0, 0, 8)),
        *write(price, 0, 30 if below else -30, 32, CREAM, halo=4),
    ]
