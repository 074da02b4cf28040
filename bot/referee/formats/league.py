"""A league's divisions, from one season to the next. Each division plays a round robin."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from bot.referee.formats.meetings import Entrant
from bot.referee.formats.sizes import cut, evenly

Division = list[Entrant]


def divisions(ranked: Sequence[Entrant], largest: int, smallest: int = 2) -> list[Division]:
    """The top one first, as equal as can be. They exceed `largest` sooner than fall below `smallest`."""
    count = max(1, min(-(-len(ranked) // largest), len(ranked) // smallest))
    return cut(ranked, evenly(len(ranked), count)[::-1]) if ranked else []


def exchanges(sizes: Sequence[int], moving: int) -> list[int]:
    """How many go down from each division but the last, and so up from the next: at most half of either."""
    return [min(moving, upper // 2, lower // 2) for upper, lower in pairwise(sizes)]


def next_season(
    finished: Sequence[Sequence[Entrant]],
    moving: int,
    largest: int,
    smallest: int = 2,
    leavers: Collection[Entrant] = (),
    newcomers: Sequence[Entrant] = (),
) -> list[Division]:
    """`finished` has each division's final order. Newcomers start at the bottom, in the order given.

    A vacancy reprieves the best of the relegated, and then promotes the next best. While the league
    has as many divisions as before, they are evened out only upwards, unless the lowest would be too small.
    """
    swaps = [0, *exchanges([len(division) for division in finished], moving), 0]
    earned: list[Division] = [[] for _ in finished]
    for level, division in enumerate(finished):
        safe = len(division) - swaps[level + 1]
        for place, entrant in enumerate(division):
            if entrant not in leavers:
                earned[level - (place < swaps[level]) + (place >= safe)].append(entrant)
    ranked = [entrant for division in earned for entrant in division] + list(newcomers)
    fresh = divisions(ranked, largest, smallest)
    if len(fresh) != len(earned):
        return fresh
    sizes: list[int] = []
    for level, division in enumerate(fresh):
        entitled = sum(map(len, earned[: level + 1]))
        even = sum(map(len, fresh[: level + 1]))
        room = len(ranked) - smallest * (len(fresh) - 1 - level)
        sizes.append(max(min(max(entitled, even), room) - sum(sizes), min(smallest, len(division))))
    return cut(ranked, sizes)
