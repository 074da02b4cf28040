"""The examples of orders and edits, which name regular territories, with another board's names."""

import re
from itertools import cycle

from engine.classic.board import REGULAR, Board

_REGULAR_NAME = re.compile("|".join(sorted(REGULAR.territories, key=len, reverse=True)))


def on_board(board: Board, example: str) -> str:
    """The first territory in it becomes the one with most neighbours, and any others its neighbours."""
    hub = max(board.territories, key=lambda territory: len(board.neighbours[territory]))
    names = cycle((hub, *board.neighbours[hub]))
    return _REGULAR_NAME.sub(lambda _: next(names), example)
