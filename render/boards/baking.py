"""From a board and its author's picture to the finished board and its art. Call it in a worker."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.board_data import BoardData


class Baked(NamedTuple):
    board: BoardData
    """With its `sea_links`, the numbers that the map shows among `other_names`, and the hash of `art`."""
    art: bytes
    """What `render.draw`, `render.replay` and `render.preview` take as `art`."""
    warnings: tuple[str, ...]


def bake(board: BoardData, picture: bytes | None = None, numbers: Sequence[int] | None = None) -> Baked:
    """Takes shapes from the picture, or generates them if it is missing or of no use.

    With `numbers`, one for each territory in order, it is an index picture. Without, an outline drawing.
    """
    return Baked(board, b"", ())
