"""Which territories are cut off from the rest of a board."""

from collections.abc import Iterator, Mapping

from engine.core.board import Borders, connected_groups, distances, reversed_borders
from engine.core.words import listed
from render.boards.reading.draft import Finding


def cut_off(neighbours: Borders, lines: Mapping[str, int]) -> Iterator[Finding]:
    """A finding for each group that can't reach the largest group, or be reached from it."""
    approaches = reversed_borders(neighbours)
    groups = connected_groups(neighbours)
    mainland = max(groups, key=len)
    reached = distances(neighbours, mainland)
    reaching = distances(approaches, mainland)
    for group in groups:
        first = group[0]
        if first not in reached and first not in reaching:
            trouble = "can't be reached from the rest of the board, and can't reach it"
        elif first not in reached:
            trouble = "can't be reached from the rest of the board. Such land keeps nobody in the game"
        elif first not in reaching:
            trouble = "can't reach the rest of the board. Armies that enter never get back"
        else:
            continue
        yield Finding(f"{listed(group, most=5)} {trouble}.", lines[first])
