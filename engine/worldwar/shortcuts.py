"""The likeliest purchases, battles and placements. The likeliest moves are in `likely_moves`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from engine.core.actions import Action, Shortcut
from engine.core.words import listed
from engine.worldwar import likely_moves
from engine.worldwar.board import CAPITALS, SEAS_BY
from engine.worldwar.combat.casualties import Losing, toll
from engine.worldwar.combat.phase import Fighting, may_keep_one
from engine.worldwar.economy.bid import PlacingBid, for_the_front
from engine.worldwar.economy.mobilising import Placing, fitting, sites
from engine.worldwar.economy.purchase import Buying, bill
from engine.worldwar.movement.moving import Moving
from engine.worldwar.movement.request import shares
from engine.worldwar.movement.routes import is_overseas
from engine.worldwar.movement.staying import could_stay
from engine.worldwar.orders import Buy, Done, Fight, Move, Place
from engine.worldwar.state.factories import outputs
from engine.worldwar.state.war import War
from engine.worldwar.state.world import World
from engine.worldwar.units import (
    ARTILLERY,
    DESTROYER,
    FACTORY,
    FIGHTER,
    INFANTRY,
    PROFILES,
    TANK,
    TRANSPORT,
    some,
    spelt,
)


def shortcuts(action: Action[World, Any]) -> Iterable[Shortcut]:
    match action:
        case Buying():
            return _purchases(action)
        case Moving() if action.war.attacking:
            return likely_moves.attacks(action.war)
        case Moving():
            return chain(_stays(action), likely_moves.advances(action.war))
        case Losing():
            return _usual_losses(action)
        case Fighting():
            return _battles(action)
        case Placing():
            return _placements(action)
        case PlacingBid():
            return _reinforcements(action)
    return ()


def _stays(action: Moving) -> Iterator[Shortcut]:
    for zone in action.war.units:
        if count := could_stay(action.war, zone):
            order = Move(source=zone, target=zone, units=shares({FIGHTER: count}))
            yield Shortcut((order,), f"Keep {some(count, FIGHTER)} in {zone} for a new carrier", place=zone)


def _usual_losses(action: Losing) -> Iterator[Shortcut]:
    question = action.question
    if not question.attacking:
        order = question.default(action.game, action.seat)
        yield Shortcut((order,), toll(question.losses(action.world)), place=question.space)


def _reinforcements(action: PlacingBid) -> Iterator[Shortcut]:
    if orders := for_the_front(action.war):
        units = (f"{share.name} in {order.place}" for order in orders for share in order.units or ())
        yield Shortcut(
            (*orders, Done()), "Spend it on the front line, and start the war", listed(units, most=4)
        )


def _army(money: int, room: int, first: Mapping[str, int]) -> dict[str, int]:
    """These first, then infantry, of which the money left over makes up to half artillery."""
    money -= sum(count * PROFILES[kind].cost for kind, count in first.items())
    room -= sum(first.values())
    if money < 0 or room < 0:
        return {}
    foot = min(room, money // PROFILES[INFANTRY].cost)
    money -= foot * PROFILES[INFANTRY].cost
    artillery = min(foot // 2, money // (PROFILES[ARTILLERY].cost - PROFILES[INFANTRY].cost))
    return {INFANTRY: foot - artillery, ARTILLERY: artillery, **first}


def _mixes(war: War, money: int, room: int) -> list[dict[str, int]]:
    """What each purchase begins with. Ships lead where the capital's troops can't march to the enemy."""
    tanks = money // PROFILES[TANK].cost
    armies = [{}, {TANK: min(room, tanks // 2)}, {FIGHTER: 1}, {TANK: min(room, tanks)}]
    if not any(output and SEAS_BY[name] for name, output in outputs(war).items()):
        return armies
    fleets = [{TRANSPORT: 1}, {TRANSPORT: 1, DESTROYER: 1}]
    return [*fleets, *armies] if is_overseas(war, CAPITALS[war.turn.power]) else [*armies, fleets[0]]


def _purchases(action: Buying) -> Iterator[Shortcut]:
    """Forces that use up the money, and that the factories can place."""
    war = action.war
    nation = war.nations[war.turn.power]
    money = nation.money
    room = sum(outputs(war).values()) - sum(n for kind, n in nation.reserve.items() if kind != FACTORY)
    forces = (shares(_army(money, room, mix)) for mix in _mixes(war, money, room))
    for units in filter(None, dict.fromkeys(forces)):
        says = f"Buy {spelt({share.name: share.count for share in units})}"
        cost = action.cost(units)
        if cost == money:
            yield Shortcut((Buy(units), Done()), f"{says} and end the phase", f"all {cost} IPC")
        else:
            yield Shortcut((Buy(units),), says, bill(cost, money))


def _battles(action: Fighting) -> Iterator[Shortcut]:
    war = action.war
    battles = war.turn.battles
    which = {1: f"in {battles[0]}", 2: "both battles"}.get(len(battles), f"all {len(battles)} battles")
    says = f"Fight {which} to the end"
    yield Shortcut((Fight(),), f"{says}, losing the cheapest first", place=battles[0])
    if any(may_keep_one(war, place) for place in battles):
        yield Shortcut((Fight(keep=True),), f"{says}, keeping one land unit for last", place=battles[0])


def _placements(action: Placing) -> Iterator[Shortcut]:
    war = action.war
    waiting = sum(sum(war.nations[power].reserve.values()) for power in war.movers)
    for place in islice(sites(war), 4):
        force = fitting(war, place)
        order = Place(place=place, units=shares(force))
        if sum(force.values()) == waiting:
            says = f"Place {'all' if waiting > 1 else 'it'} in {place} and end the turn"
            yield Shortcut((order, Done()), says, spelt(force), place)
        else:
            yield Shortcut((order,), f"Place {spelt(force)} in {place}", place=place)
