"""B68: fighters that stay in their sea zone, for a carrier that will sail there or be placed there."""

from engine.worldwar.board import SEAS_BY, Space, is_sea
from engine.worldwar.movement.landing import homecoming, stranded
from engine.worldwar.state.war import War
from engine.worldwar.units import CARRIER, FIGHTER, Unit


def stay(war: War, fighters: list[Unit]) -> None:
    """With no range left, they must be met where they are."""
    for fighter in fighters:
        fighter.used += war.moves_left(fighter)


def could_stay(war: War, zone: Space) -> int:
    """How many fighters would be flown out of a zone where a new carrier could take them."""
    has_carrier = war.nations[war.turn.power].reserve.get(CARRIER)
    if war.attacking or not (has_carrier and is_sea(zone) and war.own(zone, FIGHTER)):
        return 0
    if not any(zone in SEAS_BY[factory] for factory in war.factories):
        return 0
    leaving = [
        flight.plane.id
        for flight, space in homecoming(war).landings
        if flight.start == zone != space and flight.plane.kind == FIGHTER
    ]
    trial = war.copy()
    lost_already = len(stranded(trial))
    for count, number in enumerate(leaving):
        stay(trial, [unit for unit in trial.at(zone) if unit.id == number])
        if len(stranded(trial)) > lost_already:
            return count
    return len(leaving)
