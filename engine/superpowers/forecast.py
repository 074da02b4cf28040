"""The odds of an attack from one space on another, with all there that could join it."""

from copy import deepcopy

from engine.core.events import Seat
from engine.core.refusal import Refusal
from engine.core.view import View
from engine.superpowers.board import DEEP_SEAS, OIL, SUPPLIES, TERRITORIES
from engine.superpowers.combat.attacking import REACH
from engine.superpowers.combat.odds import defending_units, prospects_in
from engine.superpowers.movement.routes import AIRLIFT_OIL
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.view import VisibleWorld


def attack_odds(view: View[VisibleWorld], source: str, target: str) -> str:
    """A line for each power that could be attacked there."""
    world = _after_plan(view.visible, view.seat)
    planned = view.visible.budget.forces if view.visible.budget else {}
    if source in planned and not planned[source].units:
        raise Refusal(f"Your orders so far leave you no units in {source}.", "T14")
    seat = _attacker(world, view.seat, source)
    if target in world.clouds:
        raise Refusal(f"{target} is under a cloud.", "B43")
    rivals = [owner for owner in world.defenders_of(target) if owner != seat]
    if not rivals:
        raise Refusal(f"{world.name_of(seat)} has nobody to attack in {target}.", "B27")
    by_air = target not in REACH[source]
    units = _airborne(world, seat, source, target) if by_air else world.force(seat, source).units
    lines = []
    for rival in rivals:
        whose = f"{world.name_of(rival)}'s " if target in DEEP_SEAS else ""
        against = f"{whose}{defending_units(world, seat, rival, target)}"
        text = prospects_in(world, seat, units, rival, target).text(units, against)
        lines.append(f"by air, {text}" if by_air else text)
    if source in planned:
        lines.append(f"That counts what your orders so far leave in {source}.")
    return "\n".join(lines)


def _after_plan(world: VisibleWorld, seat: Seat | None) -> PublicWorld:
    """T14: with the viewer's units and supplies as its sealed orders leave them."""
    if seat is None or world.budget is None:
        return world
    after = deepcopy(world)
    after.powers[seat].stock = {good: world.budget.left[good] for good in SUPPLIES}
    for place, force in world.budget.forces.items():
        now = world.force(seat, place)
        after.station(seat, place, force.armies - now.armies, force.navies - now.navies)
    return after


def _attacker(world: PublicWorld, viewer: Seat | None, source: str) -> Seat:
    """The viewer, or else the strongest power there."""
    seats = world.seats_in(source)
    if not seats:
        raise Refusal(f"No superpower has units in {source}.", "B27")
    return max(seats, key=lambda seat: (seat == viewer, world.force(seat, source).units))


def _airborne(world: PublicWorld, seat: Seat, source: str, target: str) -> int:
    """B31: the armies that there is oil to fly, beside the battle's own set."""
    if target in DEEP_SEAS:
        raise Refusal(f"Only navies in {target} can attack there.", "B29")
    if source not in TERRITORIES or target not in TERRITORIES:
        raise Refusal(f"{source} doesn't border {target}.", "B28" if source in TERRITORIES else "B29")
    fuelled = (world.powers[seat].stock[OIL] - 1) // AIRLIFT_OIL
    if fuelled < 1:
        raise Refusal(f"{source} doesn't border {target}, and there is too little oil to fly.", "B31")
    return min(fuelled, world.force(seat, source).armies)
