"""The banner above a map, which says who is awaited, and the seats' cards below it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from render.core.canvas import Canvas
from render.core.marks import Mark, Point, enamel, placed, slab
from render.core.palette import BRASS, CREAM, INK, PURE, SEA
from render.core.sheet import Sheet
from render.core.sprites import Design
from render.core.text import MEDIUM, fitted, width, write
from render.core.tokens import Livery, emblem, numeral, token
from render.core.zoom import Window

HEAD = 104
FOOT = 136
SLIM_FOOT = 64
_ROW = 42
TALL_FOOT = FOOT + _ROW  # for cards with `more`
_PHONE = 1100  # a zoomed view's panels are laid out for this width, and scaled to fit
_RULE = 6
_MARGIN = 14
_CARD_HEIGHT = 110
_WIDEST_CARD = 480
_TAB = 66
_END = 24


class Player(NamedTuple):
    name: str  # already legible
    livery: Livery


class Banner(NamedTuple):
    heading: str  # "WAITING FOR"
    players: tuple[Player, ...]
    task: str
    title: str  # in the corner, above the subtitle
    subtitle: str


class Figure(NamedTuple):
    icon: Design  # about 28 pixels wide
    amount: int
    noun: str  # for the alt text


class Card(NamedTuple):
    player: Player
    figures: tuple[Figure, ...]
    awaited: bool = False
    note: str = ""  # stands in place of the figures, as for a player who is out
    more: tuple[Figure, ...] = ()  # a second row, which needs a TALL_FOOT
    position: str = ""  # in the turn order, such as "1st"; this too needs a TALL_FOOT


def close_up(
    sheet: Sheet, window: Window, fills: Mapping[str, str], lit: Collection[str], below: int = 0
) -> Canvas:
    """A zoomed canvas with room for the banner and the roster, and with all but `lit` in shadow.

    It has `below` more pixels between the map and the roster.
    """
    scale = window.width * window.scale / _PHONE
    head = round(HEAD * scale)
    foot = round(SLIM_FOOT * scale)
    return Canvas(sheet, window, fills, head=head, foot=foot, below=below, dimmed=fills.keys() - lit)


def neatline(canvas: Canvas, top: int) -> None:
    canvas.fill((0, top, canvas.width, top + _RULE), BRASS, PURE - 2)
    for left in range(0, canvas.width, 125):
        canvas.fill((left, top + 1, left + 62, top + _RULE - 1), BRASS, INK)


def draw_banner(canvas: Canvas, banner: Banner) -> None:
    """Fills the canvas's head. On a narrow picture the corner gives way."""
    scale = canvas.head / HEAD
    canvas.fill((0, 0, canvas.width, canvas.head), SEA, INK)
    neatline(canvas, canvas.head - _RULE)
    right = canvas.width / scale - _MARGIN

    def pin(x: float, design: Design, *arguments: str | int) -> None:
        canvas.pin((x * scale, 49 * scale), design, *arguments, scale=scale)

    if right > 1500:
        pin(right - 8, _corner, banner.title, banner.subtitle)
        right -= max(width(banner.title, 24, MEDIUM), width(banner.subtitle, 42)) + 50
    colour = banner.players[0].livery.colour if len(banner.players) == 1 else BRASS
    pin(_MARGIN, _heading, banner.heading, colour)
    x = _MARGIN + width(banner.heading, 44) + 66
    room = right - x - min(width(banner.task, 40, MEDIUM), (right - x) / 2) - 20
    share = room / max(1, len(banner.players))
    for player in banner.players:
        name, size = fitted(player.name, 52, min(share - 84, 520)) if share > 190 else ("", 52)
        _pin_player(canvas, (x * scale, 49 * scale), player._replace(name=name), size, scale)
        x += width(name, size) + 90 if name else min(share, 62)
    pin(x + 6, _task, *fitted(banner.task, 40, right - x - 6, MEDIUM))


def _corner(title: str, subtitle: str) -> list[Mark]:
    return write(title, 0, -23, 24, face=MEDIUM, align=1, opacity=0.88) + write(subtitle, 0, 14, 42, align=1)


def _heading(text: str, colour: str) -> list[Mark]:
    plate = slab(0, -35, width(text, 44) + 44, 35, 9)
    return enamel(plate, colour) + write(text, 22, 0, 44, INK, align=0)


def _pin_player(canvas: Canvas, at: Point, player: Player, size: int, scale: float) -> None:
    canvas.pin(at, _emblem, player.livery, scale=scale)
    canvas.pin_name(at, write(player.name, 64, 0, size, align=0), scale)


def _emblem(livery: Livery) -> list[Mark]:
    letter = write(livery.team, 26, 2, 30, INK) if livery.team else []
    return placed(emblem(livery, 0.8), 26, 0) + letter


