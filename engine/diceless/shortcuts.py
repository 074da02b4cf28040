"""The likeliest orders in Diceless, beside the regular game's."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.classic import shortcuts as classic
from engine.classic.board import JOKER, Pair
from engine.core.actions import Action, Shortcut
from engine.core.words import counted, listed
from engine.diceless.attacking import Attacking
from engine.diceless.clash import Clash
from engine.diceless.defending import Defending, defences, reinforced
from engine.diceless.orders import Attack, Play
from engine.diceless.turn import FortifyingUnused
from engine.diceless.world import DicelessWorld


def shortcuts(action: Action[DicelessWorld, Any]) -> Iterable[Shortcut]:
    match action:
        case Attacking():
            return _conquests(action)
        case Defending():
            return _defences(action)
        case FortifyingUnused():
            return ()
    return classic.shortcuts(action)


def _defences(action: Defending) -> Iterator[Shortcut]:
    """Those after which the territory holds."""
    target = action.question.target
    clash = action.question.clash(action.world)
    for cards in defences(action.world.hands[action.seat], target):
        if not reinforced(action.world.board, clash, cards).conquers:
            named = listed("a joker" if card == JOKER else f"the {card} card" for card in cards)
            yield Shortcut((Play(cards),), f"Defend with {named}", action.foresee(Play(cards)), target)


def _conquests(action: Attacking) -> Iterator[Shortcut]:
    """With all that can go, and then with just enough."""
    world = action.world
    mission = world.missions[action.seat]
    wanted = {
        name for continent in mission.continents for name in world.board.continents[continent].territories
    }

    def merit(border: Pair) -> float:
        land = world.lands[border[1]]
        is_wanted = border[1] in wanted or land.owner == mission.victim
        return is_wanted + classic.share_held(action, border[1]) - land.armies / world.lands[border[0]].armies

    winning = [(s, t) for s, t in classic.borders(action) if action.span(s, t)[-1] > world.lands[t].armies]
    ranked = classic.best_first(action, winning, merit)
    all_in = [(source, target, action.span(source, target)[-1]) for source, target in ranked]
    thrifty = [(source, target, world.lands[target].armies + 1) for source, target in ranked]
    for source, target, armies in dict.fromkeys([*all_in, *thrifty]):
        note = counted(Clash(armies, world.lands[target].armies).survivors, "moves in", "move in")
        note += " if no card" if action.cards_behind(target) else ""
        order = Attack(source=source, target=target, armies=armies)
        yield Shortcut((order,), f"Attack {target} from {source} with {armies}", note, source)
