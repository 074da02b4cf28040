"""Positions in a year's turn order, by the names that a bid gives them (R38)."""

from collections.abc import Sequence

from engine.capitals.state.public import PublicWorld
from engine.core.lexicon import Lexicon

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


def preferred_position(world: PublicWorld, names: Sequence[str]) -> int:
    """The first of these that is free, or else the nearest to the first choice. Of two, the earlier."""
    free = free_positions(world)
    wanted = [len(world.order) if name == LAST else _ORDINALS.index(name) + 1 for name in names]
    nearest = min(free, key=lambda position: abs(position - wanted[0]))
    return next((position for position in wanted if position in free), nearest)
