"""B33-B37: finding a transport for a land unit, and loading and landing it."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from engine.worldwar.board import CHINA, IMPASSABLE, LANDS_BY, SEAS_BY, SIDE, Space, is_sea
from engine.worldwar.movement.request import MoveRequest
from engine.worldwar.movement.routes import Path, contested, may_tread, steps_from, travel, voyages
from engine.worldwar.state.cargo import fits
from engine.worldwar.state.war import War
from engine.worldwar.units import AA_GUN, SURFACE_WARSHIPS, TRANSPORT, Duty, Unit

_FARTHEST_PICKUP = 3


class Crossing(NamedTuple):
    ship: Unit
    path: Path
    """What the transport has yet to sail."""


def crossings(war: War, unit: Unit, source: Space, ends: Container[Space] = SEAS_BY) -> Iterator[Crossing]:
    """Every voyage to one of `ends` on which the unit could be aboard at the end.

    A draft has no dice in it, so a transport may still load in any zone that it has passed in this phase.
    """
    if unit.done or unit.power == CHINA or (war.attacking and unit.kind == AA_GUN):
        return
    if unit.aboard:
        ship = next(ship for ship in war.at(source) if ship.id == unit.aboard)
        if ship.power == unit.power or not unit.used:
            yield from (Crossing(ship, path) for path in _paths(war, ship, source) if path[-1] in ends)
        return
    ports = {zone for zone in SEAS_BY[source] if not war.hostile(zone)}
    if unit.used or not ports:
        return
    # Transports that lie together, and have sailed as far, have the same voyages before them.
    paths: dict[tuple[object, ...], list[Path]] = {}
    for zone, steps in steps_from(source, IMPASSABLE).items():
        if steps > _FARTHEST_PICKUP:
            break
        for ship in war.at(zone) if is_sea(zone) else ():
            own_or_idle = ship.power == unit.power or not (war.attacking or ship.target)
            if ship.kind == TRANSPORT and own_or_idle and fits(war, zone, ship, unit):
                if (alike := (zone, ship.power, ship.used, ship.done, ship.duty)) not in paths:
                    paths[alike] = [path for path in _paths(war, ship, zone) if path[-1] in ends]
                for path in paths[alike]:
                    if not ports.isdisjoint((*ship.route, *path)):
                        yield Crossing(ship, path)


def _paths(war: War, ship: Unit, zone: Space) -> list[Path]:
    if ship.duty is Duty.SPENT:
        return []
    return voyages(war, ship, zone) if ship.power == war.turn.power else [(zone,)]


def beaches(war: War, unit: Unit, crossing: Crossing) -> list[Space]:
    """Where the unit could go ashore at the end of a crossing."""
    ship = crossing.ship
    zone = crossing.path[-1]
    if (ship.power != unit.power and not unit.aboard) or (not war.attacking and war.hostile(zone)):
        return []
    return [
        territory
        for territory in LANDS_BY[zone]
        if ship.target in (None, territory)
        and may_tread(war, unit, territory)
        and (not war.attacking or contested(war, territory))
    ]


def serving(move: MoveRequest, unit: Unit, source: Space) -> Iterator[Crossing]:
    """The crossings that take the unit where it is sent, in the way that was asked."""
    target = move.target
    for crossing in crossings(move.war, unit, source, (target,) if is_sea(target) else SEAS_BY[target]):
        ship, path = crossing
        arrives = not ship.target if is_sea(target) else target in beaches(move.war, unit, crossing)
        if arrives and ship.id not in move.barred and set(move.via) <= {*ship.route, *path}:
            yield crossing


def best_crossing(
    move: MoveRequest, unit: Unit, source: Space, taken: Container[int] = (), *, more: bool = False
) -> Crossing | None:
    """The order has `taken` some transports already, and may have `more` infantry to come."""
    war = move.war

    def rank(crossing: Crossing) -> tuple[int, ...]:
        ship, path = crossing
        is_bound = bool(ship.target) or ship.id in taken
        load = len(war.cargo(path[0], ship))
        sails = len(path) > 1
        guards = sum(u.kind in SURFACE_WARSHIPS and SIDE[u.power] == war.side for u in war.at(path[-1]))
        return (
            ship.power != unit.power,
            not is_bound,
            path[0] not in move.via,
            war.hostile(path[-1]),
            sails and (is_sea(move.target) or load > 0),  # Neither sail for nothing, nor carry others off.
            more and load > 0 and not is_bound,  # One ship for two units is better than two.
            -guards,
            len(path),
            -load,
        )

    return min(serving(move, unit, source), key=rank, default=None)


def ferry(war: War, unit: Unit, source: Space, target: Space, crossing: Crossing) -> Path:
    """Load the unit if need be, sail, and unload it or declare its landing. Returns its whole way."""
    ship, path = crossing
    way = path
    if not unit.aboard:
        sailed = (*ship.route, *path)
        port = max(at for at, zone in enumerate(sailed) if zone in SEAS_BY[source] and not war.hostile(zone))
        way = (source, *sailed[port:])
        war.shift(unit, source, path[0])
        unit.aboard = ship.id
        unit.used = 1
    travel(war, ship, path)
    if is_sea(target):
        return way
    unit.target = ship.target = target
    unit.done = ship.done = True
    if not war.attacking:
        go_ashore(war, unit, path[-1], target)
        ship.unloaded += (unit.kind,)
    return (*way, target)


def go_ashore(war: War, unit: Unit, zone: Space, territory: Space) -> None:
    war.shift(unit, zone, territory)
    unit.aboard = 0
    unit.target = None


def landings(war: War) -> dict[Space, list[Space]]:
    """B44: each territory under amphibious assault, and the zones that the troops wait in."""
    zones: dict[Space, list[Space]] = {}
    for zone, unit in war.everywhere():
        if unit.aboard and unit.target and zone not in zones.setdefault(unit.target, []):
            zones[unit.target].append(zone)
    return zones
