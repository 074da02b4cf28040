"""B1, B7 and B8: whether a game on a board can end, and how many the board seats."""

from engine.core.board import connected_groups, distances, reversed_borders
from engine.core.board_data import BoardData, Flaw
from engine.core.words import counted, listed

_LEAST_SHARE = 2


class Reach:
    """Where armies can get to from the mainland: the largest group that can all reach each other."""

    def __init__(self, board: BoardData) -> None:
        neighbours = {territory.name: territory.neighbours for territory in board.territories}
        approaches = reversed_borders(neighbours)
        mainland = max(connected_groups(neighbours), key=len, default=[])
        reached = distances(neighbours, mainland)
        joined = distances(approaches, reached)
        returning = distances(approaches, mainland)
        self.size = len(neighbours)
        self.cut_off = tuple(name for name in neighbours if name not in joined)
        self.havens = tuple(name for name in neighbours if name in joined and name not in reached)
        """They can attack the rest of the board, which can't attack them."""
        self.dead_ends = frozenset(name for name in reached if name not in returning)
        """Armies that enter never get back."""

    def seats(self, players: int) -> bool:
        """Whether each gets enough territories, and one at least that can be attacked."""
        dealt = self.size - (neutral_share(self.size) if players == 2 else 0)
        return dealt // players >= max(_LEAST_SHARE, len(self.havens) + 1)

    def flaw(self, players: range = range(2, 7)) -> Flaw | None:
        if self.cut_off:
            apart = f"no border joins {listed(self.cut_off, 'or', most=6)} to the rest of the board"
            return Flaw(f"A game couldn't end: {apart}.", self.cut_off)
        if any(map(self.seats, players)):
            return None
        if self.size < _LEAST_SHARE * players[0]:
            needed = f"{players[0]} players need {_LEAST_SHARE * players[0]}"
            return Flaw(f"The board has {counted(self.size, 'territory')}, and {needed}.")
        safe = f"{listed(self.havens, most=6)} can't be attacked, and a player might be dealt nothing else"
        return Flaw(f"A game couldn't end: {safe}.", self.havens)


def neutral_share(territories: int) -> int:
    """A third, or one fewer if that leaves the two players equal shares."""
    third = territories // 3
    return third - (territories - third) % 2


def flaw_of(board: BoardData) -> Flaw | None:
    """What keeps every game off the board. `Ruleset.flaw` says the same of one game."""
    return Reach(board).flaw()
