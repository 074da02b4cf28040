"""The likeliest orders in Capitals."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.capitals.board import NEIGHBOURS
from engine.capitals.combat.conquest import Occupying
from engine.capitals.combat.invading import Invading
from engine.capitals.combat.odds import chance_to_take
from engine.capitals.economy.deploying import Placing
from engine.capitals.movement.borders import leaders_of, sources, targets
from engine.capitals.movement.fortifying import Fortifying
from engine.capitals.orders import Attack, Fortify, Occupy
from engine.capitals.state.forces import described, whose
from engine.capitals.state.world import World
from engine.classic import shortcuts as classic
from engine.core.actions import Action, Shortcut
from engine.core.words import listed, percent


def shortcuts(action: Action[World, Any]) -> Iterable[Shortcut]:
    match action:
        case Placing():
            return _placements(action)
        case Invading():
            return _invasions(action)
        case Occupying():
            units = action.offer_armies({})[-1]
            return [classic.moving_in(units, action.question.target, Occupy(armies="all"))]
        case Fortifying():
            return _fortifications(action)
    return ()


def _threat(action: Action[World, Any], territory: str) -> int:
    world = action.world
    return sum(
        world.lands[near].units for near in NEIGHBOURS[territory] if not world.holds(action.seat, near)
    )


def _placements(action: Placing) -> list[Shortcut]:
    world = action.world
    held = world.held_by(action.seat)
    strongest = sorted(held, key=lambda name: (not _threat(action, name), -world.lands[name].units))[:3]
    capitals = [name for name in held if world.lands[name].capital]
    return classic.placing(action.question.left, "MOD", [*strongest, *capitals])


def _invasions(action: Invading) -> Iterator[Shortcut]:
    world = action.world
    lands = world.lands
    chances = {
        (source, target): chance_to_take(world, source, target)
        for source in sources(world, action.seat)
        for target in targets(world, action.seat, source)
    }
    fair = [border for border, chance in chances.items() if chance >= classic.FAIR_CHANCE]
    for source, target in classic.best_first(action, fair, lambda b: chances[b] + bool(lands[b[1]].capital)):
        land = lands[target]
        against = f"{percent(chances[source, target])} against {whose(land)} {land.units}"
        note = (against if land.units else "undefended") + (", a capital" if land.capital else "")
        if land.units and (leaders := leaders_of(world, source, target)):
            note += f"; {listed(leaders)} must move in"
        yield classic.fighting_it_out(Attack(source=source, target=target), note)


def _fortifications(action: Fortifying) -> Iterator[Shortcut]:
    """From the largest stack that faces nobody, unless it guards a capital, to the most exposed border."""
    lands = action.world.lands
    idle = [s for s in action.world.held_by(action.seat) if not (lands[s].capital or _threat(action, s))]
    for source in sorted(idle, key=lambda name: -lands[name].units)[:1]:
        routes = action.routes(source)
        exposed = [target for target in routes if _threat(action, target)]
        for target in sorted(exposed, key=lambda name: lands[name].units - _threat(action, name))[:1]:
            force = routes[target].force("all")
            order = Fortify(source=source, target=target, armies="all")
            says = f"Fortify {target} with {force.units} from {source}"
            yield Shortcut((order,), says, f"{described(force)}, and no invasion after it", source)
