"""Walking a board, given as each place's neighbours."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence

Borders = Mapping[str, Sequence[str]]


def borders_from(places: Iterable[str], pairs: Iterable[Sequence[str]]) -> dict[str, tuple[str, ...]]:
    """Each place's neighbours, in alphabetical order."""
    neighbours: dict[str, set[str]] = {place: set() for place in places}
    for one, other in pairs:
        neighbours[one].add(other)
        neighbours[other].add(one)
    return {place: tuple(sorted(others)) for place, others in neighbours.items()}


def distances(
    borders: Borders, starts: Iterable[str], may_enter: Callable[[str], bool] = lambda place: True
) -> dict[str, int]:
    """How many steps it takes to each place that can be reached, nearest first."""
    steps = dict.fromkeys(starts, 0)
    frontier = deque(steps)
    while frontier:
        place = frontier.popleft()
        for neighbour in borders[place]:
            if neighbour not in steps and may_enter(neighbour):
                steps[neighbour] = steps[place] + 1
                frontier.append(neighbour)
    return steps


def reversed_borders(borders: Borders) -> dict[str, tuple[str, ...]]:
    """Where each place can be entered from, in alphabetical order."""
    sources: dict[str, list[str]] = {place: [] for place in borders}
    for source in sorted(borders):
        for target in borders[source]:
            sources[target].append(source)
    return {place: tuple(each) for place, each in sources.items()}


def connected_groups(borders: Borders) -> list[list[str]]:
    """Within each, every place can reach every other."""
    backwards = reversed_borders(borders)
    left = list(borders)
    groups = []
    while left:
        both_ways = distances(borders, left[:1]).keys() & distances(backwards, left[:1]).keys()
        groups.append([place for place in left if place in both_ways])
        left = [place for place in left if place not in both_ways]
    return groups
