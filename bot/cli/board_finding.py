"""The board for a game that isn't stored, wherever it is kept."""

from pathlib import Path
from typing import NamedTuple

from bot.cli.board_files import imported_from, is_path
from engine.core.board_data import BoardData


class Found(NamedTuple):
    name: str
    board: BoardData | None = None
    """None for one of Brink's own, which the engine finds by its name."""
    art: bytes | None = None


def find(text: str) -> Found:
    """The database is opened only for a name that isn't one of Brink's own."""
    from bot.referee.game import own_boards

    if is_path(text):
        imported = imported_from(Path(text))
        return Found(Path(text).stem[:100] or "board", imported.board, imported.art)
    name = own_boards.name_in(text)
    return Found(name) if name else _stored(text)


def _stored(text: str) -> Found:
    from bot.cli.terminal import Terminal
    from bot.referee.lobby import board_choice

    with Terminal.opened() as terminal:
        referee = terminal.referee
        choice = terminal.loop.run(referee.read(board_choice.find, board_choice.OPERATOR, text))
        if choice.uploaded is None:
            return Found(choice.name)
        board = terminal.loop.run(referee.read(board_choice.data_of, choice.uploaded))
        return Found(choice.name, board, terminal.loop.run(referee.images.art_of(board)))
