"""A worker's job: the time-lapse of a game, and the chart of each seat's strength."""

from collections.abc import Mapping, Sequence

import render
from bot.referee.history.exporting import views
from bot.referee.text.prose import Declined
from engine.core.board_data import BoardData
from engine.core.events import Seat
from render import Picture


def replay_and_chart(
    game: str,
    packed_states: Sequence[bytes],
    names: Mapping[Seat, str],
    over: bool,
    board: BoardData | None = None,
    art: bytes | None = None,
) -> list[Picture]:
    if not (seen := list(views(game, packed_states, board, over=over))):
        raise Declined("None of this game's past turns can be read, so it has no replay.")
    return [render.replay(seen, names, art=art), render.chart(seen, names)]
