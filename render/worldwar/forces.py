"""Stands a war's units on the map."""

from collections import Counter
from collections.abc import Sequence

from engine.worldwar.board import SIDE, Power, Space, is_sea
from engine.worldwar.state.war import War
from engine.worldwar.units import AA_GUN, AIRCRAFT, FACTORY, FIGHTER, LAND_UNITS, PROFILES
from render.core.marks import Point
from render.core.palette import CREAM, INK
from render.core.surface import Surface
from render.worldwar import pieces
from render.worldwar.pieces import Piece
from render.worldwar.sheet import BERTH, SHEET, Row, quarters

SIZES = (1, 0.75, 0.66, 0.5)
_POWER_RANK = {power: rank for rank, power in enumerate(SIDE)}
_KIND_RANK = {kind: rank for rank, kind in enumerate(PROFILES)}


def stacks(war: War, space: Space) -> list[Piece]:
    """The holder's factory and units, then other powers'. At sea the best ships lead, and cargo follows."""
    sea = is_sea(space)
    holder = war.control.get(space)
    counts = Counter((unit.power, unit.kind) for unit in war.at(space))
    found = [Piece(power, kind, count, sea and kind in LAND_UNITS) for (power, kind), count in counts.items()]
    found.sort(
        key=lambda piece: (
            piece.power != holder,
            _POWER_RANK[piece.power],
            _KIND_RANK[piece.kind] * (-1 if sea else 1),
        )
    )
    if holder and space in war.factories:
        found.insert(0, Piece(holder, FACTORY, war.factories[space]))
    return found


def summarise(canvas: Surface, war: War, space: Space) -> None:
    """One token for each power: a large one for the largest force, and small ones round it."""
    here = war.at(space)
    totals = Counter([unit.power for unit in here])
    annexes = iter(quarters()[space].annexes)
    if space in war.factories:
        canvas.put(next(annexes), pieces.works, war.factories[space])
    if not totals:
        return
    (chief, total), *others = totals.most_common()
    x, y = SHEET.layout.zones[space].token_at
    if is_sea(space):
        kinds = {unit.kind for unit in here if unit.power == chief}
        canvas.put((x - 17, y + 1), pieces.flagship, chief, max(kinds, key=_KIND_RANK.__getitem__))
        _put_token(canvas, (x + 17, y), chief, total, pieces.FLEET)
    else:
        _put_token(canvas, (x, y), chief, total, pieces.LARGE, at_home=war.control.get(space) == chief)
        if any(unit.kind in AIRCRAFT for unit in here):
            canvas.put((x + 22, y - 13), pieces.sign, FIGHTER)
        if any(unit.kind == AA_GUN for unit in here):
            canvas.put((x + 22, y + 10), pieces.sign, AA_GUN)
    for spot, (power, total) in zip(annexes, others, strict=False):
        _put_token(canvas, spot, power, total, pieces.SMALL)


def _put_token(
    canvas: Surface, at: Point, power: Power, total: int, size: float, at_home: bool = False
) -> None:
    if at_home:
        canvas.put(at, pieces.garrison, power)
    else:
        canvas.put(at, pieces.colours, power, size)
    canvas.put(at, pieces.total, total, size, CREAM if at_home else INK)


def berths(rows: Sequence[Row], wanted: int, size: float = 1) -> list[Point] | None:
    """Spots in reading order on as few rows as will do, evenly filled. None if there are too few."""
    rows = _divided(rows, size)
    used = next(
        (rows[:count] for count in range(len(rows) + 1) if sum(row.berths for row in rows[:count]) >= wanted),
        None,
    )
    if used is None:
        return None
    filled = {row: row.berths for row in sorted(used, key=lambda row: -row.y)}
    for _ in range(sum(filled.values()) - wanted):
        filled[max(filled, key=filled.__getitem__)] -= 1
    return [
        (row.x + size * BERTH[0] * (place - (count - 1) / 2), row.y)
        for row, count in reversed(filled.items())
        for place in range(count)
    ]


def _divided(rows: Sequence[Row], size: float) -> list[Row]:
    """The rows that counters of this size make of the same room."""
    lines = int(1 / size)
    rises = [size * BERTH[1] * (line - (lines - 1) / 2) for line in range(lines)]
    return [Row(row.x, row.y + rise, int(row.berths / size)) for row in rows for rise in rises]


def fitting_size(war: War, space: Space) -> float | None:
    """The largest counters with which all of a space's stacks fit in it."""
    wanted = len(stacks(war, space))
    return next((size for size in SIZES if berths(quarters()[space].rows, wanted, size) is not None), None)


def footprint(war: War, space: Space) -> list[Point]:
    """Where a close-up has pieces in a space."""
    return berths(quarters()[space].rows, len(stacks(war, space))) or [SHEET.layout.zones[space].token_at]


def fits(war: War, space: Space) -> bool:
    return berths(quarters()[space].rows, len(stacks(war, space))) is not None


def deploy(canvas: Surface, war: War, space: Space, size: float = 1) -> None:
    """Every stack in a space, or its tokens if the stacks don't fit."""
    here = stacks(war, space)
    spots = berths(quarters()[space].rows, len(here), size)
    if spots is None:
        summarise(canvas, war, space)
        return
    for (x, y), piece in zip(spots, here, strict=True):
        if piece.kind == FACTORY:
            canvas.put((x - 6 * size * bool(piece.number), y), pieces.works, piece.number, size=size)
        else:
            canvas.put((x, y), pieces.model, piece.power, piece.kind, piece.cargo, size=size)
            canvas.put((x, y), pieces.tally, piece.power, piece.number, size=size)
