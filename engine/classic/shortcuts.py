"""The regular game's likeliest orders."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from engine.classic.attacking import Assaulting, Attacking
from engine.classic.board import Pair
from engine.classic.conquest import Occupying
from engine.classic.fortifying import Fortifying
from engine.classic.holdings import front_first, most_exposed, spread, threat
from engine.classic.hoping import likely_attackers
from engine.classic.odds import rough_chance
from engine.classic.orders import Assault, Attack, Fortify, Occupy, Place, Trade
from engine.classic.reinforcing import Placing, Trading
from engine.classic.setup import Deploying
from engine.classic.world import World
from engine.core.actions import Action, Shortcut
from engine.core.orders import Order
from engine.core.plans import is_supposed
from engine.core.words import counted, listed, percent, titled

FAIR_CHANCE = 0.5
"""An attack with less is left to the menus."""
_MOST_LISTED = 21


def shortcuts(action: Action[World, Any]) -> Iterable[Shortcut]:
    match action:
        case Deploying():
            return _spreading(action)
        case Placing():
            return _placements(action)
        case Trading():
            return _trades(action)
        case Attacking():
            return _attacks(action)
        case Occupying():
            return [moving_in(action.offer_armies({})[-1], action.question.target)]
        case Fortifying():
            return _fortifications(action)
    return ()


def placing(armies: int, noun: str, territories: Iterable[str]) -> list[Shortcut]:
    return [
        Shortcut(
            (Place(territory=name, armies=armies),), f"Place {counted(armies, noun)} on {name}", place=name
        )
        for name in dict.fromkeys(territories)
    ]


def moving_in(armies: int, target: str, order: Order | None = None) -> Shortcut:
    return Shortcut((order or Occupy(armies=armies),), f"Move all {armies} in", place=target, leads_on=True)


def fighting_it_out(order: Assault, note: str) -> Shortcut:
    says = f"Attack {order.target} from {order.source} to the end"
    return Shortcut((order,), says, note, order.source, onward=f"attack {order.target} to the end")


def best_first(
    action: Action[Any, Any], borders: Iterable[Pair], merit: Callable[[Pair], float]
) -> list[Pair]:
    """Going on from the turn's latest conquest comes first. Each target is attacked from one side."""
    state = action.game.state
    taken = [
        trail.target for trail in state.trails if trail.turn == state.turns and trail.kind == "conquered"
    ]
    ranked = sorted(borders, key=lambda border: (border[0] not in taken[-1:], -merit(border)))
    sources: dict[str, str] = {}
    for source, target in ranked:
        sources.setdefault(target, source)
    return [(source, target) for target, source in sources.items()]


def borders(action: Assaulting[Any, Any]) -> Iterator[Pair]:
    return (
        (source, target) for source in action.world.held_by(action.seat) for target in action.targets(source)
    )


def share_held(action: Action[World, Any], territory: str) -> float:
    """How much of its continent the seat holds."""
    board = action.world.board
    names = board.continents[board.continent_of[territory]].territories
    return sum(action.world.is_friendly(action.seat, name) for name in names) / len(names)


def _spreading(action: Deploying) -> Iterator[Shortcut]:
    if action.seat in action.question.answered:
        return
    added = Counter(spread(action.world, action.seat, len(action.offer_armies({})), action.plan()))
    orders = tuple(Place(territory=name, armies=armies) for name, armies in added.most_common())
    where = listed((f"{order.armies} on {order.territory}" for order in orders), most=_MOST_LISTED)
    yield Shortcut(
        orders, f"Spread {counted(added.total(), 'army')} along the borders", where, orders[0].territory
    )


def _placements(action: Placing) -> list[Shortcut]:
    world = action.world
    strongest = front_first(world, world.held_by(action.seat))[:3]
    own = placing(action.question.left, "army", [*strongest, most_exposed(world, action.seat)])
    lent = [
        shortcut._replace(note=f"teammate {titled(mate)}'s weakest border")
        for mate in action.game.teammates(action.seat)
        if world.held_by(mate)
        for shortcut in placing(action.question.left, "army", [most_exposed(world, mate)])
    ]
    return [*own[:2], *lent[:1], *own[2:]]


def _trades(action: Trading) -> Iterator[Shortcut]:
    offered = action.offer_cards({})
    assert not isinstance(offered, range)
    for best in offered[:1]:
        yield Shortcut((Trade(best.value),), f"Trade {listed(best.value)}", best.note)


def _attacks(action: Attacking[World]) -> Iterator[Shortcut]:
    lands = action.world.lands
    chances = {
        (source, target): rough_chance(likely_attackers(action.world, source), lands[target].armies)
        for source, target in borders(action)
        if target not in action.world.hoped_for and target not in action.world.unseen
    }
    fair = [border for border, chance in chances.items() if chance >= FAIR_CHANCE]
    for source, target in best_first(action, fair, lambda b: chances[b] + share_held(action, b[1]) / 4):
        owner = lands[target].owner
        against = f"{percent(chances[source, target])} against {titled(owner or '')}'s {lands[target].armies}"
        yield fighting_it_out(Attack(source=source, target=target), against if owner else "empty: no dice")


def _fortifications(action: Fortifying) -> Iterator[Shortcut]:
    """From the largest stack that faces nobody to the borders that need it most."""
    world = action.world

    lands = world.pooled(action.seat)

    def danger(territory: str) -> float:
        return threat(world.board, lands, territory) / world.lands[territory].armies

    closing = "seal the plan" if is_supposed(action.game) else "end the turn"
    idle = [source for source in action.sources() if not danger(source)]
    for source in sorted(idle, key=lambda name: -world.lands[name].armies)[:1]:
        armies = world.lands[source].armies - 1
        for target in sorted(filter(danger, action.reach(source)), key=danger, reverse=True)[:2]:
            order = Fortify(source=source, target=target, armies=armies)
            yield Shortcut((order,), f"Move {armies} from {source} to {target} and {closing}", place=source)
