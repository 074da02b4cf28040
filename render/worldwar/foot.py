"""The panels under the map: victory cities, the powers' cards, the key, and a close-up's ledger."""

from collections.abc import Iterator, Mapping, Sequence

from engine.worldwar import units
from engine.worldwar.board import ALLIES, AXIS, CHINA, CITIES, SIDE, Power, Space
from engine.worldwar.view import VisibleWorld
from render.core.canvas import Canvas
from render.core.marks import Mark, Point, placed
from render.core.palette import CREAM, INK, PURE, SEA
from render.core.panels import neatline
from render.core.text import BOLD, MEDIUM, fitted, width, write
from render.core.tokens import emblem, numeral, token
from render.worldwar import forces, movement, pieces, plates
from render.worldwar.icons import miniature, trefoil
from render.worldwar.nations import LIVERIES, short
from render.worldwar.pieces import Piece

WORLD_FOOT = 268
NARROW = 1100  # a close-up's panels are laid out for this width, and scaled to fit
ROSTER = 58
LEDGER_LINE = 56
KEY_LINE = 36

_CARD_TOP = 78
_CARD_HEIGHT = 138
_TAB = 54
_LEDGER_LEFT = 250
_LEDGER_STEP = 84
_PER_LINE = 10

TECHNOLOGIES = {
    units.ADVANCED_ARTILLERY: "Artillery",
    units.FACTORY_PRODUCTION: "Factories",
    units.WAR_BONDS: "Bonds",
    units.MECHANIZED_INFANTRY: "Mech.",
    units.PARATROOPERS: "Paras",
    units.SUPER_SUBMARINES: "Subs",
    units.JET_FIGHTERS: "Jets",
    units.SHIPYARDS: "Shipyards",
    units.LONG_RANGE: "Range",
    units.HEAVY_BOMBERS: "Heavy",
    units.HIGH_ALTITUDE: "Altitude",
    units.NUCLEAR_BOMB: "BOMB",
}


def words(text: str, size: float, align: float = 0, face: str = BOLD, opacity: float = 1) -> list[Mark]:
    return write(text, 0, 0, size, face=face, align=align, opacity=opacity)


def clear(canvas: Canvas) -> int:
    """Blanks the foot under a neatline, and says where it starts."""
    top = canvas.height - canvas.foot
    canvas.fill((0, top, canvas.width, canvas.height), SEA, INK)
    neatline(canvas, top)
    return top


def draw_world(
    canvas: Canvas, visible: VisibleWorld, players: Mapping[Power, str], awaited: Sequence[Power]
) -> None:
    top = clear(canvas)
    _draw_cities(canvas, visible, top + 41)
    step = (canvas.width - 14) // len(visible.order)
    for place, power in enumerate(visible.order):
        _draw_card(
            canvas,
            visible,
            power,
            players.get(power, ""),
            power in awaited,
            (12 + step * place, top + _CARD_TOP, step - 10),
        )
    canvas.pin((canvas.width / 2, canvas.height - 26), world_key)


