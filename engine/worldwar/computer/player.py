"""The computer player.

It keeps no plan: each order is the first sensible one on the board as drafted so far.
"""

from collections.abc import Iterable

from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.view import View
from engine.worldwar.board import Space
from engine.worldwar.combat.combat_move import CombatMove
from engine.worldwar.combat.nuclear_strikes import declare
from engine.worldwar.combat.phase import next_battles
from engine.worldwar.computer import attacks, manoeuvres, production
from engine.worldwar.computer.survey import Might, Survey
from engine.worldwar.economy.bid import for_the_front
from engine.worldwar.economy.research import open_charts
from engine.worldwar.movement.move import Movement
from engine.worldwar.opening import USUAL_BID
from engine.worldwar.orders import Bid, Chart, Done, Fight, Move, Recall, Research, Retreat, Strike
from engine.worldwar.state.targets import drafted_hostilities
from engine.worldwar.state.war import War
from engine.worldwar.units import AIRCRAFT
from engine.worldwar.view import Engagement, VisibleWorld


def next_order(view: View[VisibleWorld]) -> Order:
    assert view.prompt is not None
    visible = view.visible
    war = view.visible.war
    if visible.usual is not None:
        return visible.usual
    match view.prompt.topic:
        case "auction":
            return Bid(USUAL_BID)
        case "spend_bid":
            return next(iter(for_the_front(war)), Done())
        case "token_roll":
            return Research()
        case "breakthrough":
            return Chart(max(open_charts(war), key=lambda chart: chart == 2))
        case "purchase":
            return production.purchase(Survey(war)) or Done()
        case "combat_move" if _objects(war):
            return Recall()
        case "combat_move":
            return _first_legal(view, attacks.proposals(Survey(war)))
        case "noncombat_move":
            return _first_legal(view, manoeuvres.proposals(Survey(war)))
        case "mobilise":
            return production.placement(Survey(war)) or Done()
    if visible.battle:
        return _in_a_lull(visible.battle)
    place = next_battles(war)[0]
    if len(war.defenders(place)) >= attacks.SIEGE:
        return Fight(place=place, keep=True)
    return _plan(place, Might.of(war.own(place), True).over(Might.of(war.defenders(place), False)))


def _plan(place: Space, edge: float) -> Fight:
    """A close battle is looked at again after two rounds."""
    return Fight(place=place, keep=True, rounds=None if edge > 2 else 2)


def _objects(war: War) -> bool:
    return war.attacking and CombatMove(force=war.turn.force).objection(war) is not None


def _first_legal(view: View[VisibleWorld], proposals: Iterable[Move | Strike]) -> Order:
    war = view.visible.war
    commanders = {power: seat for seat, powers in view.visible.commands.items() for power in powers}
    for order in proposals:
        trial = war.copy()
        try:
            if isinstance(order, Strike):
                declare(trial, order.kind, order.target, order.bases)
            else:
                force = {share.name: share.count for share in order.units or ()}
                Movement(trial, order.source, order.target, power=order.power).carry_out(force)
        except Refusal:
            continue
        acts = drafted_hostilities(war, trial, commanders) if view.pacts else []
        if not (_objects(trial) or any(map(view.has_sworn_off, acts))):
            return order
    return Done()


def _in_a_lull(battle: Engagement) -> Order:
    edge = Might.of_counts(battle.attackers, True).over(Might.of_counts(battle.defenders, False))
    if edge < 0.8 and (battle.retreats or not AIRCRAFT.isdisjoint(battle.attackers)):
        return Retreat(next(iter(battle.retreats), None))
    return _plan(battle.place, edge)
