"""B33 and B34: which of a zone's loaded transports go, when an order names some of their cargo."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.worldwar.units import Unit


class Hold(NamedTuple):
    ship: Unit
    cargo: Counter[str]
    """What may still be ordered about."""


class _Convoy(NamedTuple):
    """Sorts best first."""

    sent: int
    """Ships that weren't bound there already."""
    unwanted: int
    ships: tuple[int, ...]


def fewest_ships(holds: Sequence[Hold], wanted: Mapping[str, int]) -> tuple[int, ...]:
    """The ids of the fewest transports that hold these units, with the least other cargo."""
    best = {tuple(wanted.values()): _Convoy(0, 0, ())}
    for ship, cargo in holds:
        for lacking, convoy in list(best.items()):
            left = tuple(max(0, count - cargo[kind]) for kind, count in zip(wanted, lacking, strict=True))
            spare = cargo.total() - (sum(lacking) - sum(left))
            larger = _Convoy(
                convoy.sent + (not ship.target), convoy.unwanted + spare, (*convoy.ships, ship.id)
            )
            if left != lacking:
                best[left] = min(larger, best.get(left, larger))
    return best[min(best, key=sum)].ships
