"""Continents grown on a honeycomb, and the sea links between them. All in whole numbers."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import isqrt

from engine.boards.chance import Chance

Cell = tuple[int, int]
"""A column and a row. Columns count half cells, so a row has only odd or only even ones."""
Link = tuple[Cell, Cell]

_STEPS = (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)
_LONGEST_FRONTIER = 3
_LONGEST_LINK = 52  # as `_apart` counts: three and a half cells


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + across, cell[1] + down) for across, down in _STEPS]


def _dot(origin: Cell, one: Cell, other: Cell) -> int:
    return (one[0] - origin[0]) * (other[0] - origin[0]) + 3 * (one[1] - origin[1]) * (other[1] - origin[1])


def _apart(one: Cell, other: Cell) -> int:
    """The square of the distance, in half cells."""
    return _dot(one, other, other)


def _turn(start: Cell, end: Cell, cell: Cell) -> int:
    return (end[0] - start[0]) * (cell[1] - start[1]) - (end[1] - start[1]) * (cell[0] - start[0])


def _grazes(link: Link, cell: Cell) -> bool:
    """Whether a link passes within four fifths of a cell of this one's middle."""
    length = _apart(*link)
    return 0 < _dot(*link, cell) < length and 75 * _turn(*link, cell) ** 2 < 64 * length


def _cross(one: Link, other: Link) -> bool:
    return all(
        _turn(*line, ends[0]) * _turn(*line, ends[1]) < 0 for line, ends in ((one, other), (other, one))
    )


class Terrain:
    """`land` gives each territory's continent, by number. A continent that is hemmed in stays small."""

    def __init__(self, chance: Chance, sizes: list[int]) -> None:
        self._chance = chance
        cells = sum(sizes) * 17 // 10 + 4
        self.rows = isqrt(cells * 5 // 8)
        self.columns = 2 * cells // self.rows
        self._cells = [
            (column, row) for row in range(self.rows) for column in range(row % 2, self.columns, 2)
        ]
        self.land: dict[Cell, int] = {}
        self.links: list[Link] = []
        self._continents = range(len(sizes))
        self._may_touch = {pair for pair in combinations(self._continents, 2) if chance.between(1, 5) <= 2}
        self._frontiers: Counter[tuple[int, int]] = Counter()
        self._grow(sizes)
        self._link()

    def neighbours(self, cell: Cell) -> list[Cell]:
        overseas = [end for link in self.links if cell in link for end in link if end != cell]
        return [other for other in around(cell) if other in self.land] + overseas

    def cells_of(self, continent: int) -> list[Cell]:
        return [cell for cell, owner in self.land.items() if owner == continent]

    def gateways(self, continent: int) -> list[Cell]:
        """Its territories that can be attacked from outside."""
        return [
            cell
            for cell in self.cells_of(continent)
            if any(self.land[other] != continent for other in self.neighbours(cell))
        ]

    def _grow(self, sizes: list[int]) -> None:
        for continent in self._continents:
            free = [cell for cell in self._cells if cell not in self.land]
            options = [self._chance.pick(free) for _ in range(12)]
            self._settle(max(options, key=self._room), continent)
        # The small ones are finished first, and the large ones take up what any other had no room for.
        for size in range(1, 2 * max(sizes)):
            for continent in self._continents:
                if len(self.land) < sum(sizes) and (size < sizes[continent] or size >= max(sizes)):
                    self._spread(continent)

    def _room(self, cell: Cell) -> int:
        """The nearest of the other land and of the cell's reflections in the board's edges."""
        (column, row) = cell
        beyond = (-3 - column, row), (2 * self.columns + 1 - column, row)
        above_and_below = (column, -2 - row), (column, 2 * self.rows - row)
        return min(_apart(cell, other) for other in (*self.land, *beyond, *above_and_below))

    def _spread(self, continent: int) -> None:
        """A cell is the likelier the more of the continent it touches, which keeps continents compact."""
        shore = [
            cell
            for home in self.cells_of(continent)
            for cell in around(home)
            if 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows and cell not in self.land
        ]
        if options := [cell for cell in shore if self._leaves_chokepoints(cell, continent)]:
            lots = [cell for cell in options for _ in range(options.count(cell))]
            self._settle(self._chance.pick(lots), continent)

    def _contacts(self, cell: Cell, continent: int) -> Counter[tuple[int, int]]:
        others = [self.land[other] for other in around(cell) if self.land.get(other, continent) != continent]
        return Counter((min(continent, other), max(continent, other)) for other in others)

    def _leaves_chokepoints(self, cell: Cell, continent: int) -> bool:
        return all(
            pair in self._may_touch and self._frontiers[pair] + count <= _LONGEST_FRONTIER
            for pair, count in self._contacts(cell, continent).items()
        )

    def _settle(self, cell: Cell, continent: int) -> None:
        self._frontiers += self._contacts(cell, continent)
        self.land[cell] = continent

    def _link(self) -> None:
        """The shortest crossings: for continents that share no neighbour, then for those with only one."""
        beside = {continent: {continent} for continent in self._continents}
        for one, other in self._frontiers:
            beside[one].add(other)
            beside[other].add(one)
        crossings = sorted(self._chance.shuffled(self._crossings()), key=lambda link: _apart(*link))
        for dead_ends_only in False, True:
            for link in crossings:
                one, other = (self.land[end] for end in link)
                if dead_ends_only:
                    wanted = other not in beside[one] and min(len(beside[one]), len(beside[other])) < 3
                else:
                    wanted = beside[one].isdisjoint(beside[other])
                if wanted and not any(set(link) & set(laid) or _cross(link, laid) for laid in self.links):
                    self.links.append(link)
                    beside[one].add(other)
                    beside[other].add(one)

    def _crossings(self) -> Iterator[Link]:
        for link in combinations(self.land, 2):
            abroad = self.land[link[0]] != self.land[link[1]]
            if abroad and 4 < _apart(*link) <= _LONGEST_LINK and not any(_grazes(link, c) for c in self.land):
                yield link
