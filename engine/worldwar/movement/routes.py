"""B9-B11, B25-B27, B30, B31, B66, B67 and B80: where a unit could go by itself."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache

from engine.core.board import distances
from engine.worldwar.board import CHINA, CHINESE_SOIL, LANDS_BY, NEIGHBOURS, SEAS_BY, Space
from engine.worldwar.state.war import War
from engine.worldwar.units import AA_GUN, DESTROYER, SUBMARINE, TANK, Unit

Path = tuple[Space, ...]
"""Every space on the way, from the start to the end."""

_BEYOND_CHINA = frozenset(NEIGHBOURS) - CHINESE_SOIL


@lru_cache(maxsize=2048)
def steps_from(start: Space, closed: frozenset[Space]) -> Mapping[Space, int]:
    """The distance to each space as the crow flies, nearest first."""
    return distances(NEIGHBOURS, [start], lambda space: space not in closed)


def flights(war: War, plane: Unit, start: Space, *, homeward: bool = False) -> dict[Space, int]:
    """The spaces within an aircraft's remaining range. R17: no way home lies over an Armageddon's target."""
    closed = war.closed
    reach = war.moves_left(plane)
    if plane.power == CHINA:
        closed |= _BEYOND_CHINA
    if homeward and war.attacking and war.doomed:
        closed |= {war.doomed}
    within: dict[Space, int] = {}
    for space, steps in steps_from(start, closed).items():
        if steps > reach:
            break
        within[space] = steps
    return within


def may_tread(war: War, unit: Unit, territory: Space) -> bool:
    if unit.power == CHINA and territory not in CHINESE_SOIL:
        return False
    return (
        (territory in war.control and territory != war.doomed) if war.attacking else war.friendly(territory)
    )


def contested(war: War, territory: Space) -> bool:
    """Whether a combat move may end there: it is hostile, or was until a blitz."""
    return war.hostile(territory) or any(blitz.territory == territory for blitz in war.turn.blitzed)


def is_overseas(war: War, territory: Space) -> bool:
    """Whether no enemy land can be reached from there on foot."""
    return not any(map(war.hostile, distances(LANDS_BY, [territory], war.control.__contains__)))


def open_to_blitz(war: War, territory: Space) -> bool:
    return war.hostile(territory) and not war.enemies(territory) and territory not in war.factories


def mid_blitz(war: War, unit: Unit, territory: Space) -> bool:
    """B26: whether it is a tank that has made the first step of a blitz, and may yet make the second."""
    if not (unit.kind == TANK and len(unit.route) == 1 and war.attacking):
        return False
    return war.friendly(territory) or open_to_blitz(war, territory)


def marches(war: War, unit: Unit, start: Space) -> Iterator[Path]:
    """A land unit's legal routes: one step, then blitzes, then other drives."""
    if mid_blitz(war, unit, start):
        yield from ((start, step) for step in LANDS_BY[start] if may_tread(war, unit, step))
    if unit.done or unit.aboard or (war.attacking and unit.kind == AA_GUN):
        return
    firsts = [step for step in LANDS_BY[start] if may_tread(war, unit, step)]
    yield from ((start, step) for step in firsts if not war.attacking or contested(war, step))
    if war.moves_left(unit) < 2:
        return
    for first in sorted(firsts, key=war.friendly):
        if war.friendly(first) or open_to_blitz(war, first):
            for second in LANDS_BY[first]:
                ends_well = (
                    contested(war, first) or contested(war, second) if war.attacking else second != start
                )
                if ends_well and may_tread(war, unit, second):
                    yield start, first, second


def stops(war: War, ship: Unit, zone: Space) -> bool:
    """Whether entering the zone ends the ship's move."""
    if ship.kind == SUBMARINE:
        return any(unit.kind == DESTROYER for unit in war.enemies(zone))
    return war.hostile(zone)


@cache
def _seas_within(start: Space, reach: int) -> tuple[Space, ...]:
    return tuple(zone for zone, steps in distances(SEAS_BY, [start]).items() if steps <= reach)


def voyages(war: War, ship: Unit, start: Space, *, cleared: Collection[Space] | None = None) -> list[Path]:
    """A ship's legal routes, shortest first, from staying put.

    With `cleared`, those of the noncombat move to come, once these zones have been won.
    """
    paths: list[Path] = [(start,)]
    may_end_in_battle = ship.kind == SUBMARINE or (war.attacking and cleared is None)
    frontier = [] if ship.done else paths[:]
    # Only a zone with units in it can stop a ship.
    stopping = {
        zone
        for zone in _seas_within(start, war.moves_left(ship) if frontier else 0)
        if zone in war.units and stops(war, ship, zone) and zone not in (cleared or ())
    }
    for _ in range(war.moves_left(ship)):
        reached = frontier
        frontier = []
        for path in reached:
            for zone in SEAS_BY[path[-1]]:
                if war.may_sail(path[-1], zone):
                    stopped = zone in stopping
                    if not stopped:
                        frontier.append((*path, zone))
                    if may_end_in_battle or not stopped:
                        paths.append((*path, zone))
    return paths


def leading(paths: Iterable[Path], target: Space, via: Sequence[Space]) -> Path | None:
    """The first of the routes that ends at the target and passes all of `via`."""
    return next((path for path in paths if path[1:] and path[-1] == target and set(via) <= set(path)), None)


def travel(war: War, unit: Unit, path: Path) -> None:
    """Take a land unit or ship along a legal route."""
    if path[1:]:
        war.shift(unit, path[0], path[-1])
        unit.route += path[:-1]
        unit.used += len(path) - 1
        at_sea = path[-1] not in war.control
        unit.done = war.moves_left(unit) <= 0 or (stops(war, unit, path[-1]) if at_sea else war.attacking)


def fly(war: War, plane: Unit, start: Space, end: Space, steps: int) -> None:
    war.shift(plane, start, end)
    plane.used += steps
    plane.done = war.attacking
