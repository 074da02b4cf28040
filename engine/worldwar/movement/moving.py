"""The `move` order, and the moves that its menus offer."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache

from msgspec import structs

from engine.core.actions import Choice, Choices, PartialOrder, Wanted, any_name, offers
from engine.core.orders import EVERY
from engine.core.refusal import Refusal
from engine.worldwar.board import CHINA, TERRITORIES, UNITED_STATES, Space, is_sea
from engine.worldwar.drafting import Drafting
from engine.worldwar.events import Stayed
from engine.worldwar.movement.ferrying import beaches, crossings, landings
from engine.worldwar.movement.landing import Flight, decks, has_airfield
from engine.worldwar.movement.move import SEQUENCE, Movement
from engine.worldwar.movement.obstacles import check_load
from engine.worldwar.movement.other_ways import other_ways
from engine.worldwar.movement.request import shares
from engine.worldwar.movement.routes import flights, leading, marches, mid_blitz, voyages
from engine.worldwar.movement.staying import could_stay
from engine.worldwar.orders import Move
from engine.worldwar.state.war import War
from engine.worldwar.units import (
    AIRCRAFT,
    ARTILLERY,
    CARRIER,
    FIGHTER,
    INFANTRY,
    LAND_UNITS,
    SHIPS,
    TANK,
    TRANSPORT,
    TROOPS,
    Unit,
    muster,
    some,
    spelt,
)

WARSHIPS = SHIPS - {TRANSPORT}
_ARMS = (TROOPS, {INFANTRY, ARTILLERY}, {TANK}, AIRCRAFT, WARSHIPS)


def is_legal(move: Movement, force: Mapping[str, int]) -> bool:
    try:
        replace(move, war=move.war.copy()).carry_out(force)
    except Refusal:
        return False
    return True


def most(move: Movement, kind: str, beside: Mapping[str, int]) -> int:
    """How many of a kind can make the move, along with others."""
    ready = len(move.ready(kind))
    if not ready or is_legal(move, {**beside, kind: ready}):
        return ready
    return bisect_left(range(1, ready), True, key=lambda count: not is_legal(move, {**beside, kind: count}))


def kinds_for(move: Movement) -> list[str]:
    """Cargo rides along from zone to zone, and transports serve a landing, without being named."""
    kinds = [kind for kind in SEQUENCE if move.ready(kind)]
    if not is_sea(move.target):
        return [kind for kind in kinds if kind not in SHIPS]
    if is_sea(move.source):
        return [kind for kind in kinds if kind not in LAND_UNITS]
    return kinds


def everything(move: Movement, among: Collection[str] = SEQUENCE) -> dict[str, int]:
    force: dict[str, int] = {}
    for kind in kinds_for(move):
        if kind in among and (count := most(move, kind, force)):
            force[kind] = count
    return force


def movable(war: War, space: Space) -> list[Unit]:
    return [unit for unit in war.own(space) if not unit.done or mid_blitz(war, unit, space)]


def detachments(move: Movement, whole: Mapping[str, int]) -> list[Choice]:
    """The parts of a mixed force that are most often sent without the rest."""
    arms = dict.fromkeys(tuple(kind for kind in whole if kind in arm) for arm in _ARMS)
    forces = [everything(move, kinds) for kinds in arms if 0 < len(kinds) < len(whole)]
    return [Choice(shares(force), label=f"Only {spelt(force)}") for force in forces if force]


def destinations(war: War, source: Space, wanted: Wanted = any_name) -> Iterator[Space]:
    """The wanted spaces to which some unit could go on its own.

    Moves that are lawful only with others to follow, such as loading for an assault, are left to be typed.
    """
    found = {source}

    def is_new(target: Space) -> bool:
        return target not in found and wanted(target)

    alike = {(u.kind, u.power, u.used, u.aboard): u for u in movable(war, source)}
    for unit in sorted(
        alike.values(), key=lambda unit: SEQUENCE.index(unit.kind) if unit.kind in AIRCRAFT else 0
    ):
        if unit.kind in SHIPS:
            targets = _by_sea(war, unit, source, is_new)
        elif unit.kind in AIRCRAFT:
            targets = _by_air(war, unit, source, is_new)
        else:
            targets = filter(is_new, _by_land(war, unit, source))
        for target in targets:
            found.add(target)
            yield target


def _by_land(war: War, unit: Unit, source: Space) -> Iterator[Space]:
    yield from (path[-1] for path in marches(war, unit, source))
    tried = set()
    for crossing in crossings(war, unit, source):
        zone = crossing.path[-1]
        if (arrival := (zone, crossing.ship.power, crossing.ship.target)) in tried:
            continue
        tried.add(arrival)
        if not war.hostile(zone) or any(u.kind != TRANSPORT for u in war.attackers(zone)):
            yield from beaches(war, unit, crossing)
        if not (war.attacking or unit.aboard or crossing.ship.target):
            yield zone


def _by_sea(war: War, ship: Unit, source: Space, wanted: Wanted) -> Iterator[Space]:
    if war.attacking and ship.used:
        return
    reach = list(filter(wanted, dict.fromkeys(path[-1] for path in voyages(war, ship, source)[1:])))
    if not reach:
        return
    assaults = {zone for zones in landings(war).values() for zone in zones} if war.attacking else set()
    for zone in reach:
        fleeing = source in war.turn.hostile_seas and not war.hostile(zone)
        joining = ship.kind != TRANSPORT and (zone in assaults or war.defenders(zone))
        if (not war.attacking or fleeing or joining) and (
            ship.kind != CARRIER or is_legal(Movement(war, source, zone), {CARRIER: 1})
        ):
            yield zone


def _by_air(war: War, plane: Unit, source: Space, wanted: Wanted) -> Iterator[Space]:
    @cache
    def berths() -> set[Space]:
        return {zone for deck in decks(war) for zone in deck.paths} if plane.kind == FIGHTER else set()

    for target, steps in flights(war, plane, source).items():
        if not steps or not wanted(target):
            continue
        move = Movement(war, source, target)
        if not move.has_business_in_the_air(plane):
            continue
        if not war.attacking:
            if not is_sea(target) or (target in berths() and is_legal(move, {FIGHTER: 1})):
                yield target
        elif war.defenders(target) or not is_sea(target) or target in berths():
            spent = Unit(plane.id, plane.kind, plane.power, used=plane.used + steps)
            home = Flight(spent, target, flights(war, spent, target, homeward=True))
            if target != war.doomed and (
                has_airfield(war, home)
                or (not berths().isdisjoint(home.reach) and is_legal(move, {FIGHTER: 1}))
            ):
                yield target


def describe(war: War, target: Space) -> str:
    """For a menu: what a move would find there."""
    units = muster(war.defenders(target) if war.attacking else war.at(target))
    if units or is_sea(target):
        return spelt(units) if units else ("no enemy" if war.attacking else "empty")
    if war.hostile(target):
        return f"undefended, worth {TERRITORIES[target].value} IPC"
    return f"held by {war.control[target]}"


def shipping(move: Movement, force: Mapping[str, int]) -> str:
    """For a menu: the transports that the move would use."""
    walkers = [unit for kind in force.keys() & LAND_UNITS for unit in move.ready(kind)[:1]]
    if all(leading(marches(move.war, unit, move.source), move.target, ()) for unit in walkers):
        return ""
    trial = replace(move, war=move.war.copy())
    try:
        trial.carry_out(force)
    except Refusal:
        return ""
    return f"on {some(len(trial.ferries), TRANSPORT)}" if trial.ferries else ""


def _biller(move: Movement, chosen: Mapping[str, int], kind: str) -> Callable[[int], str]:
    return lambda count: shipping(move, {**chosen, kind: count})


def barred_beaches(war: War, source: Space) -> dict[Space, Space]:
    """B36: the landings that the menus withhold, each with a zone that a warship must attack first."""
    troops = {unit.aboard: unit for unit in movable(war, source) if unit.kind in TROOPS}
    barred = {
        beach: crossing.path[-1]
        for unit in troops.values()
        for crossing in crossings(war, unit, source)
        if war.hostile(crossing.path[-1])
        for beach in beaches(war, unit, crossing)
    }
    open_anyway = {target for unit in troops.values() for target in _by_land(war, unit, source)}
    return {beach: zone for beach, zone in barred.items() if beach not in open_anyway}


def one_way_flights(war: War, source: Space) -> list[Space]:
    """B28: the defended spaces that aircraft there could reach, but with nowhere to land afterwards."""
    planes = {unit.kind: unit for unit in movable(war, source) if unit.kind in AIRCRAFT}.values()
    near = {target for plane in planes for target in flights(war, plane, source) if war.defenders(target)}
    open_anyway = {target for plane in planes for target in _by_air(war, plane, source, near.__contains__)}
    return sorted(near - open_anyway - {source, war.doomed})


def has_moves(war: War) -> bool:
    return any(any(destinations(war, space)) for space in war.units if war.own(space))


class Moving(Drafting[Move]):
    takes = Move
    aim = "target"

    def offered(self) -> bool:
        return any(self.can_leave(space) for space in self.war.units if self.war.own(space))

    def can_leave(self, source: Space) -> bool:
        return any(map(self.may_aim_at, destinations(self.war, source)))

    @offers(Move.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        war = self.war
        ready = {space: movable(war, space) for space in war.units}
        sources = [space for space in ready if ready[space] and self.can_leave(space)]

        def urgency(space: Space) -> tuple[bool, int]:
            homeless = not war.attacking and any(u.kind in AIRCRAFT and u.used for u in ready[space])
            return not (homeless and not war.friendly_all_turn(space)), -len(ready[space])

        return [Choice(space, spelt(muster(ready[space]))) for space in sorted(sources, key=urgency)]

    @offers(Move.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        source = partial["source"]
        stay = Choice(source, "for a new carrier", f"Stay in {source}")
        return [*([stay] if could_stay(self.war, source) else []), *self.targets(source, any_name)]

    def search(self, field: str, partial: PartialOrder, wanted: Wanted) -> Choices:
        return self.targets(partial["source"], wanted) if field == "target" else self.choices(field, partial)

    def targets(self, source: Space, wanted: Wanted) -> Choices:
        allowed = filter(self.may_aim_at, destinations(self.war, source, wanted))
        return [Choice(target, describe(self.war, target)) for target in allowed]

    @offers(Move.units)
    def offer_units(self, partial: PartialOrder) -> Choices:
        move = Movement(self.war, partial["source"], partial["target"])
        chosen = {share.name: share.count for share in partial.get("units", ())}
        counts = {kind: most(move, kind, chosen) for kind in kinds_for(move) if kind not in chosen}
        more = [
            Choice(kind, f"up to {count}", most=count, bill=_biller(move, chosen, kind))
            for kind, count in counts.items()
            if count
        ]
        force = chosen or everything(move)
        whole = shares(force)
        note = ", ".join(filter(None, [self.outlook(move, force), shipping(move, force)]))
        return [
            Choice(whole, note, f"All: {spelt(force)}"[:100] if not chosen else None),
            *([] if chosen else detachments(move, force)),
            *more,
        ]

    def outlook(self, move: Movement, force: Mapping[str, int]) -> str:
        """A note for the menu on what the move would meet."""
        return ""

    def resembles(self, refused: Move, legal: Move) -> bool:
        """The same kinds of unit, to the same place."""
        named, offered = ({share.name for share in order.units or ()} for order in (refused, legal))
        return offered <= named if named else refused.source == legal.source

    def draft(self, war: War, order: Move) -> None:
        make(war, order)

    def obey(self, order: Move) -> None:
        move, force = _meant(self.war, order)
        last = other_ways(move, force)
        super().obey(structs.replace(order, units=shares(force)))
        self.world.last_move = last
        if move.is_staying(force):
            self.game.tell(Stayed(order.source, force[FIGHTER], to=(self.seat,)))


def make(war: War, order: Move) -> None:
    move, force = _meant(war, order)
    move.carry_out(force)


def _meant(war: War, order: Move) -> tuple[Movement, Counter[str]]:
    """The move, and how many of each kind it sends."""
    move = Movement(war, order.source, order.target, order.via or (), order.power, order.load())
    check_load(move)
    force: Counter[str] = Counter()
    for share in order.units or ():
        force[share.name] += share.count if share.count != EVERY else max(1, len(move.ready(share.name)))
    if not force:
        # With nothing able to go, try whatever is there, so that the refusal gives the reason.
        present = kinds_for(move) or list(muster(war.own(order.source)))
        force.update(everything(move) or dict.fromkeys(present[:1], 1))
    if not force and war.attacking and any(u.power in (CHINA, UNITED_STATES) for u in war.at(order.source)):
        force.update(muster(war.at(order.source)[:1]))
    if not force:
        raise Refusal(f"{war.turn.force} has no units in {order.source}.", "B4", hinges_on=[order.source])
    return move, force
