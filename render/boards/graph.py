"""A board by numbers, as its planes have it: territories count from 1, and 0 is the sea."""

import numpy as np

from engine.core.board_data import BoardData

Border = tuple[int, int]
"""The lower number first."""


def border(one: int, other: int) -> Border:
    return min(one, other), max(one, other)


class Graph:
    def __init__(self, board: BoardData, *, keep_links: bool = False) -> None:
        """With `keep_links`, the board's own sea links must stay at sea."""
        self.board = board
        self.count = len(board.territories)
        self.numbers = range(1, self.count + 1)
        self.names = ["", *(territory.name for territory in board.territories)]
        number = {name: each for each, name in enumerate(self.names) if each}
        self.attacks = {
            (number[territory.name], number[name])
            for territory in board.territories
            for name in territory.neighbours
            if name != territory.name
        }
        self.borders = sorted({border(*attack) for attack in self.attacks})
        self.keeps_links = keep_links
        self.by_sea = {border(number[one], number[other]) for one, other in board.sea_links if keep_links}
        self.by_land = [each for each in self.borders if each not in self.by_sea]
        continents = {continent.name: each for each, continent in enumerate(board.continents, 1)}
        self.continent = np.array([0, *(continents[each.continent] for each in board.territories)], np.int16)
        self.joined = np.eye(self.count + 1, dtype=bool)
        for one, other in self.borders:
            self.joined[one, other] = self.joined[other, one] = True

    def way(self, each: Border) -> tuple[int, int] | None:
        """The source and target of a one-way border."""
        one, other = each
        if (one, other) not in self.attacks:
            return other, one
        return None if (other, one) in self.attacks else each

    def members(self, continent: int) -> list[int]:
        return [int(each) for each in np.flatnonzero(self.continent == continent)]
