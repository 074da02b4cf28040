"""The likeliest orders in Capitals."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.capitals.board import NEIGHBOURS, REGION_OF, TERRAIN
from engine.capitals.combat.conquest import Occupying
from engine.capitals.combat.invading import Invading
from engine.capitals.combat.odds import chance_to_take
from engine.capitals.economy.deploying import Placing
from engine.capitals.events import Force
from engine.capitals.movement.borders import leaders_of, sources, targets
from engine.capitals.movement.fortifying import Fortifying
from engine.capitals.orders import Attack, Fortify, Occupy
from engine.capitals.state.forces import described, whose
from engine.capitals.state.regions import completes, region_note
from engine.capitals.state.world import World
from engine.classic import shortcuts as classic
from engine.core.actions import Action, Shortcut
from engine.core.words import percent

_FEWEST_TO_SPLIT = 2
"""With no more MODs than this, there may be no choice of how many move in."""


def shortcuts(action: Action[World, Any]) -> Iterable[Shortcut]:
    match action:
        case Placing():
            return _placements(action)
        case Invading():
            return _invasions(action)
        case Occupying():
            return [_moving_in(action)]
        case Fortifying():
            return _fortifications(action)
    return ()


def _threat(action: Action[World, Any], territory: str) -> int:
    world = action.world
    return sum(
        world.lands[near].units for near in NEIGHBOURS[territory] if not world.is_friendly(action.seat, near)
    )


def _placements(action: Placing) -> list[Shortcut]:
    world = action.world
    held = world.held_by(action.seat)
    strongest = sorted(held, key=lambda name: (not _threat(action, name), -world.lands[name].units))
    finishing = [
        name
        for name in strongest
        if any(completes(world, action.seat, near) for near in NEIGHBOURS[name] if TERRAIN[near] == "land")
    ]
    capitals = [name for name in held if world.lands[name].capital]
    lent = [t for t in world.friendly_land(action.seat) if t not in held and action.game.state.round]
    neediest = sorted(lent, key=lambda name: world.lands[name].units - _threat(action, name))
    best = [*finishing[:1], *strongest[:3], *capitals, *neediest[:1]]
    return classic.placing(action.question.left, "MOD", best)


def _moving_in(action: Occupying) -> Shortcut:
    """A capital keeps half."""
    span = action.offer_armies({})
    target = action.question.target
    if not action.is_from_home:
        return classic.moving_in(span[-1], target, Occupy(armies="all"))
    units = min(max(action.units // 2, span[0]), span[-1])
    says = f"Move {units} in, keep {action.units - units} in the capital"
    return Shortcut((Occupy(armies=units),), says, place=target, leads_on=True)


def _invasions(action: Invading) -> Iterator[Shortcut]:
    world = action.world
    chances = {
        (source, target): chance_to_take(world, source, target)
        for source in sources(world, action.seat)
        for target in targets(world, action.seat, source)
    }

    def merit(border: tuple[str, str]) -> float:
        target = border[1]
        return chances[border] + bool(world.lands[target].capital) + completes(world, action.seat, target) / 2

    fair = [border for border, chance in chances.items() if chance >= classic.FAIR_CHANCE]
    for source, target in classic.best_first(action, fair, merit):
        order = Attack(source=source, target=target)
        note = _prospects(action, source, target, chances[source, target])
        if world.lands[target].owner:
            yield classic.fighting_it_out(order, note)
            continue
        says = f"Take {target} from {source}"
        yield Shortcut((order,), says, note, source, onward=f"take {target}")
        if REGION_OF[source] == REGION_OF[target] and world.lands[source].mods > _FEWEST_TO_SPLIT:
            yield Shortcut((order, Occupy(armies=1)), f"{says} with 1", note, source)


def _prospects(action: Invading, source: str, target: str, chance: float) -> str:
    world = action.world
    land = world.lands[target]
    notes = [
        f"{percent(chance)} against {whose(land)} {land.units}" if land.units else "undefended",
        "a capital" if land.capital else "",
        region_note(world, action.seat, target),
    ]
    note = ", ".join(filter(None, notes))
    leaders = leaders_of(world, source, target) if land.units else ()
    return f"{note}; {described(Force(0, tuple(leaders)))} must move in" if leaders else note


def _fortifications(action: Fortifying) -> Iterator[Shortcut]:
    """From the largest stack with nothing to guard or take, to the capital and to the weakest border."""
    world = action.world
    lands = world.lands

    def is_idle(name: str) -> bool:
        beside = [near for near in NEIGHBOURS[name] if TERRAIN[near] == TERRAIN[name]]
        is_inland = all(world.is_friendly(action.seat, near) or near in world.devastated for near in beside)
        return is_inland and not (lands[name].capital or _threat(action, name))

    def lead(name: str) -> int:
        return lands[name].units - _threat(action, name)

    idle = filter(is_idle, world.held_by(action.seat))
    for source in sorted(idle, key=lambda name: -lands[name].units)[:1]:
        routes = action.routes(source)
        homes = [home for home in world.homes(action.seat) if home in routes]
        exposed = sorted((target for target in routes if _threat(action, target)), key=lead)
        in_danger = [home for home in homes if lead(home) <= 0]
        for target in dict.fromkeys([*in_danger, *exposed[:1], *homes]):
            force = routes[target].force("all")
            order = Fortify(source=source, target=target, armies="all")
            says = f"Fortify {target} with {force.units} from {source}"
            capital = "your capital; " if target in homes else ""
            yield Shortcut((order,), says, f"{capital}{described(force)}, and no invasion after it", source)
