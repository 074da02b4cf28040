"""Moves in words: drafted, committed, and those that `done` would make."""

from collections import Counter
from collections.abc import Iterable

from engine.core.words import listed
from engine.worldwar import events
from engine.worldwar.board import SIDE, Space, is_sea
from engine.worldwar.movement.landing import airborne, homecoming, is_exposed
from engine.worldwar.movement.moving import WARSHIPS, barred_beaches, one_way_flights
from engine.worldwar.movement.routes import mid_blitz
from engine.worldwar.movement.staying import could_stay
from engine.worldwar.state.war import Arrow, War
from engine.worldwar.units import CARRIER, FIGHTER, TANK, TRANSPORT, TROOPS, muster, some, spelt

_MOST_IN_A_SENTENCE = 2
_ERRANDS = {
    "attack": "attacking",
    "amphibious": "amphibious assault",
    "paradrop": "paratroop drop",
    "raid": "raid",
    "rocket": "rocket",
    "nuclear": "nuclear strike",
}
_VERBS = {
    "attack": "attacks",
    "amphibious": "makes an amphibious assault on",
    "paradrop": "makes a paratroop drop on",
    "raid": "raids",
    "rocket": "aims a rocket at",
}


def drafted(arrow: Arrow) -> str:
    force = spelt(arrow.units) if arrow.units else "a rocket"
    errand = f" ({_ERRANDS[arrow.kind]})" if arrow.kind in _ERRANDS else ""
    ships = [
        some(count, TRANSPORT) + ("" if zone in arrow.path[:2] else f" from {zone}")
        for zone, count in arrow.transports.items()
    ]
    aboard = f", on {listed(ships)}" if ships else ""
    cargo = f", with {spelt(arrow.cargo)} staying aboard" if arrow.cargo else ""
    return f"Drafted {force}: {' → '.join(arrow.path)}{errand}{aboard}{cargo}."


def committed(event: events.Moved) -> str:
    """By destination, with the attacks on one target side by side."""
    targets = [arrow.path[-1] for arrow in event.arrows]
    arrivals: dict[tuple[str, Space], list[Arrow]] = {}
    for arrow in sorted(event.arrows, key=lambda arrow: targets.index(arrow.path[-1])):
        arrivals.setdefault((arrow.kind, arrow.path[-1]), []).append(arrow)
    lines = []
    moves = {}
    for (kind, target), arrows in arrivals.items():
        if kind == "move":
            moves[target] = _origins(arrows)
        elif kind == "nuclear":
            bases = listed(dict.fromkeys(arrow.path[0] for arrow in arrows))
            lines.append(f"{event.power} sends the Bomb from {bases} to {target}.")
        else:
            is_escort = kind == "raid" and ("nuclear", target) in arrivals
            verb = "escorts its mission to" if is_escort else _VERBS[kind]
            lines.append(f"{event.power} {verb} {target} {'with ' * (kind != 'rocket')}{_origins(arrows)}.")
    if len(moves) > _MOST_IN_A_SENTENCE:
        lines += [f"{event.power} moves:", *(f"  to {target}: {force}." for target, force in moves.items())]
    elif moves:
        lines.append(f"{event.power} moves {'; '.join(f'{force} to {to}' for to, force in moves.items())}.")
    return "\n".join(lines)


def _origins(arrows: Iterable[Arrow]) -> str:
    """`2 infantry, 1 tank from Poland and 1 fighter from Germany`."""
    forces: dict[str, Counter[str]] = {}
    for arrow in arrows:
        forces.setdefault(_origin(arrow), Counter()).update(arrow.units)
    return listed(f"{spelt(force)} {origin}" if force else origin for origin, force in forces.items())


def _origin(arrow: Arrow) -> str:
    """Troops that cross water leave their transports in the last zone, which the other side wants to know."""
    start, *_, end = arrow.path
    last = arrow.path[-2]
    via = f" by way of {last}" if is_sea(last) and not is_sea(end) and last != start else ""
    return f"from {start}{via}{f' ({spelt(arrow.cargo)} aboard)' if arrow.cargo else ''}"


def landings(war: War) -> list[str]:
    """B69: what the end of the noncombat move would do with the aircraft as they stand."""
    plan = homecoming(war)
    flights = [f"{spelt(arrow.units)} from {arrow.path[0]} to {arrow.path[-1]}" for arrow in plan.arrows()]
    lines = [f"Unless you move them, ending this phase sends {'; '.join(flights)}."] if flights else []
    for zone in dict.fromkeys(flight.start for flight, _ in plan.landings):
        if count := could_stay(war, zone):
            lines.append(f"{some(count, FIGHTER)} could stay in {zone} for your new carrier, if you say so.")
    fields = dict.fromkeys(space for _, space in plan.landings if not is_sea(space))
    if exposed := [space for space in fields if is_exposed(war, space)]:
        lines.append(f"No troops would guard them in {listed(exposed)}, and enemy troops are within reach.")
    if launches := [f"{some(count, CARRIER)} in {zone}" for zone, count in Counter(plan.launches).items()]:
        lines.append(f"To give your fighters a deck, ending this phase places {listed(launches)}.")
    if lost := [f"a {flight.plane.kind} in {flight.start}" for flight in plan.stranded]:
        lines.append(f"With nowhere to land: {listed(lost)}.")
    return lines


def in_the_air(war: War) -> list[str]:
    flying = (flight for flight in airborne(war) if flight.plane.used)
    planes = Counter((start, plane.kind, war.moves_left(plane)) for plane, start, _ in flying)
    wings = [
        f"{some(count, kind)} in {space} (range {left})" for (space, kind, left), count in planes.items()
    ]
    return [f"In the air: {listed(wings)}."] if wings else []


def withheld(war: War, source: Space) -> list[str]:
    """Why the menu of a combat move leaves out targets that seem within reach."""
    by_zone: dict[Space, list[Space]] = {}
    for beach, zone in barred_beaches(war, source).items():
        by_zone.setdefault(zone, []).append(beach)
    lines = [
        f"To land in {listed(coasts, 'or')}, first attack {zone} with a warship or aircraft."
        for zone, coasts in by_zone.items()
    ]
    if far := one_way_flights(war, source):
        lines.append(f"Aircraft would have no airfield or free deck in range after {listed(far, 'or')}.")
    return lines


def left_aboard(war: War) -> list[str]:
    """B34: a transport unloads in one territory, and its turn is then over."""
    return [
        f"{spelt(idle)} in {zone} can join the landing in {ship.target}, or else must stay aboard this turn."
        for zone, ship in war.everywhere(TRANSPORT)
        if ship.target
        and (
            idle := muster(unit for unit in war.cargo(zone, ship) if unit.kind in TROOPS and not unit.target)
        )
    ]


def unguarded(war: War) -> list[str]:
    """B52."""
    zones = [
        zone
        for zone in dict.fromkeys(zone for zone, _ in war.everywhere(TRANSPORT))
        if not any(unit.kind in WARSHIPS and SIDE[unit.power] == war.side for unit in war.at(zone))
    ]
    return (
        [f"No warship guards your transports in {listed(zones)}: any attacker sinks them."] if zones else []
    )


def blitzing(war: War) -> list[str]:
    """B26: the tanks that have a second step to make."""
    stops = dict.fromkeys(space for space, tank in war.everywhere(TANK) if mid_blitz(war, tank, space))
    return [f"Your tanks in {listed(stops)} can blitz on, or stay."] if stops else []
