"""The classic board's own sprites: nukes, wastelands, icons and the key."""

import math
from collections.abc import Collection, Mapping, Sequence

from render.classic import fog
from render.core import signs
from render.core.arrows import ROCKET, arrow, burst, cross, dash, rocket, sea_link
from render.core.marks import Mark, Point, Shape, along, arc, cream, disc, ink, length, line, placed, slab
from render.core.palette import INK, PURE
from render.core.surface import Surface
from render.core.text import MEDIUM, width, write
from render.core.tokens import COUNTER_SIZE, SHAPES, Livery, emblem, numeral

WASTELAND = "#625b54"
EMPTY = "#66717c"

_QUIET = 0.8  # the opacity of an icon beside a figure
_COURSE = ((-24, 0), (24, 0))

_Sign = tuple[list[Mark], str]


def nukes(count: int, planned: int = 0) -> list[Mark]:
    text = (numeral(count) if count else "") + (f"+{numeral(planned)}" if planned else "")
    size = {1: 36, 2: 30}.get(len(text), 25 if planned else 22)
    half = max(COUNTER_SIZE[0] - 8, width(text, size) + 34) / 2
    rise = COUNTER_SIZE[1] / 2 - 2
    plate = slab(-half, -rise, half, rise, 8)
    missile = ROCKET.placed(16 - half, 0, 0.85, -65)
    return [ink(plate.grown(2.4)), cream(plate), ink(missile), *write(text, 13, 0, size, INK)]


def attackers(count: int) -> list[Mark]:
    """The strength of a declared attack, on its arrow."""
    return _tag(numeral(count))


def planned(count: int) -> list[Mark]:
    """Starting armies that only their owner knows of yet."""
    return _tag(f"+{numeral(count)}")


def march(path: Sequence[Point], size: float = 1) -> list[Mark]:
    """A planned fortify: a file of chevrons."""
    distances = range(round(length(path)), 0, -max(1, round(22 * size)))
    chevron = line(((-11, -9), (0, 0), (-11, 9)), 5)
    shapes = [chevron.placed(x, y, size, heading) for x, y, heading in (along(path, at) for at in distances)]
    return [*(ink(shape.grown(2.4)) for shape in shapes), *map(cream, shapes)]


def _tag(text: str) -> list[Mark]:
    half = max(19, width(text, 34) / 2 + 7)
    plate = slab(-half, -19, half, 19, 18)
    return [ink(plate.grown(2.4)), cream(plate), *write(text, 0, 0, 34, INK)]


def _trefoil(size: float) -> list[Mark]:
    blades = [Shape(arc(17, turn, turn + 60) + arc(5.4, turn + 60, turn)) for turn in (60, 180, 300)]
    return placed(map(cream, [disc(0, 0, 3.2), *blades]), 0, 0, size)


def wasteland() -> list[Mark]:
    return [ink(disc(0, 0, 30)), cream(disc(0, 0, 28)), ink(disc(0, 0, 25.5)), *_trefoil(1.3)]


def coins(marker: Livery, count: int) -> list[Mark]:
    """A wasteland's coins, each in the colour and shape of the player whose mark it bears."""
    half = 3 + 14.5 * count
    tray = slab(-half, -18, half, 18, 9)
    marks = [ink(tray.grown(3)), cream(tray.grown(1.5)), ink(tray)]
    for coin in range(count):
        marks += placed(emblem(marker, 0.43), 17.5 - half + 29 * coin, 1)
    return marks


def vacancy() -> list[Mark]:
    """Land that nobody holds."""
    dashes = [line(arc(25, turn, turn + 24), 4) for turn in range(0, 360, 45)]
    return [ink(disc(0, 0, 29), 0.45), *map(cream, dashes), *write("0", 0, 0, 36)]


def signpost(territory: str, eastward: bool, drop: float) -> list[Mark]:
    """Where a sea link leaves the sheet, and for what. The words stand `drop` below it."""
    side = -1 if eastward else 1
    tip = Shape(((2 * side, 0), (18 * side, -11), (18 * side, 11)))
    words = write(f"to {territory}", 6 * side, drop, 18, face=MEDIUM, align=eastward, halo=2, opacity=0.92)
    gap = math.copysign(15, drop)
    leader = line(((12 * side, gap), (12 * side, drop - gap)), 1.4)
    return [ink(tip.grown(2)), cream(tip), cream(leader, 0.6), *words]


def draw_signposts(canvas: Surface, borders: Mapping[str, Collection[str]]) -> None:
    """At both edges, for each link of this game that goes round the back of the world."""
    layout = canvas.sheet.layout
    world = layout.size[0]
    for link in layout.links:
        west, east = link.ends
        if link.path[-1][0] > world and east in borders[west]:
            _, y = min(link.path, key=lambda point: abs(point[0] - world))
            for x, beyond in (world, east), (0, west):
                drop = layout.spots[f"to {beyond}"][1] - y
                canvas.put((x, y), signpost, layout.zones[beyond].label.replace("\n", " "), x > 0, drop)


