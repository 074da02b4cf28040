"""Nuclear's likeliest orders, beside the regular game's."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.classic import shortcuts as classic
from engine.classic.holdings import front_first
from engine.core.actions import Action, Shortcut
from engine.core.words import counted, listed
from engine.nuclear.arming import Arming
from engine.nuclear.intercepting import Intercepting
from engine.nuclear.launching import Launching
from engine.nuclear.orders import Arm, Intercept, Nuke
from engine.nuclear.salvo import pledges_for
from engine.nuclear.world import NuclearWorld


def shortcuts(action: Action[NuclearWorld, Any]) -> Iterable[Shortcut]:
    match action:
        case Arming():
            return _armings(action)
        case Launching():
            return _strikes(action)
        case Intercepting():
            return _interceptions(action)
    return classic.shortcuts(action)


def _armings(action: Arming) -> Iterator[Shortcut]:
    strongest = front_first(action.world, action.world.held_by(action.seat))[0]
    order = Arm(territory=strongest, nukes=1)
    yield Shortcut((order,), f"Arm 1 nuke in {strongest}", action.foresee(order), strongest)


def _strikes(action: Launching) -> Iterator[Shortcut]:
    """Only one that would lay its target waste, whoever intercepts."""
    world = action.world
    silo = max(world.silos(action.seat), key=world.nukes.__getitem__)
    target = action.best_first(world.nukes[silo])[0]
    needed = action.needed(target)
    if needed <= world.nukes[silo] and world.lands[target].owner not in (None, action.seat):
        order = Nuke(source=silo, target=target, nukes=needed)
        says = f"Fire {counted(needed, 'nuke')} at {target} from {silo}"
        yield Shortcut((order,), says, action.effect(target, needed), target)


def _interceptions(action: Intercepting) -> Iterator[Shortcut]:
    """As much of the salvo as the seat can stop."""
    salvo = action.question.salvo
    if action.seat in action.question.answered:
        return
    pledges = pledges_for(action.world.nukes, action.sites(), salvo.nukes)
    spent = sum(share.count for share in pledges)
    says = f"Spend {counted(spent, 'nuke')} from {listed(share.name for share in pledges)} to intercept"
    yield Shortcut((Intercept(pledges),), says, f"stops {spent} of {salvo.nukes}", salvo.target)