def _draw_cities(canvas: Canvas, visible: VisibleWorld, y: int) -> None:
    """A tug of war: the Axis's cities from the left, and the Allies' from the right."""
    control = visible.war.control
    sides = {space: SIDE[control[space]] if space in control else "" for space in CITIES}
    count = {side: list(sides.values()).count(side) for side in (AXIS, ALLIES)}
    for side, x, align in (AXIS, 16, 0), (ALLIES, canvas.width - 16, 1):
        canvas.pin((x, y), _score, side, count[side], visible.cities_to_win, align)
    ranks = {AXIS: 0, "": 1, ALLIES: 2}
    left = 216
    gap = 22
    step = (canvas.width - 2 * left - 2 * gap) // len(CITIES)
    for place, space in enumerate(
        sorted(CITIES, key=lambda space: (ranks[sides[space]], control.get(space, "")))
    ):
        x = left + step * place + gap * ranks[sides[space]]
        holder = control.get(space)
        canvas.fill(
            (x + 2, y - 28, x + step - 2, y + 28),
            LIVERIES[holder].colour if holder else SEA,
            5 if holder else 2,
        )
        canvas.pin((x + step // 2, y - 11), _holder, holder)
        canvas.pin((x + step // 2, y + 16), words, *fitted(CITIES[space], 20, step - 12, MEDIUM), 0.5, MEDIUM)


def _holder(power: Power | None) -> list[Mark]:
    return emblem(LIVERIES[power], 0.42) if power else trefoil(11)


def _score(side: str, cities: int, to_win: int, align: int) -> list[Mark]:
    inward = -1 if align else 1
    marks = write(side.upper(), 0, -13, 32, align=align) + write(
        f"{to_win} to win", 0, 17, 21, face=MEDIUM, align=align, opacity=0.8
    )
    return marks + write(str(cities), inward * 128, 0, 58) + plates.star(inward * 176, 0, 15)


def _draw_card(
    canvas: Canvas, visible: VisibleWorld, power: Power, player: str, awaited: bool, box: tuple[int, int, int]
) -> None:
    (x, y, across) = box
    nation = visible.war.nations[power]
    colour = LIVERIES[power].colour
    edge = 5 if awaited else 2
    right = x + across
    bottom = y + _CARD_HEIGHT
    canvas.fill((x, y, right, bottom), colour, CREAM if awaited else PURE)
    canvas.fill((x + edge, y + edge, x + _TAB, bottom - edge), colour, PURE)
    canvas.fill((x + _TAB, y + edge, right - edge, bottom - edge), colour, 3 if awaited else 1)
    canvas.pin((x + _TAB / 2 + 1, y + 32), token, LIVERIES[power].shape, scale=0.56)
    if units.NUCLEAR_BOMB in nation.technologies:
        canvas.pin((x + _TAB / 2 + 1, bottom - 32), trefoil, 18)
    left = x + _TAB + 10
    room = across - _TAB - 22
    canvas.pin((left, y + 27), words, short(power), 34)
    canvas.pin(
        (right - 12, y + 28),
        words,
        *fitted(player, 30, room - width(short(power), 34) - 14, MEDIUM),
        1,
        MEDIUM,
    )
    money = numeral(nation.money)
    bonus = visible.bonus(power)
    canvas.pin((left, y + 66), words, money, 44)
    earnings = f"IPC  +{visible.income(power)}" + (f" +{bonus}" if bonus else "")
    canvas.pin((left + width(money, 44) + 7, y + 70), words, earnings, 28, 0, MEDIUM, 0.9)
    notes = {"research": nation.tokens, "to place": sum(nation.reserve.values())}
    for row, note in enumerate(f"{numeral(count)} {what}" for what, count in notes.items() if count):
        canvas.pin((right - 12, y + 76 - 19 * row), words, note, 20, 1, MEDIUM, 0.9)
    size, rows = _technology_rows(nation.technologies, room)
    for row, text in enumerate(rows):
        canvas.pin((left, y + 97 + (row + 0.25 * (len(rows) < 3)) * size), words, text, size, 0, MEDIUM, 0.9)


def _technology_rows(technologies: Sequence[str], room: float) -> tuple[int, list[str]]:
    """Short names on two rows, or in smaller type on three."""
    for size, most in (20, 2), (15, 3):
        rows: list[str] = []
        for name in (TECHNOLOGIES.get(each, each) for each in technologies):
            if rows and width(f"{rows[-1]} · {name}", size, MEDIUM) <= room:
                rows[-1] += f" · {name}"
            else:
                rows.append(name)
        if len(rows) <= most:
            break
    return size, rows


def legend(entries: Sequence[tuple[list[Mark], float, str]], size: int, gap: float) -> list[Mark]:
    """Signs, each of a given width and with its meaning, in a row about the origin."""
    marks: list[Mark] = []
    x = 0.0
    for sign, across, meaning in entries:
        marks += placed(sign, x + across / 2, 0) + write(
            meaning, x + across + 5, 0, size, face=MEDIUM, align=0, opacity=0.88
        )
        x += across + 5 + width(meaning, size, MEDIUM) + gap
    return placed(marks, (gap - x) / 2, 0)


def common_signs() -> list[tuple[list[Mark], float, str]]:
    """For the legend of either map of the world."""
    return [
        (placed(plates.coin(0, 0, 3), 0, 0, 1.3), 24, "Income"),
        (plates.star(0, 0, 12), 26, "Victory city"),
        (plates.star(0, 0, 11, True), 28, "Capital"),
        (movement.step(0, True, False), 40, "Attack"),
        (movement.step(0, False, False), 36, "Move"),
        (movement.step(0, True, True), 40, "Draft"),
        (movement.mission("raid"), 30, "Raid"),
        (pieces.battle(1.2), 30, "Battle"),
        (trefoil(12), 30, "Bomb, wasteland"),
    ]


def world_key() -> list[Mark]:
    entries = [
        (placed(pieces.garrison(CHINA) + pieces.total(3, pieces.LARGE, CREAM), 0, 0, 0.7), 34.0, "Units"),
        (miniature(units.FIGHTER, None, CREAM), 22, "Aircraft"),
        (miniature(units.AA_GUN, None, CREAM), 22, "AA gun"),
        (pieces.flagship(CHINA, units.CRUISER), 38, "A fleet's best ship"),
        (pieces.works(0), 28, "Factory"),
        (pieces.damage(2), 28, "Damage"),
        *common_signs(),
        (emblem(LIVERIES[CHINA], 0.42), 30, "China"),
    ]
    return legend(entries, 22, 24)


def _unit_key(kinds: tuple[str, ...]) -> list[Mark]:
    return legend([(placed(miniature(kind, None, CREAM), 0, 0, 1.2), 32, kind) for kind in kinds], 21, 22)


_UNIT_KEYS = [
    tuple(kind for kind in units.PROFILES if (kind in units.SHIPS) == afloat) for afloat in (False, True)
]


def stacks_key() -> list[Mark]:
    return _unit_key(tuple(units.PROFILES))


def ledger(visible: VisibleWorld, spaces: Sequence[Space]) -> Iterator[tuple[Space, list[Piece]]]:
    """Lines of stacks. A space's further lines have no name."""
    for space in spaces:
        here = forces.stacks(visible.war, space)
        for first in range(0, len(here), _PER_LINE):
            yield "" if first else space, here[first : first + _PER_LINE]


def close_up_height(lines: int) -> int:
    return 14 + LEDGER_LINE * lines + ROSTER + KEY_LINE * len(_UNIT_KEYS)


def draw_ledger(
    canvas: Canvas, lines: Sequence[tuple[Space, list[Piece]]], corner: Point, scale: float
) -> float:
    """Returns where it ends."""
    left, y = corner
    for space, stacks in lines:
        middle = y + LEDGER_LINE * scale / 2
        canvas.pin((left + 14 * scale, middle), words, *fitted(space, 30, _LEDGER_LEFT - 30), scale=scale)
        for place, piece in enumerate(stacks):
            at = left + (_LEDGER_LEFT + _LEDGER_STEP * (place + 0.5)) * scale, middle
            if piece.kind == units.FACTORY:
                canvas.pin(at, pieces.works, piece.number, scale=1.9 * scale)
            else:
                canvas.pin(at, pieces.model, piece.power, piece.kind, piece.cargo, scale=1.9 * scale)
                canvas.pin(at, pieces.tally, piece.power, piece.number, scale=1.9 * scale)
        y += LEDGER_LINE * scale
        canvas.fill((round(left), round(y) - 1, round(left + NARROW * scale), round(y) + 1), SEA, 5)
    return y


def draw_close_up(canvas: Canvas, visible: VisibleWorld, lines: Sequence[tuple[Space, list[Piece]]]) -> None:
    scale = canvas.width / NARROW
    y = draw_ledger(canvas, lines, (0, clear(canvas) + 6 * scale), scale)
    x = 14.0
    powers = (*visible.order, CHINA)
    names = {
        power: short(power)
        if power == CHINA
        else f"{short(power)} {numeral(visible.war.nations[power].money)}"
        for power in powers
    }
    gap = (NARROW - 28 - sum(36 + width(name, 27) for name in names.values())) / (len(powers) - 1)
    for power, name in names.items():
        canvas.pin((x * scale, y + ROSTER * scale / 2), _entry, power, name, scale=scale)
        x += 36 + width(name, 27) + gap
    for row, kinds in enumerate(_UNIT_KEYS):
        canvas.pin(
            (canvas.width / 2, y + (ROSTER + KEY_LINE * (row + 0.4)) * scale), _unit_key, kinds, scale=scale
        )


def _entry(power: Power, text: str) -> list[Mark]:
    return placed(emblem(LIVERIES[power], 0.48), 14, 0) + write(text, 36, 0, 27, align=0)
