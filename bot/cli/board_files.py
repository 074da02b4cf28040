"""A board that the command line names: by its file's path, or by its name."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.files import fail
from engine.core.board_data import BoardData

if TYPE_CHECKING:
    from bot.referee.boards.importing import Imported
    from bot.referee.boards.sources import Source

BoardOption = Annotated[
    str,
    typer.Option("--board", metavar="BOARD", help="One from `brink boards list`, or a .map or .zip file."),
]


@dataclass
class BoardFile:
    """The board of a position file in this folder, if that gives it by a path."""

    folder: Path
    art: bytes | None = None

    def read(self, name: str) -> BoardData | None:
        if not is_path(name):
            return None
        imported = imported_from(self.folder / Path(name).expanduser())
        self.art = imported.art
        return imported.board


def parted(options: list[str] | None, board: str) -> tuple[str, str]:
    """The other options as one line, and the board apart, since a path may have spaces and colons."""
    others = []
    for option in options or ():
        name, _, value = option.partition("=")
        if name.strip().casefold() == "board" and "=" not in value:
            board = board or value.strip()
        else:
            others.append(option)
    return " ".join(others), board


def is_path(text: str) -> bool:
    return text.casefold().endswith((".map", ".zip")) or "/" in text or "\\" in text


def source_at(path: Path, which: str = "") -> "Source":
    from bot.referee.boards import sources
    from render.boards.reading.draft import BadBoard

    try:
        return sources.source_at(path.expanduser(), which)
    except BadBoard as fault:
        fail(str(fault))


def baked(source: "Source", credit: str = "") -> "Imported":
    from bot.referee.boards import importing
    from render.boards.reading.draft import BadBoard

    try:
        return importing.baked(source, credit)
    except BadBoard as fault:
        fail(str(fault))


def imported_from(path: Path) -> "Imported":
    return baked(source_at(path))
