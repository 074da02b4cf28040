"""Units on the board: adding, moving and losing them."""

from collections.abc import Iterable

from engine.capitals.events import Force, Lost, Moved, Placed
from engine.capitals.orders import Casualties
from engine.capitals.state.cards import commander_title
from engine.capitals.state.public import DIPLOMAT, HOMEFRONT, LAND, NAVAL, NUCLEAR, SPACE, Land, PublicWorld
from engine.capitals.state.world import World
from engine.core.actions import Choice, own_first
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.core.words import counted, listed, titled

CASUALTY_ORDER = (DIPLOMAT, LAND, NUCLEAR, NAVAL, SPACE, HOMEFRONT)


def described(force: Force | Land) -> str:
    """`3 MODs and the Land Commander`."""
    mods = [counted(force.mods, "MOD")] if force.mods else []
    return listed([*mods, *(f"the {commander_title(name)}" for name in force.commanders)]) or "no units"


def whose(land: Land) -> str:
    return f"{titled(land.owner)}'s" if land.owner else "empty"


def require_held(world: PublicWorld, seat: Seat, territory: str) -> Land:
    land = world.lands[territory]
    if land.owner != seat:
        reason = f"{territory} is {whose(land)}. You control {listed(world.held_by(seat))}."
        raise Refusal(reason, "B13", hinges_on=[territory])
    return land


def require_friendly(world: PublicWorld, seat: Seat, territory: str) -> None:
    if not world.is_friendly(seat, territory):
        require_held(world, seat, territory)


def largest_stack(world: PublicWorld, territories: Iterable[str]) -> str:
    """R29: where silence puts things."""
    return max(territories, key=lambda territory: world.lands[territory].units)


def stack_choices(world: PublicWorld, territories: Iterable[str]) -> list[Choice]:
    """Capitals first, then large stacks before small."""
    lands = world.lands
    ordered = sorted(territories, key=lambda name: (lands[name].capital is None, -lands[name].units))
    return [
        Choice(name, ("capital, " if lands[name].capital else "") + described(lands[name]))
        for name in ordered
    ]


def friendly_choices(world: PublicWorld, seat: Seat, territories: Iterable[str]) -> list[Choice]:
    choices = stack_choices(world, territories)
    lent = [choice.value for choice in choices if not world.holds(seat, choice.value)]
    return own_first(choices, {name: whose(world.lands[name]) for name in lent})


def arrive(world: PublicWorld, seat: Seat, territory: str, force: Force) -> None:
    land = world.lands[territory]
    if not world.is_friendly(seat, territory):
        land.owner = seat
    land.mods += force.mods
    land.commanders += force.commanders


def depart(world: PublicWorld, territory: str, force: Force) -> None:
    land = world.lands[territory]
    land.mods -= force.mods
    land.commanders = tuple(name for name in land.commanders if name not in force.commanders)
    if not land.units and not land.station:
        land.owner = None


def shift(world: PublicWorld, seat: Seat, source: str, target: str, force: Force) -> None:
    depart(world, source, force)
    arrive(world, seat, target, force)


def move(game: Game[World], seat: Seat, source: str, target: str, force: Force) -> None:
    shift(game.world, seat, source, target, force)
    game.tell(Moved(seat, source, target, force))


def add_mods(game: Game[World], territory: str, mods: int, by: Seat | None = None) -> None:
    land = game.world.lands[territory]
    assert land.owner is not None
    land.mods += mods
    game.tell(Placed(by or land.owner, territory, mods))


def casualties(game: Game[World], territory: str, units: int) -> Force:
    """R28: MODs die first, then commanders in their owner's order."""
    land = game.world.lands[territory]
    if units <= land.mods:
        return Force(units)
    filed = [name for order in game.standing(land.owner or "", Casualties) for name in order.commanders]
    commanders = sorted(land.commanders, key=[*filed, *CASUALTY_ORDER].index)
    return Force(land.mods, tuple(commanders[: units - land.mods]))


def lose(game: Game[World], territory: str, force: Force) -> None:
    if force.units:
        game.tell(Lost(game.world.lands[territory].owner or "", territory, force))
        depart(game.world, territory, force)


def harm(game: Game[World], territory: str, units: int) -> None:
    """A card's damage, which passes over a capital (C3)."""
    if not game.world.immune(territory):
        lose(game, territory, casualties(game, territory, units))


def half(units: int) -> int:
    return (units + 1) // 2
