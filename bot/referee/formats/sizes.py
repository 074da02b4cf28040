"""How a field divides into tables."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class TableSize(Struct, frozen=True):
    """Counted in entrants, so a game between two teams is a table of 2."""

    wanted: int
    allowed: tuple[int, ...]
    """Every count that the game can be played with."""

    def __post_init__(self) -> None:
        if self.wanted < 2:
            raise ValueError("A table needs at least 2 entrants.")
        if self.wanted not in self.allowed:
            raise ValueError(f"This game can't be played at tables of {self.wanted}.")

    @property
    def usable(self) -> list[int]:
        """Duels stay duels. Other tables may be smaller than was wanted, or one larger."""
        largest = 2 if self.wanted == 2 else self.wanted + 1
        return sorted(count for count in self.allowed if 2 <= count <= largest)

    def misfit(self, count: int) -> int:
        """A seat too many is a little worse than a seat too few."""
        return 4 * (count - self.wanted) ** 2 + (count > self.wanted)

    def stand_ins(self, count: int) -> int:
        """How many computers a table of `count` entrants needs before the game can be played."""
        return min(allowed for allowed in self.allowed if allowed >= count) - count

    def split(self, entrants: int) -> list[int]:
        """The tables that leave the fewest out, and then fit best, smallest first.

        A field too small for the game has one table, which needs `stand_ins`.
        """
        usable = self.usable
        if 2 <= entrants < usable[0]:
            return [entrants]
        best: dict[int, tuple[int, list[int]]] = {0: (0, [])}
        for seated in range(2, entrants + 1):
            ways = [(best[seated - n][0] + self.misfit(n), n) for n in usable if seated - n in best]
            if ways:
                misfit, last = min(ways)
                best[seated] = (misfit, [*best[seated - last][1], last])
        return sorted(best[max(best)][1])


def evenly(count: int, parts: int) -> list[int]:
    """Smallest first."""
    return [(count + part) // parts for part in range(parts)]


def cut(ranked: Sequence[T], sizes: Sequence[int]) -> list[list[T]]:
    """Neighbours together."""
    left = iter(ranked)
    return [[next(left) for _ in range(size)] for size in sizes]


def snaked(ranked: Sequence[T], sizes: Sequence[int]) -> list[list[T]]:
    """Dealt there and back, so that the best are apart and the tables equally strong."""
    tables: list[list[T]] = [[] for _ in sizes]
    left = iter(ranked)
    for row in range(max(sizes, default=0)):
        unfilled = [table for table, size in zip(tables, sizes, strict=True) if size > row]
        for table in reversed(unfilled) if row % 2 else unfilled:
            table.append(next(left))
    return tables
