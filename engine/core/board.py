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
