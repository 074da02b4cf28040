"""The likeliest orders in Superpowers, as the seat's own plan so far would leave things."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.core.actions import Action, Shortcut
from engine.core.words import counted, percent
from engine.superpowers.board import NEIGHBOURS, RESOURCES
from engine.superpowers.combat.attacking import Attacking, edge_of
from engine.superpowers.economy.building import UNITS_PER_SET, Building
from engine.superpowers.economy.market import Buying, Selling
from engine.superpowers.orders import Accept, Build, Buy, Done, Play, Reject, Sell
from engine.superpowers.planning import FinishingWarPlan, Playing
from engine.superpowers.politics.deals import Accepting, Rejecting, lot_in_words
from engine.superpowers.state.descriptions import amount
from engine.superpowers.state.world import World
from engine.superpowers.windows import Deferred

RESERVE = 3
"""How much of each resource a power is taken to want in stock."""


def shortcuts(action: Action[World, Any]) -> Iterable[Shortcut]:
    match action.trial if isinstance(action, Deferred) else action:
        case Selling() as selling:
            return _sales(selling, action)
        case Buying() as buying:
            return _purchases(buying, action)
        case Building() as building:
            return _builds(building, action)
        case Attacking() as attacking:
            return _attacks(attacking)
        case Playing() as playing:
            return _joining(playing)
        case FinishingWarPlan() as finishing:
            return _endings(finishing)
        case Accepting() | Rejecting() as answering:
            return _answers(answering)
    return ()


def _sales(selling: Selling, asked: Action[World, Any]) -> Iterator[Shortcut]:
    """They name no neutral, since whoever sells first may empty its treasury."""
    for good in sorted(RESOURCES, key=selling.price, reverse=True):
        count = min(selling.power.stock[good] - RESERVE, selling.most(Sell(good=good)))
        if count > 0:
            order = Sell(good=good, count=count)
            buyer = f" to {selling.anyone}," if selling.world.options.overlay else ""
            yield Shortcut((order,), f"Sell {amount(count, good)}{buyer} at any price", asked.foresee(order))


def _purchases(buying: Buying, asked: Action[World, Any]) -> Iterator[Shortcut]:
    for good in sorted(RESOURCES, key=buying.power.stock.__getitem__):
        lacking = RESERVE - buying.power.stock[good]
        if lacking > 0 and (count := buying.most(Buy(good=good, count=lacking))):
            order = Buy(good=good, count=count)
            seller = f" from {buying.anyone}," if buying.world.options.overlay else ""
            yield Shortcut((order,), f"Buy {amount(count, good)}{seller} at any price", asked.foresee(order))


def _builds(building: Building, asked: Action[World, Any]) -> Iterator[Shortcut]:
    """A set's worth of armies, where most foreign units are next door."""
    world = building.world

    def threat(territory: str) -> int:
        near = (world.forces.get(place, {}) for place in NEIGHBOURS[territory])
        return sum(force.units for forces in near for owner, force in forces.items() if owner != asked.seat)

    for territory in sorted(world.lands_held(asked.seat), key=threat, reverse=True)[:3]:
        if count := building.most(Build(what=territory, count=UNITS_PER_SET)):
            order = Build(what=territory, count=count)
            says = f"Build {counted(count, 'army')} in {territory}"
            yield Shortcut((order,), says, asked.foresee(order), territory)


def _attacks(attacking: Attacking) -> Iterator[Shortcut]:
    """Those that are likely to clear their target, or that kill more than they lose."""
    for order, chances in sorted(attacking.battles(), key=lambda battle: -battle[1].win):
        if chances.win < 0.5 and edge_of(chances) <= 0:
            continue
        assert order.source is not None
        whom = f"{order.against} in " if order.against else ""
        says = f"Attack {whom}{order.target} from {order.source} with {attacking.most(order)}, once"
        yield Shortcut((order,), says, f"{percent(chances.win)} to clear it", order.source)


def _endings(finishing: FinishingWarPlan) -> Iterator[Shortcut]:
    """The ways to seal an attack plan, besides the plain one."""
    if finishing.world.plans.get(finishing.seat):
        yield Shortcut((Done(more=True),), "Done, and ask me for more when the plan runs out")
        yield Shortcut((Done(wary=True),), "Done, but stop and ask me after a counterattack")
        yield Shortcut((Done(more=True, wary=True),), "Done, and ask me at the end or after a counterattack")
    else:
        yield Shortcut((Done(more=True),), "Plan nothing, and ask me when my go comes")


def _answers(action: Accepting | Rejecting) -> Iterator[Shortcut]:
    """The terms are part of each, so that an old button can't answer a new offer."""
    for deal in action.world.deals:
        if deal.partner == action.seat and not deal.accepted:
            name = action.world.name_of(deal.seat)
            order = Accept(name, deal.number) if isinstance(action, Accepting) else Reject(name)
            terms = f"{lot_in_words(deal.gives)} for {lot_in_words(deal.wants)}"
            yield Shortcut((order,), f"{order.caption()} {name}'s {terms}")


def _joining(playing: Playing) -> Iterator[Shortcut]:
    order = Play("attack")
    stages = playing.offer_stage({})
    assert not isinstance(stages, range)
    for stage in stages:
        if stage.value == order.stage and playing.game.state.round > 1:
            yield Shortcut((order,), "Join the attack stage", stage.note)
