"""B28, B68 and B69: finding every aircraft a place to land, all at once."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import islice, product
from typing import NamedTuple

from engine.worldwar.board import CAPITALS, LANDS_BY, SEAS_BY, SIDE, Space, is_sea
from engine.worldwar.movement.routes import Path, flights, voyages
from engine.worldwar.state.cargo import deck_room
from engine.worldwar.state.factories import can_supply, outputs
from engine.worldwar.state.matching import matching
from engine.worldwar.state.war import Arrow, War
from engine.worldwar.units import AIRCRAFT, CARRIER, DECK, FIGHTER, PROFILES, TANK, TROOPS, Unit

_MOST_ARRANGEMENTS = 3000


class Flight(NamedTuple):
    plane: Unit
    start: Space
    reach: dict[Space, int]


class Deck(NamedTuple):
    """A carrier on the board or, with no `ship`, one in reserve."""

    ship: Unit | None
    room: int
    home: Space | None
    paths: dict[Space, Path]


@dataclass
class Homecoming:
    """One way to land as many aircraft as possible."""

    landings: list[tuple[Flight, Space]] = field(default_factory=list)
    sailings: list[tuple[Unit, Path]] = field(default_factory=list)
    launches: list[Space] = field(default_factory=list)
    """Where carriers in reserve have to be placed."""
    stranded: list[Flight] = field(default_factory=list)

    def arrows(self) -> list[Arrow]:
        """The carriers' moves, and then the aircraft's."""
        flown: dict[Path, Counter[str]] = {}
        for flight, space in self.landings:
            if space != flight.start:
                flown.setdefault((flight.start, space), Counter())[flight.plane.kind] += 1
        sailed = [Arrow("move", path, {CARRIER: 1}) for _, path in self.sailings]
        return [*sailed, *(Arrow("move", way, dict(planes)) for way, planes in flown.items())]


def airborne(war: War) -> list[Flight]:
    """The movers' aircraft that aren't on an airfield. Fighters at sea count, deck or no deck."""
    return [
        Flight(plane, space, flights(war, plane, space, homeward=True))
        for space, plane in war.everywhere(*AIRCRAFT)
        if not war.friendly_all_turn(space)
    ]


def airfields(war: War, flight: Flight) -> list[Space]:
    return [space for space in flight.reach if war.friendly_all_turn(space)]


def has_airfield(war: War, flight: Flight) -> bool:
    return any(map(war.friendly_all_turn, flight.reach))


def decks(war: War) -> list[Deck]:
    """Before the battles, assume them all won, and that a carrier that has moved or will fight stays put."""
    battles = sea_battles(war) if war.attacking else []
    found = []
    for zone, units in war.units.items():
        for ship in units:
            if ship.kind == CARRIER and SIDE[ship.power] == war.side:
                fixed = ship.power != war.turn.power or zone in battles or (war.attacking and ship.used > 0)
                paths = [(zone,)] if fixed else voyages(war, ship, zone, cleared=battles)
                found.append(
                    Deck(ship, deck_room(war, zone, ship), zone, {p[-1]: p for p in reversed(paths)})
                )
    if new := war.nations[war.turn.power].reserve.get(CARRIER, 0):
        yards: dict[Space, Path] = {
            z: (z,) for name, room in outputs(war).items() if room for z in SEAS_BY[name]
        }
        found += [Deck(None, DECK, None, yards)] * new
    return found


def sea_battles(war: War) -> list[Space]:
    """B30 and B32: the zones where the draft would bring a battle."""
    zones = (zone for zone in war.units if is_sea(zone) and war.attackers(zone))
    return [zone for zone in zones if war.hostile(zone) or zone in war.turn.engaged]


def stranded(war: War) -> list[Flight]:
    needy = [flight for flight in airborne(war) if not has_airfield(war, flight)]
    return _to_decks(war, needy)[0].stranded if needy else []


def homecoming(war: War) -> Homecoming:
    """Those with a choice stay on a deck beneath them, or fly to their capital or a well guarded airfield."""
    flying = airborne(war)
    plan, spare = _to_decks(war, [flight for flight in flying if not has_airfield(war, flight)])
    for flight in flying:
        if fields := airfields(war, flight):
            if flight.plane.kind == FIGHTER and spare[flight.start] > 0:
                spare[flight.start] -= 1
                plan.landings.append((flight, flight.start))
            else:
                plan.landings.append((flight, max(fields, key=lambda space: _shelter(war, space))))
    return plan


def _shelter(war: War, territory: Space) -> tuple[bool, bool, int, bool]:
    own = war.control[territory] in war.movers
    garrison = war.at(territory)
    return (
        territory == CAPITALS[war.turn.power],
        own and bool(garrison),
        sum(PROFILES[unit.kind].defence for unit in garrison),
        not is_exposed(war, territory),
    )


def is_exposed(war: War, territory: Space) -> bool:
    """Whether no troops hold it, and enemy troops stand a march away: next to it, or a tank two steps off."""
    if any(unit.kind in TROOPS for unit in war.at(territory)):
        return False
    near = LANDS_BY[territory]
    roads = [space for space in near if space in war.control and (war.hostile(space) or not war.at(space))]
    return any(unit.kind in TROOPS for space in near for unit in war.enemies(space)) or any(
        unit.kind == TANK for road in roads for space in LANDS_BY[road] for unit in war.enemies(space)
    )


def _to_decks(war: War, needy: list[Flight]) -> tuple[Homecoming, Counter[Space]]:
    """The best use of the carriers for aircraft with no airfield in range, and the room left in each zone."""
    fighters = sorted((f for f in needy if f.plane.kind == FIGHTER), key=lambda flight: len(flight.reach))
    carriers = decks(war)
    stations, seats = _best_stations(war, carriers, fighters)
    plan = Homecoming(stranded=[flight for flight in needy if flight.plane.kind != FIGHTER])
    spare: Counter[Space] = Counter()
    for number, (deck, station) in enumerate(zip(carriers, stations, strict=True)):
        aboard = [fighters[index] for index, taken in seats.items() if taken == number]
        if (zone := station if aboard else deck.home) is None:
            continue
        spare[zone] += deck.room - len(aboard)
        plan.landings += [(flight, zone) for flight in aboard]
        if deck.ship is None:
            plan.launches.append(zone)
        elif zone != deck.home:
            plan.sailings.append((deck.ship, deck.paths[zone]))
    plan.stranded += [flight for index, flight in enumerate(fighters) if index not in seats]
    return plan, spare


def _best_stations(
    war: War, carriers: list[Deck], fighters: list[Flight]
) -> tuple[tuple[Space | None, ...], dict[int, int]]:
    """Where each carrier should be, and which carrier each fighter then lands on."""
    best: tuple[tuple[Space | None, ...], dict[int, int]] = tuple(deck.home for deck in carriers), {}
    room = dict(enumerate(deck.room for deck in carriers))
    for stations in islice(product(*(_stations(deck, fighters) for deck in carriers)), _MOST_ARRANGEMENTS):
        new = [zone for deck, zone in zip(carriers, stations, strict=True) if zone and deck.ship is None]
        if new and can_supply(war, new) < len(new):
            continue
        wants = [
            [number for _, number in sorted((f.reach[z], n) for n, z in enumerate(stations) if z in f.reach)]
            for f in fighters
        ]
        seats = matching(wants, room)
        # Between equals, save the fighters with the least choice: they were flown there to be met.
        if (len(seats), -sum(seats)) > (len(best[1]), -sum(best[1])):
            best = stations, seats
        if len(seats) == len(fighters):
            break
    return best


def _stations(deck: Deck, fighters: list[Flight]) -> list[Space | None]:
    """The zones worth trying: where it is, and each that no other betters for the fighters in range."""
    served = {
        zone: frozenset(index for index, flight in enumerate(fighters) if zone in flight.reach)
        for zone in sorted(deck.paths, key=lambda zone: len(deck.paths[zone]))
    }
    if deck.ship is None:
        return [None, *(zone for zone in served if served[zone])]
    worthwhile: dict[frozenset[int], Space] = {}
    for zone, group in served.items():
        if not any(group < other for other in served.values()):
            worthwhile.setdefault(group, zone)
    return list(dict.fromkeys([deck.home, *worthwhile.values()]))
