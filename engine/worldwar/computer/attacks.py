"""The computer's combat move: the best prizes first, each with enough force to win it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from engine.worldwar.board import CITIES, LANDS_BY, SIDE, Space, is_sea
from engine.worldwar.computer.survey import Might, Survey, move
from engine.worldwar.movement.ferrying import landings
from engine.worldwar.movement.landing import Flight, has_airfield
from engine.worldwar.movement.routes import flights, marches, voyages
from engine.worldwar.orders import Move, Strike
from engine.worldwar.units import (
    AIRCRAFT,
    BOMBER,
    CARRIER,
    INFANTRY,
    NUCLEAR_BOMB,
    NUCLEAR_ROCKET,
    SHIPS,
    STRATEGIC,
    SUBMARINE,
    SURFACE_WARSHIPS,
    TACTICAL,
    TANK,
    TRANSPORT,
    TROOPS,
    Unit,
    worth,
)

AMPLE = 3.0
"""The edge beyond which an attack needs no more units."""
AMPLE_WITH_LOW_LUCK = 2.5
SIEGE = 25
"""A garrison this large may take two powers to wear down, so the first fights to the end."""


class Column(NamedTuple):
    source: Space
    units: list[Unit]


def proposals(survey: Survey) -> Iterator[Move | Strike]:
    yield from _escapes(survey)
    columns = _columns(survey)
    targets = sorted(columns, key=lambda target: -_value(survey, target))
    # Every target gets what it needs before any gets what is left over.
    for massing in (False, True):
        for target in targets:
            yield from _attack(survey, target, columns[target], massing)
    yield from _escorts(survey)
    yield from _strikes(survey)


def _value(survey: Survey, target: Space) -> float:
    spoils = worth(survey.war.defenders(target))
    return spoils / 3 if is_sea(target) else survey.prize(target) + spoils / 10


def _columns(survey: Survey) -> dict[Space, list[Column]]:
    """What could still be sent against each target: overland first, then by sea, then by air."""
    war = survey.war
    columns: dict[Space, list[Column]] = defaultdict(list)
    for source in survey.fresh:
        troops = [] if is_sea(source) else survey.spare(source)
        for group in ([u for u in troops if u.kind != TANK], [u for u in troops if u.kind == TANK]):
            ends = (path[-1] for path in marches(war, group[0], source)) if group else ()
            for target in filter(war.hostile, dict.fromkeys(ends)):
                columns[target].append(Column(source, group))
        for kinds in (SURFACE_WARSHIPS - {CARRIER}, {SUBMARINE}):
            if (fleet := survey.unmoved(source, kinds)) and not war.hostile(source):
                for zone in dict.fromkeys(path[-1] for path in voyages(war, fleet[0], source)[1:]):
                    if war.defenders(zone):
                        columns[zone].append(Column(source, fleet))
    for source in filter(is_sea, survey.fresh):
        for target, column in _assaults(survey, source):
            columns[target].append(column)
    for source in survey.fresh:
        for kind in sorted(AIRCRAFT):
            if (planes := survey.unmoved(source, [kind])) and not war.hostile(source):
                for target, steps in flights(war, planes[0], source).items():
                    if (
                        steps
                        and (is_sea(target) or target in columns or war.own(target))
                        and war.defenders(target)
                    ):
                        spent = Unit(0, kind, planes[0].power, used=steps)
                        home = Flight(spent, target, flights(war, spent, target, homeward=True))
                        if has_airfield(war, home) or source in home.reach:
                            columns[target].append(Column(source, planes))
    return columns


def _assaults(survey: Survey, zone: Space) -> Iterator[tuple[Space, Column]]:
    war = survey.war
    if not (transports := survey.unmoved(zone, [TRANSPORT])) or war.hostile(zone):
        return
    carried = {ship.id for ship in transports}
    cargo = [unit for unit in survey.unmoved(zone, TROOPS) if unit.aboard in carried]
    loads = [Column(zone, cargo)]
    empty = len(carried - {unit.aboard for unit in war.at(zone)})
    for port in LANDS_BY[zone]:
        if war.friendly(port) and survey.is_quiet(port):
            loads.append(Column(port, troops := shipload(survey.spare(port), empty)))
            empty -= max(sum(unit.kind != INFANTRY for unit in troops), (len(troops) + 1) // 2)
    fleet = survey.unmoved(zone, SURFACE_WARSHIPS)
    waters = [path[-1] for path in voyages(war, transports[0], zone) if not war.hostile(path[-1])]
    shores = {
        land: sea for sea in waters for land in LANDS_BY[sea] if land in war.control and war.hostile(land)
    }
    for target, sea in shores.items():
        if survey.safety(sea, fleet if sea != zone else ()) > 0.6 or survey.prize(target) > 3 * len(
            transports
        ):
            yield from ((target, load) for load in loads if load.units)


def shipload(troops: list[Unit], transports: int) -> list[Unit]:
    heavy = [unit for unit in troops if unit.kind != INFANTRY][:transports]
    return heavy + [unit for unit in troops if unit.kind == INFANTRY][: 2 * transports - len(heavy)]


def _attack(survey: Survey, target: Space, columns: list[Column], massing: bool) -> Iterator[Move]:
    war = survey.war
    garrison = survey.garrison(target)
    afloat = [
        u for zone in landings(war).get(target, ()) for u in war.own(zone, *TROOPS) if u.target == target
    ]
    sent = [*war.attackers(target), *afloat]
    everyone = sent + list({unit.id: unit for column in columns for unit in column.units}.values())
    if not is_sea(target) and not any(unit.kind in TROOPS for unit in everyone):
        return
    if (
        is_sea(target)
        and all(u.kind in AIRCRAFT for u in everyone)
        and all(u.kind == SUBMARINE for u in war.defenders(target))
    ):
        return
    bad_luck = (0.6 if war.rules.low_luck else 1.2) / (1 + garrison.lives)
    needed = 1.15 + bad_luck if not sent else 0
    edge = Might.of(everyone, True).over(garrison)
    if edge < needed and not (edge > 0.45 and edge + _second_wave(survey, target) > 1.35):
        return

    ample = AMPLE_WITH_LOW_LUCK if war.rules.low_luck else AMPLE

    def suffices(force: list[Unit]) -> bool:
        able = is_sea(target) or any(unit.kind in TROOPS for unit in force)
        return able and Might.of(force, True).over(garrison) >= ample

    # Where the whole army can stand its ground afterwards, it all goes.
    army = Might.of((unit for unit in everyone if unit.kind in TROOPS), False)
    threat = survey.threat(target)
    en_masse = threat.lives > 2 and army.over(threat) > 0.9
    for source, units in columns:
        if is_sea(source):
            all_go = bool(LANDS_BY[target]) or target in CITIES
        else:
            onward = survey.front.get(target, 0) < survey.front.get(source, 99)
            all_go = en_masse and onward and source not in survey.pacified
        if massing and all_go and units[0].kind in TROOPS:
            yield move(units, source, target)
        elif not suffices(sent):
            count = next((n for n in range(1, len(units)) if suffices(sent + units[:n])), len(units))
            yield move(units if units[0].kind in SHIPS else units[:count], source, target)


def _second_wave(survey: Survey, target: Space) -> float:
    """What allies next door would add, by attacking whatever is left of a great garrison."""
    war = survey.war
    garrison = survey.garrison(target)
    if is_sea(target) or garrison.lives < SIEGE:
        return 0
    near = [
        u for territory in LANDS_BY[target] for u in survey.friends(territory) if u.power not in war.movers
    ]
    armies = ([unit for unit in near if unit.power == power] for power in SIDE)
    return sum(Might.of(army, True).over(garrison) for army in armies)


def _escapes(survey: Survey) -> Iterator[Move]:
    """Ships that find an enemy fleet built on top of them stay only if they would win."""
    war = survey.war
    for zone in war.turn.hostile_seas:
        fleet = survey.unmoved(zone, SHIPS)
        if fleet and Might.of(war.attackers(zone), True).over(survey.garrison(zone)) < 1.2:
            havens = {path[-1] for path in voyages(war, fleet[0], zone) if not war.hostile(path[-1])}
            for haven in sorted(havens, key=lambda haven: (-survey.safety(haven, fleet), haven)):
                yield move(fleet + survey.unmoved(zone, AIRCRAFT), zone, haven)


def _escorts(survey: Survey) -> Iterator[Move]:
    for zone, transport in survey.war.everywhere(TRANSPORT):
        if transport.target and transport.route and not survey.war.defenders(zone):
            port = transport.route[0]
            guards = survey.unmoved(port, SURFACE_WARSHIPS)
            if guards and len(survey.war.own(zone, TRANSPORT)) >= len(survey.war.own(port, TRANSPORT)):
                yield move(guards, port, zone)


def _strikes(survey: Survey) -> Iterator[Strike]:
    war = survey.war
    if war.has(war.turn.force, NUCLEAR_BOMB) and not war.turn.strike:
        battles = [space for space, bomber in war.everywhere(BOMBER) if bomber.used and war.defenders(space)]
        for space in sorted(battles, key=lambda space: -len(war.defenders(space))):
            yield Strike(kind=TACTICAL, target=space)
        for factory in sorted(filter(war.hostile, war.factories), key=lambda name: -survey.prize(name)):
            if not war.own(factory):
                yield from (Strike(kind=kind, target=factory) for kind in (NUCLEAR_ROCKET, STRATEGIC))
