"""A worker's job: a picture of an uploaded board. The worker keeps the art, so that it is seldom sent."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

MOST_BYTES_KEPT = 8 * 2**20

_kept: dict[str, bytes] = {}
"""By the board's hash. The longest unused stands first."""


def draw_if_at_hand(draw: Callable[..., T], board: str) -> T | None:
    return draw_with(draw, board, _kept[board]) if board in _kept else None


def draw_with(draw: Callable[..., T], board: str, art: bytes | None) -> T:
    if art:
        _kept.pop(board, None)
        _kept[board] = art
    while sum(map(len, _kept.values())) > MOST_BYTES_KEPT:
        del _kept[next(iter(_kept))]
    return draw(art=art)
