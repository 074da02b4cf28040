"""Carrying out one `move`: choosing the pieces, and a route for each."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.core.refusal import Refusal
from engine.worldwar.board import LANDS_BY, Space, is_sea
from engine.worldwar.movement import obstacles
from engine.worldwar.movement.capture import capture
from engine.worldwar.movement.ferrying import best_crossing, ferry, landings, serving
from engine.worldwar.movement.lading import Hold, fewest_ships
from engine.worldwar.movement.landing import stranded
from engine.worldwar.movement.request import MoveRequest
from engine.worldwar.movement.routes import Path, contested, flights, fly, leading, marches, travel, voyages
from engine.worldwar.movement.staying import stay
from engine.worldwar.state.cargo import deck_room
from engine.worldwar.state.war import Arrow, War
from engine.worldwar.units import (
    AA_GUN,
    AIRCRAFT,
    ARTILLERY,
    BOMBER,
    CARRIER,
    FIGHTER,
    INFANTRY,
    LAND_UNITS,
    MECHANIZED_INFANTRY,
    PROFILES,
    SHIPS,
    TANK,
    TRANSPORT,
    TROOPS,
    Unit,
    muster,
)

SEQUENCE = (*sorted(SHIPS), TANK, ARTILLERY, AA_GUN, INFANTRY, FIGHTER, BOMBER)
"""Ships clear the way, heavy cargo boards before infantry fills the gaps, and aircraft follow the rest."""


@dataclass
class Movement(MoveRequest):
    moved: list[Unit] = field(init=False, default_factory=list)
    ways: dict[Path, Counter[str]] = field(init=False, default_factory=dict)
    tank_seats: list[Path] = field(init=False, default_factory=list)
    """The route of each tank that could still bring mechanized infantry."""
    ferries: dict[int, tuple[Path, Space]] = field(init=False, default_factory=dict)
    """By id, the transports that carry these units: the way of the first aboard, and where the ship lay."""
    voyages: dict[int, Path] = field(init=False, default_factory=dict)
    """By id, the ships that were themselves ordered to sail."""
    infantry_to_come: int = field(init=False, default=0)

    def carry_out(self, force: Mapping[str, int]) -> None:
        war = self.war
        if self.is_staying(force):
            self.hold(force[FIGHTER])
            return
        obstacles.check_spaces(self, force)
        force = {kind: force[kind] for kind in SEQUENCE if force.get(kind)}
        if not is_sea(self.target) and not TROOPS.isdisjoint(force):
            force.pop(TRANSPORT, None)
        pools = {kind: self.ready(kind) for kind in force}
        for kind, pool in pools.items():
            if len(pool) < force[kind]:
                raise obstacles.shortage(self, force, kind, len(pool))
        self.pick_cargo(force, pools)
        self.infantry_to_come = force.get(INFANTRY, 0)
        in_the_air = not {*AIRCRAFT, CARRIER}.isdisjoint(force)
        lost_already = len(stranded(war)) if in_the_air else 0
        for kind, pool in pools.items():
            for done in range(force[kind]):
                self.infantry_to_come -= kind == INFANTRY
                unit = next((unit for unit in pool if self.send(unit)), None)
                if unit is None:
                    raise obstacles.no_way(self, pool[0], done)
                pool.remove(unit)
                self.moved.append(unit)
        if CARRIER in force and not war.attacking:
            self.bring_fighters()
        self.declare()
        if in_the_air:
            check_landings(war, lost_already, self.moved)

    def is_staying(self, force: Mapping[str, int]) -> bool:
        is_over_the_sea = self.source == self.target and is_sea(self.source)
        return is_over_the_sea and not self.war.attacking and force.keys() == {FIGHTER}

    def hold(self, count: int) -> None:
        """B68. Those with no range left have to stay, so the others are meant first."""
        war = self.war
        fighters = sorted(war.own(self.source, FIGHTER), key=lambda plane: not war.moves_left(plane))
        if len(fighters) < count:
            raise obstacles.shortage(self, {FIGHTER: count}, FIGHTER, len(fighters))
        lost_already = len(stranded(war))
        self.moved = fighters[:count]
        stay(war, self.moved)
        check_landings(war, lost_already, self.moved)

    def pick_cargo(self, force: Mapping[str, int], pools: Mapping[str, list[Unit]]) -> None:
        """Put first the transports that best hold the named cargo, with the units on them."""
        wanted = {kind: count for kind, count in force.items() if kind in LAND_UNITS}
        if not (wanted and is_sea(self.source)):
            return
        holds = []
        for ship in self.war.at(self.source):
            cargo = [unit for unit in self.war.own(self.source) if unit.aboard == ship.id and not unit.done]
            if cargo and any(serving(self, cargo[0], self.source)):
                holds.append(Hold(ship, Counter(unit.kind for unit in cargo)))
        chosen = fewest_ships(holds, wanted)
        laden = {hold.ship.id for hold in holds}
        for pool in pools.values():
            pool.sort(key=lambda unit: ((unit.aboard or unit.id) not in chosen, unit.id in laden))

    def send(self, unit: Unit) -> bool:
        """Move one unit, if it can make the move."""
        if unit.kind in SHIPS:
            way = self.sail(unit)
        elif unit.kind in AIRCRAFT:
            way = self.fly(unit)
        else:
            way = self.march(unit)
        if way:
            self.ways.setdefault(way, Counter())[unit.kind] += 1
        return bool(way)

    def sail(self, ship: Unit) -> Path | None:
        war = self.war
        target = self.target
        path = leading(voyages(war, ship, self.source), target, self.via) if is_sea(target) else None
        if path is None or not (ship.kind == TRANSPORT or self.has_business_at_sea(ship)):
            return None
        travel(war, ship, path)
        self.voyages[ship.id] = path
        return path

    def has_business_at_sea(self, ship: Unit) -> bool:
        """B24. Whether a landing really follows is checked when the phase is committed."""
        war = self.war
        zone = self.target
        fleeing = (*ship.route, self.source)[0] in war.turn.hostile_seas
        on_a_beach = any(contested(war, territory) for territory in LANDS_BY[zone])
        return not war.attacking or fleeing or on_a_beach or bool(war.defenders(zone))

    def march(self, unit: Unit) -> Path | None:
        war = self.war
        source = self.source
        target = self.target
        if unit.aboard:
            # Its transport may have sailed already, for another unit of this order.
            source = next(space for space, other in war.everywhere(unit.kind) if other is unit)
            if source == target and unit.aboard in (*self.voyages, *self.ferries):
                return self.voyages.get(unit.aboard) or self.ferries[unit.aboard][0]
        together_first = sorted(marches(war, unit, source), key=lambda path: path not in self.ways)
        path = leading(together_first, target, self.via)
        mechanized = unit.kind == INFANTRY and not unit.used and war.has(unit.power, MECHANIZED_INFANTRY)
        if path is None and mechanized and self.tank_seats:
            path = self.tank_seats.pop()
        if path is None:
            return self.cross(unit, source)
        if unit.kind == TANK and not unit.used:
            self.tank_seats.append(path)
        travel(war, unit, path)
        if unit.route[1:] and war.hostile(unit.route[1]):
            war.turn.blitzed.append(capture(war, unit.route[1]))
        return path

    def cross(self, unit: Unit, source: Space) -> Path | None:
        crossing = best_crossing(self, unit, source, self.ferries, more=self.infantry_to_come > 0)
        if crossing is None:
            return None
        way = ferry(self.war, unit, source, self.target, crossing)
        if source != self.source:
            way = self.ferries[crossing.ship.id][0]
        self.ferries.setdefault(crossing.ship.id, (way, crossing.path[0]))
        return way

    def fly(self, plane: Unit) -> Path | None:
        war = self.war
        target = self.target
        steps = flights(war, plane, self.source).get(target)
        if not steps or not self.has_business_in_the_air(plane):
            return None
        fly(war, plane, self.source, target, steps)
        if is_sea(target) and not war.attacking:
            # B68: it must be met here, not land somewhere else after all.
            plane.used += war.moves_left(plane)
        return self.source, target

    def has_business_in_the_air(self, plane: Unit) -> bool:
        """B24 and B68."""
        war = self.war
        target = self.target
        may_land = war.friendly_all_turn(target) or (is_sea(target) and plane.kind == FIGHTER)
        if not war.attacking:
            return may_land
        if war.defenders(target) or (self.source in war.turn.hostile_seas and may_land):
            return True
        return (
            not is_sea(target)
            and contested(war, target)
            and bool(war.own(target, *TROOPS) or target in landings(war))
        )

    def bring_fighters(self) -> None:
        """Fighters whose deck sails off go with it, range permitting."""
        war = self.war
        source = self.source
        staying = sum(
            deck_room(war, source, ship)
            for ship in war.at(source)
            if ship.kind == CARRIER and ship not in war.enemies(source)
        )
        leaving = sum(deck_room(war, self.target, ship) for ship in self.moved if ship.kind == CARRIER)
        leaving -= sum(unit.kind == FIGHTER for unit in self.moved)
        fighters = sorted(war.own(source, FIGHTER), key=war.moves_left)[staying:]
        for plane in fighters[::-1][: max(0, leaving)]:
            if steps := flights(war, plane, source).get(self.target):
                fly(war, plane, source, self.target, steps)
                self.ways.setdefault((source, self.target), Counter())[FIGHTER] += 1

    def declare(self) -> None:
        """Draw the arrows. B30: warships and aircraft sent among submarines or transports attack them."""
        war = self.war
        target = self.target
        armed = {unit.kind for unit in self.moved if PROFILES[unit.kind].attack and not unit.aboard}
        if war.attacking and is_sea(target) and war.defenders(target) and not war.hostile(target):
            covering = any(target in zones for zones in landings(war).values()) and armed <= SHIPS
            if armed and not covering and target not in war.turn.engaged:
                war.turn.engaged.append(target)
        attack = war.attacking and (contested(war, target) or target in war.turn.engaged)
        for way, units in self.ways.items():
            afloat = any(map(is_sea, way)) and not is_sea(target) and not TROOPS.isdisjoint(units)
            assault = "amphibious" if afloat else "attack"
            war.turn.arrows.append(self.arrow(assault if attack else "move", way, units))

    def arrow(self, kind: str, way: Path, units: Counter[str]) -> Arrow:
        ferries = {ship: zone for ship, (first, zone) in self.ferries.items() if first == way}
        ships = {*ferries, *(ship for ship, path in self.voyages.items() if path == way)}
        zone = next(filter(is_sea, reversed(way))) if ships else ""
        others = (u for u in self.war.at(zone) if u.aboard in ships and not u.target and u not in self.moved)
        return Arrow(kind, way, dict(units), dict(Counter(ferries.values())), muster(others))


def check_landings(war: War, lost_already: int, moved: list[Unit]) -> None:
    """B28 and B69: no order may cost an aircraft its place to land."""
    lost = stranded(war)
    ours = [flight for flight in lost if flight.plane in moved]
    if ours or len(lost) > lost_already:
        plane, start, _ = (ours or lost)[-1]
        left = war.moves_left(plane)
        if war.attacking:
            fault = f"would have {left} of its range left, and no airfield or free deck within that"
            rule = "B28"
        else:
            fault = "would have no deck to land on"
            rule = "B68" if ours else "B69"
        raise Refusal(f"A {plane.kind} in {start} {fault}.", rule)
