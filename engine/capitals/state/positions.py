"""Positions in a year's turn order, by the names that a bid gives them (R38)."""

from collections.abc import Sequence
from itertools import permutations

from engine.capitals.state.public import PublicWorld
from engine.core.events import Seat
from engine.core.lexicon import Lexicon
from engine.core.teams import allied, alternating, sides_among

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_FIGURES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
FIRST = _ORDINALS[0]
LAST = "last"

POSITION_NAMES = Lexicon(
    "position",
    (*_ORDINALS, LAST),
    {name: [figure, figure[0]] for name, figure in zip(_ORDINALS, _FIGURES, strict=True)},
)


def position_names(players: int) -> list[str]:
    return [*_ORDINALS[: players - 1], LAST]


def free_positions(world: PublicWorld) -> list[int]:
    return [position for position, seat in enumerate(world.order, 1) if seat is None]


def open_positions(world: PublicWorld, seat: Seat) -> list[int]:
    """T2: the free positions that would still let the teams take turns."""
    free = free_positions(world)
    if not world.teams:
        return free
    pickers = [picker for picker in world.players if world.units(picker) or picker in world.order]
    if len(pickers) != len(world.order):
        return free  # Someone has resigned since the bids.
    orders = (
        alternating(world.teams, sum(sides, ())) for sides in permutations(sides_among(world.teams, pickers))
    )
    possible = [order for order in orders if _fits(world, order)]
    return [at for at in free if any(allied(world.teams, seat, order[at - 1]) for order in possible)]


def _fits(world: PublicWorld, order: Sequence[Seat]) -> bool:
    pairs = zip(world.order, order, strict=True)
    return all(picked is None or allied(world.teams, picked, seat) for picked, seat in pairs)


def preferred_position(world: PublicWorld, seat: Seat, names: Sequence[str]) -> int:
    """The first of these that is free, or else the nearest to the first choice. Of two, the earlier."""
    free = open_positions(world, seat)
    wanted = [len(world.order) if name == LAST else _ORDINALS.index(name) + 1 for name in names]
    nearest = min(free, key=lambda position: abs(position - wanted[0]))
    return next((position for position in wanted if position in free), nearest)