def _task(text: str, size: int) -> list[Mark]:
    return write(text, 0, 2, size, face=MEDIUM, align=0, opacity=0.94)


def draw_cards(canvas: Canvas, cards: Sequence[Card]) -> None:
    """Fills the canvas's foot with a card for each seat, in one row."""
    top = canvas.height - canvas.foot
    canvas.fill((0, top, canvas.width, canvas.height), SEA, INK)
    neatline(canvas, top)
    step = min(_WIDEST_CARD, (canvas.width - _MARGIN) // len(cards))
    first = (canvas.width - step * len(cards) + 10) // 2
    y = top + _RULE + 10
    for place, card in enumerate(cards):
        x = first + step * place
        left = x + _TAB + 10
        room = step - _TAB - 32
        faded = bool(card.note)
        _draw_frame(canvas, card, x, y, step - 10)
        canvas.pin_name((left, y + 33), _entry(card.player.name, 40, room, faded))
        if card.note:
            canvas.pin((left, y + 82), _entry, card.note, 30, room, faded)
        else:
            _draw_figures(canvas, card.figures, left, y + 82, room)
            _draw_figures(canvas, card.more, left, y + 82 + _ROW, room)
            if card.position:
                canvas.pin((x + _TAB / 2 + 1, y + 72 + _ROW), _position, card.position)


def _position(text: str) -> list[Mark]:
    return write(text, 0, 0, 34, INK)


def _draw_figures(canvas: Canvas, figures: Sequence[Figure], x: float, y: float, room: float) -> None:
    if not figures:
        return
    widths = [31 + width(numeral(figure.amount), 34) for figure in figures]
    scale = min(1, int(20 * room / (sum(widths) + 8 * len(widths))) / 20)
    gap = min(30, (room - scale * sum(widths)) / max(1, len(widths) - 1))
    for (icon, count, _), across in zip(figures, widths, strict=True):
        canvas.pin((x + 14 * scale, y), icon, scale=scale)
        canvas.pin((x + 31 * scale, y), _count, count, scale=scale)
        x += across * scale + gap


def _count(count: int) -> list[Mark]:
    return write(numeral(count), 0, 0, 34, align=0)


def _draw_frame(canvas: Canvas, card: Card, x: int, y: int, across: int) -> None:
    """Two small ends and a plain middle, so that cards of every width share their sprites."""
    down = _CARD_HEIGHT + _ROW * (canvas.foot == TALL_FOOT)
    livery = card.player.livery
    bottom = y + down
    tone = 5 if card.note else PURE
    rim, edge, inside = (CREAM, 4, 3) if card.awaited else (tone, 2, 1)
    canvas.pin((x, y), _card_end, livery, (_TAB + _END, down), rim, edge, inside, tone)
    canvas.pin((x + across - _END, y), _card_end, livery, (_END, down), rim, edge, inside, None)
    left = x + _TAB + _END // 2
    right = x + across - _END // 2
    canvas.fill((left, y, right, bottom), livery.colour, rim)
    canvas.fill((left, y + edge, right, bottom - edge), livery.colour, inside)


def _card_end(
    livery: Livery, size: tuple[int, int], rim: int, edge: int, inside: int, tab: int | None
) -> list[Mark]:
    across, down = size
    marks = enamel(slab(0, 0, across, down, 9), livery.colour, rim)
    if tab is not None:
        marks.append(Mark(slab(edge, edge, _TAB + 9, down - edge, 7), tab))
        marks += placed(token(livery.shape), _TAB / 2 + 1, _CARD_HEIGHT / 2, 0.7)
        marks += write(livery.team, _TAB / 2 + 1, _CARD_HEIGHT / 2, 30) if livery.team else []
    return [*marks, Mark(slab(across - _END, edge, across - edge, down - edge, 7), inside)]


def _entry(text: str, size: int, room: int, faded: bool) -> list[Mark]:
    text, size = fitted(text, size, room)
    return write(text, 0, 0, size, align=0, opacity=0.7 if faded else 1)


def draw_roster(canvas: Canvas, players: Sequence[Player]) -> None:
    """Fills a slim foot with each seat's colour and name, for zoomed views."""
    top = canvas.height - canvas.foot
    scale = canvas.foot / SLIM_FOOT
    canvas.fill((0, top, canvas.width, canvas.height), SEA, INK)
    neatline(canvas, top)
    step = (canvas.width - 2 * _MARGIN) / len(players)
    for place, player in enumerate(players):
        at = _MARGIN + step * place, (top + _RULE + canvas.height) / 2
        name, size = fitted(player.name, 52, step / scale / 0.6 - 76)
        _pin_player(canvas, at, player._replace(name=name), size, 0.6 * scale)
