"""Noticing that a move could have gone by another route or on other transports."""

from collections.abc import Mapping

from engine.worldwar.board import Space
from engine.worldwar.movement.ferrying import serving
from engine.worldwar.movement.request import MoveRequest, shares
from engine.worldwar.movement.routes import marches, voyages
from engine.worldwar.orders import Move
from engine.worldwar.state.world import LastMove
from engine.worldwar.units import AIRCRAFT, SHIPS, TRANSPORT, Unit, muster

Load = tuple[tuple[str, int], ...]


def other_ways(move: MoveRequest, force: Mapping[str, int]) -> LastMove | None:
    """Called before the move is made. It tries nothing out, so some of the ways may prove illegal."""
    free = MoveRequest(move.war, move.source, move.target, power=move.power)
    stops: list[set[Space]] = []
    loads: set[Load] = set()
    for kind in force.keys() - AIRCRAFT:
        if units := free.ready(kind):
            own_stops, own_loads = _ways_of(free, units)
            stops.append(own_stops)
            loads |= own_loads
    shared = set.intersection(*stops) if stops else set()
    vias = sorted(shared) if len(shared) > 1 else []
    holds = [dict(load) for load in sorted(loads)] if len(loads) > 1 else []
    if not (vias or holds):
        return None
    order = Move(source=move.source, target=move.target, units=shares(force), power=move.power)
    return LastMove(move.war.copy(), order, vias, holds)


def _ways_of(move: MoveRequest, units: list[Unit]) -> tuple[set[Space], set[Load]]:
    """For units of one kind: the spaces that tell their ways apart, and the loads of their transports."""
    war = move.war
    kind = units[0].kind
    paths = (voyages if kind in SHIPS else marches)(war, units[0], move.source)
    stops = {path[-2] for path in paths if path[1:] and path[-1] == move.target}
    if kind == TRANSPORT:
        return stops, {tuple(muster(war.cargo(move.source, ship)).items()) for ship in units}
    if stops or kind in SHIPS:
        # Other routes matter only to a blitz or a retreat.
        return stops if war.attacking else set(), set()
    berths = {unit.aboard: unit for unit in units}.values()
    crossings = [crossing for unit in berths for crossing in serving(move, unit, move.source)]
    stops = {zone for _, path in crossings for zone in (path[0], path[-1])} - {move.source}
    return stops, {tuple(muster(war.cargo(path[0], ship)).items()) for ship, path in crossings}
