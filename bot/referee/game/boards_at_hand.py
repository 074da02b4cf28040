"""The boards of the games that were read last, so that a tap needn't read its board again."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence

from bot.model.records import GameRow
from engine.core.board_data import BoardData

MOST_KEPT = 32

Fetch = Callable[[Collection[str]], Awaitable[Mapping[str, BoardData]]]


class BoardsAtHand:
    """What a hash stands for never changes, so nothing here goes stale."""

    def __init__(self) -> None:
        self._kept: dict[str, BoardData] = {}
        """The longest unused stands first."""

    async def furnish(self, rows: Sequence[GameRow], fetch: Fetch) -> list[GameRow]:
        """Each row with its board. `fetch` is called only for those that aren't at hand."""
        wanted = {row.table.board.hash for row in rows if row.table.board}
        found = {each: self._kept.pop(each) for each in wanted & self._kept.keys()}
        self._kept |= found
        if missing := wanted - found.keys():
            found |= await fetch(missing)
            self._kept |= found
            self._kept = dict(list(self._kept.items())[-MOST_KEPT:])
        return [
            row._replace(board=found.get(row.table.board.hash)) if row.table.board else row for row in rows
        ]