def land_icon() -> list[Mark]:
    flag = Shape(((-8, -13), (12, -6), (-8, 2)))
    return [cream(flag, _QUIET), cream(line(((-9, -12), (-9, 12)), 3), _QUIET)]


def army_icon() -> list[Mark]:
    body = Shape(((-3, -3), (3, -3), (9, 12), (-9, 12)), 1)
    return [cream(disc(0, -8, 5.6), _QUIET), cream(body, _QUIET)]


def card_icon() -> list[Mark]:
    card = slab(-7, -11, 7, 11, 2)
    front = card.placed(3, 1, 1, 10)
    return [cream(card.placed(-4, 0, 1, -14), 0.45), ink(front.grown(1.5)), cream(front, _QUIET)]


def nuke_icon() -> list[Mark]:
    return [cream(ROCKET.placed(0, 0, 0.85, -65), _QUIET)]


def _signs(has_nukes: bool, has_fog: bool, is_plan: bool, has_cards: bool) -> tuple[list[_Sign], list[_Sign]]:
    """Those that are wide, and the icons."""
    solid, hollow = ("To take", "To try") if is_plan else ("Conquered", "Repelled")
    rows = [(arrow(_COURSE, True, 0.65), solid), (arrow(_COURSE, False, 0.65), hollow)]
    rows += [(march(_COURSE, 0.65), "To fortify")] if is_plan else []
    icons = [(land_icon(), "Lands"), (army_icon(), "Armies"), (card_icon(), "Cards")] if has_cards else []
    if has_nukes:
        trail = placed(dash(0, 5), -17, 0)
        fates = [
            (trail + placed(burst(0.26), 12, 0), "Struck"),
            (trail + placed(cross(0.62), 12, 0), "Shot down"),
        ]
        rows += [(trail + placed(rocket(0, 0.8), 12, 0), "To nuke")] if is_plan else fates
        icons += [(rocket(-65, 0.8), "Nukes"), (_trefoil(0.75), "Wasteland")]
        coin = [cream(SHAPES["square"].placed(x, 0, 0.24)) for x in (-8, 8)]
        icons += [(coin, "Turns left")]
    if has_fog:
        rows.append(fog.key_row())
    return rows, icons


def key(has_nukes: bool, has_fog: bool = False, is_plan: bool = False, has_cards: bool = True) -> list[Mark]:
    """What the signs on the map and on the seats' cards mean."""
    rows, icons = _signs(has_nukes, has_fog, is_plan, has_cards)
    rows.insert(0, (sea_link(_COURSE), signs.SEA_LINK))
    rows_high = 31 * max(len(rows), len(icons))
    right = 346 if has_nukes else 290
    panel = slab(-10, -24, right if icons else 176, rows_high - 7, 10)
    marks = [Mark(panel.grown(1.5), PURE - 3), Mark(panel, 2)]
    for x, indent, column in (26, 36, rows), (190, 22, icons):
        for row, (sign, meaning) in enumerate(column):
            marks += placed(sign, x, 31 * row)
            marks += write(meaning, x + indent, 31 * row, 21, face=MEDIUM, align=0, opacity=0.9)
    return marks


def key_row(
    rarer: tuple[str, ...],
    has_nukes: bool,
    has_fog: bool,
    in_play: bool,
    room: int,
    is_plan: bool = False,
    has_cards: bool = True,
) -> list[Mark]:
    """The same in one row, under a map that has no corner for it."""
    known = {
        signs.SEA_LINK: sea_link(_COURSE),
        signs.CAUSEWAY: [cream(line(_COURSE, 6))],
        signs.ONE_WAY: placed(signs.one_way(0), 10, 0),
        signs.BARRIER: [mark for x in (-12, -1, 10, 21) for mark in placed(signs.barrier(), x, 0)],
    }
    rows, icons = _signs(has_nukes, has_fog, is_plan, has_cards) if in_play else ([], [])
    rows = [(sign, meaning) for meaning, sign in known.items() if meaning in rarer] + rows
    marks = []
    x = 0.0
    for half, column in (30, rows), (15, icons):
        for sign, meaning in column:
            marks += placed(sign, x + half, 0)
            marks += write(meaning, x + 2 * half + 6, 0, 22, face=MEDIUM, align=0, opacity=0.9)
            x += 2 * half + 32 + width(meaning, 22, MEDIUM)
    return placed(marks, 0, 0, min(1, room / max(1, x - 26)))
