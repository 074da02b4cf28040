"""The panels under the large map: each side's powers and forces, the crowded spaces, and the key."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

from engine.worldwar import units
from engine.worldwar.board import ALLIES, AXIS, CHINA, CITIES, SIDE, Power, Space
from engine.worldwar.units import Unit
from engine.worldwar.view import VisibleWorld
from render.core.canvas import Canvas
from render.core.marks import Mark, Point, placed
from render.core.palette import CREAM, PURE
from render.core.sheet import CLOSE_UP
from render.core.sprites import Design
from render.core.text import MEDIUM, fitted, write
from render.core.tokens import emblem, numeral
from render.worldwar import foot, pieces, plates
from render.worldwar.icons import miniature
from render.worldwar.nations import LIVERIES, short
from render.worldwar.pieces import Piece

# Lengths are the sheet's, and all is drawn at the scale of a close-up.
_HALF = 1200
_MARGIN = 16
_HEADING = 92
_ROW = 58
_MOST_POWERS = 4
_KEY = 112
_CITIES_A_LINE = 9
_FIGURES = {"IPC": 335, "Income": 415, "Unit value": 505}
_FORCES = 582
_STEP = 52
_KINDS = tuple(kind for kind in units.PROFILES if kind != units.FACTORY)
_LEDGER_SCALE = 0.7
_LEDGER_COLUMNS = 3

Ledger = Sequence[tuple[Space, list[Piece]]]


def height(ledger: Ledger) -> int:
    """In pixels."""
    return CLOSE_UP * (_ledger_height(ledger) + _HEADING + _ROW * _MOST_POWERS + _KEY)


def _ledger_height(ledger: Ledger) -> int:
    return round(_ledger_rows(ledger) * foot.LEDGER_LINE * _LEDGER_SCALE) + 8


def _ledger_rows(ledger: Ledger) -> int:
    return -(-len(ledger) // _LEDGER_COLUMNS)


def draw(canvas: Canvas, visible: VisibleWorld, players: Mapping[Power, str], ledger: Ledger) -> None:
    top = foot.clear(canvas)
    rows = _ledger_rows(ledger)
    for column in range(_LEDGER_COLUMNS):
        corner = column * canvas.width // _LEDGER_COLUMNS, top + 10
        foot.draw_ledger(canvas, ledger[column * rows :][:rows], corner, CLOSE_UP * _LEDGER_SCALE)
    y = top // CLOSE_UP + _ledger_height(ledger)
    for left, side in (0, AXIS), (_HALF, ALLIES):
        _draw_side(canvas, visible, players, side, (left, y))
    y += _HEADING + _ROW * _MOST_POWERS
    for place, kind in enumerate(units.PROFILES):
        _pin(canvas, (44 + place * 182, y + 36), _unit_card, kind)
    _pin(canvas, (_HALF, y + 88), _signs)


def _pin(canvas: Canvas, at: Point, design: Design, *arguments: Hashable, size: float = 1) -> None:
    canvas.pin((at[0] * CLOSE_UP, at[1] * CLOSE_UP), design, *arguments, scale=size * CLOSE_UP)


def _fill(canvas: Canvas, at: tuple[int, int], size: tuple[int, int], colour: str, tone: int) -> None:
    left, top = (CLOSE_UP * each for each in at)
    canvas.fill((left, top, left + CLOSE_UP * size[0], top + CLOSE_UP * size[1]), colour, tone)


def _draw_side(
    canvas: Canvas, visible: VisibleWorld, players: Mapping[Power, str], side: str, corner: tuple[int, int]
) -> None:
    left, top = corner
    war = visible.war
    powers = [power for power in (*visible.order, CHINA) if SIDE[power] == side]
    armies = {power: [u for here in war.units.values() for u in here if u.power == power] for power in powers}
    cities = [CITIES[space] for space in war.cities(side)]
    _pin(canvas, (left + _MARGIN, top + 30), foot.words, side.upper(), 40)
    _pin(canvas, (left + 160, top + 30), plates.star, 0, 0, 15)
    _pin(canvas, (left + 182, top + 30), foot.words, f"{len(cities)} of {visible.cities_to_win}", 32)
    lines = [cities[:_CITIES_A_LINE], cities[_CITIES_A_LINE:]] if cities[_CITIES_A_LINE:] else [cities]
    for number, line in enumerate(lines):
        y = top + 42 + 22 * number - 11 * len(lines)
        _pin(canvas, (left + 315, y), foot.words, " · ".join(line), 19, 0, MEDIUM)
    for heading, x in _FIGURES.items():
        _pin(canvas, (left + x, top + 74), foot.words, heading, 18, 0.5, MEDIUM, 0.8)
    income = sum(visible.income(power) + visible.bonus(power) for power in powers)
    value = sum(map(units.worth, armies.values()))
    totals = (
        f"In all: {numeral(sum(map(len, armies.values())))} units worth {numeral(value)}, income {income}"
    )
    _pin(canvas, (left + _HALF - _MARGIN, top + 74), foot.words, totals, 20, 1, MEDIUM, 0.9)
    for row, power in enumerate(powers):
        at = left, top + _HEADING + row * _ROW
        _draw_power(canvas, visible, power, players.get(power, ""), at)
        _draw_forces(canvas, power, armies[power], at)


def _draw_power(
    canvas: Canvas, visible: VisibleWorld, power: Power, player: str, at: tuple[int, int]
) -> None:
    left, top = at
    y = top + _ROW / 2 - 2
    nation = visible.war.nations[power]
    livery = LIVERIES[power]
    in_play = power == visible.war.turn.force
    _fill(canvas, (left + _MARGIN, top), (_HALF - 2 * _MARGIN, _ROW - 4), livery.colour, 4 if in_play else 2)
    _fill(canvas, (left + _MARGIN, top), (5, _ROW - 4), livery.colour, PURE)
    _pin(canvas, (left + 46, y), emblem, livery, 0.55)
    _pin(canvas, (left + 74, y - 9), foot.words, short(power), 26)
    name, size = fitted(player, 21, 115, MEDIUM)
    canvas.pin_name(
        ((left + 292) * CLOSE_UP, (y - 8) * CLOSE_UP), foot.words(name, size, 1, MEDIUM), CLOSE_UP
    )
    notes = [] if power == CHINA or visible.war.has_capital(power) else ["Capital lost"]
    notes += [foot.TECHNOLOGIES.get(each, each) for each in nation.technologies]
    notes += [f"{numeral(nation.tokens)} research"] if nation.tokens else []
    notes += [f"{units.spelt(nation.reserve)} to place"] if nation.reserve else []
    _pin(
        canvas, (left + 74, y + 18), foot.words, *fitted(" · ".join(notes), 14, 1090, MEDIUM), 0, MEDIUM, 0.9
    )
    if power != CHINA:
        bonus = f"+{visible.bonus(power)}" if visible.bonus(power) else ""
        for heading, text in ("IPC", numeral(nation.money)), ("Income", f"{visible.income(power)}{bonus}"):
            _pin(canvas, (left + _FIGURES[heading], y - 7), foot.words, text, 28, 0.5)


def _draw_forces(canvas: Canvas, power: Power, army: Sequence[Unit], at: tuple[int, int]) -> None:
    """A column for each kind, so that the powers can be compared down it."""
    left, top = at
    y = top + _ROW / 2 - 9
    counts = Counter(unit.kind for unit in army)
    _pin(canvas, (left + _FIGURES["Unit value"], y), foot.words, numeral(units.worth(army)), 28, 0.5)
    for column, kind in enumerate(_KINDS):
        if counts[kind]:
            spot = left + _FORCES + column * _STEP, y
            _pin(canvas, spot, pieces.model, power, kind, False, size=1.25)
            _pin(canvas, spot, pieces.tally, power, counts[kind], size=1.25)


def _unit_card(kind: str) -> list[Mark]:
    cost, attack, defence, move, _ = units.PROFILES[kind]
    figures = f"{cost} IPC · {attack}/{defence}/{move}" if move else f"{cost} IPC"
    return [
        *placed(miniature(kind, None, CREAM), 0, 0, 1.5),
        *write(kind[0].upper() + kind[1:], 28, -10, 20, align=0),
        *write(figures, 28, 12, 17, face=MEDIUM, align=0, opacity=0.85),
    ]


def _signs() -> list[Mark]:
    entries = [
        (write("3/3/2", 0, 0, 19), 48.0, "Attack, defence, move"),
        (pieces.model(CHINA, units.INFANTRY, True), 42, "Cargo"),
        (pieces.damage(2), 28, "Damage"),
        *foot.common_signs(),
        (pieces.see_below(), 22, "Listed under the map, as are the smallest counters"),
    ]
    return foot.legend(entries, 19, 30)
