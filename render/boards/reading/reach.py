"""Which territories are cut off from the rest of a board."""

from collections.abc import Iterator, Mapping

from engine.core.board import Borders, distances
from engine.core.words import listed
from render.boards.reading.draft import Finding


def cut_off(neighbours: Borders, lines: Mapping[str, int]) -> Iterator[Finding]:
    """A finding for each group that can't reach the largest group, or be reached from it."""
    approaches: dict[str, list[str]] = {name: [] for name in neighbours}
    for source, targets in neighbours.items():
        for target in targets:
            approaches[target].append(source)
    groups = _groups(neighbours, approaches)
    mainland = max(groups, key=len)
    reached = distances(neighbours, mainland)
    reaching = distances(approaches, mainland)
    for group in groups:
        first = group[0]
        if first not in reached and first not in reaching:
            trouble = "can't be reached from the rest of the board, and can't reach it"
        elif first not in reached:
            trouble = "can't be reached from the rest of the board"
        elif first not in reaching:
            trouble = "can't reach the rest of the board"
        else:
            continue
        yield Finding(f"{listed(group, most=5)} {trouble}.", lines[first])


def _groups(neighbours: Borders, approaches: Borders) -> list[list[str]]:
    """Within each, every territory can reach every other."""
    left = list(neighbours)
    groups = []
    while left:
        both_ways = distances(neighbours, left[:1]).keys() & distances(approaches, left[:1]).keys()
        groups.append([name for name in left if name in both_ways])
        left = [name for name in left if name not in both_ways]
    return groups
