"""The likeliest purchases, battles and placements. The likeliest moves are in `movement.likely_moves`."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from engine.core.actions import Action, Shortcut
from engine.core.words import listed
from engine.worldwar.board import CAPITALS
from engine.worldwar.combat.phase import Fighting
from engine.worldwar.economy.bid import PlacingBid, for_the_front
from engine.worldwar.economy.mobilising import Placing, fitting, sites
from engine.worldwar.economy.purchase import Buying
from engine.worldwar.movement import likely_moves
from engine.worldwar.movement.moving import Moving
from engine.worldwar.movement.request import shares
from engine.worldwar.orders import Buy, Done, Fight, Place
from engine.worldwar.state.factories import outputs
from engine.worldwar.state.world import World
from engine.worldwar.units import AIRCRAFT, ARTILLERY, FACTORY, FIGHTER, INFANTRY, PROFILES, TANK, spelt


def shortcuts(action: Action[World, Any]) -> Iterable[Shortcut]:
    match action:
        case Buying():
            return _purchases(action)
        case Moving() if action.war.attacking:
            return likely_moves.attacks(action.war)
        case Moving():
            return likely_moves.advances(action.war)
        case Fighting():
            return _battles(action)
        case Placing():
            return _placements(action)
        case PlacingBid():
            return _reinforcements(action)
    return ()


def _reinforcements(action: PlacingBid) -> Iterator[Shortcut]:
    if orders := for_the_front(action.war):
        units = (f"{share.name} in {order.place}" for order in orders for share in order.units or ())
        yield Shortcut(
            (*orders, Done()), "Spend it on the front line, and start the war", listed(units, most=4)
        )


def _army(money: int, room: int, first: str, count: int) -> dict[str, int]:
    """So many of one kind, then infantry, of which the money left over makes up to half artillery."""
    count = min(count, room)
    money -= count * PROFILES[first].cost
    foot = min(room - count, money // PROFILES[INFANTRY].cost)
    money -= foot * PROFILES[INFANTRY].cost
    artillery = min(foot // 2, money // (PROFILES[ARTILLERY].cost - PROFILES[INFANTRY].cost))
    return {INFANTRY: foot - artillery, ARTILLERY: artillery, first: count}


def _purchases(action: Buying) -> Iterator[Shortcut]:
    """Armies that use up the money, and that the factories can place."""
    war = action.war
    nation = war.nations[war.turn.power]
    money = nation.money
    room = sum(outputs(war).values()) - sum(n for kind, n in nation.reserve.items() if kind != FACTORY)
    tanks = money // PROFILES[TANK].cost
    fighters = min(1, money // PROFILES[FIGHTER].cost)
    mixes = [(TANK, 0), (TANK, tanks // 2), (FIGHTER, fighters), (TANK, tanks)] if room > 0 else []
    for units in filter(None, dict.fromkeys(shares(_army(money, room, *mix)) for mix in mixes)):
        says = f"Buy {spelt({share.name: share.count for share in units})}"
        cost = action.cost(units)
        yield Shortcut((Buy(units),), says, f"{cost} IPC, leaving {money - cost}", CAPITALS[war.turn.power])


def _battles(action: Fighting) -> Iterator[Shortcut]:
    war = action.war
    battles = war.turn.battles
    which = {1: f"in {battles[0]}", 2: "both battles"}.get(len(battles), f"all {len(battles)} battles")
    says = f"Fight {which} to the end"
    yield Shortcut((Fight(),), f"{says}, losing the cheapest first", place=battles[0])
    ashore = (unit for place in battles if place in war.control for unit in war.attackers(place))
    if any(unit.kind in AIRCRAFT for unit in ashore):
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
