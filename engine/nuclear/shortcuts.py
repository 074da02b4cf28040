"""Nuclear's likeliest orders, beside the regular game's."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.classic import shortcuts as classic
from engine.classic.holdings import front_first
from engine.core.actions import Action, Shortcut
from engine.core.words import counted
from engine.nuclear.arming import Arming
from engine.nuclear.launching import Launching
from engine.nuclear.orders import Arm, Nuke
from engine.nuclear.world import NuclearWorld


def shortcuts(action: Action[NuclearWorld, Any]) -> Iterable[Shortcut]:
    match action:
        case Arming():
            return _armings(action)
        case Launching():
            return _strikes(action)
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
        yield Shortcut((order,), says, action.prospects(target), target)
