"""A worker's job: from a board's files to all that is stored of it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.model.boards import AboutBoard
from bot.referee.boards.sources import Source, source_in
from bot.referee.boards.uploads import Upload
from bot.referee.game import board_labels
from engine.core.board_data import BoardData
from render.boards.reading.draft import BadBoard
from render.boards.reading.map_file import LONGEST_CREDIT, one_way_borders
from render.boards.reading.names import plain

MOST_WARNINGS = 100
MOST_ONE_WAY_NAMED = 10


class Imported(NamedTuple):
    board: BoardData
    art: bytes
    about: AboutBoard
    drawing_warnings: tuple[str, ...]
    """Those among `about`'s that aren't about the files."""


def from_uploads(uploads: Sequence[Upload], which: str = "", credit: str = "") -> Imported:
    """Raises BadBoard."""
    return baked(source_in(uploads, which), credit)


def baked(source: Source, credit: str = "") -> Imported:
    """A `credit` is added to the one that the file gives, and never takes its place. Raises BadBoard."""
    from render.boards.baking import bake  # It needs NumPy, which the bot's own process does without.

    credits = dict.fromkeys(filter(None, (source.board.credit, plain(credit, LONGEST_CREDIT))))
    credited = replace(source.board, credit=", ".join(credits))
    try:
        board, art, warnings = bake(credited, source.picture, source.numbers)
    except ValueError as fault:
        raise BadBoard(str(fault)) from fault
    return Imported(board, art, about(source._replace(board=board), warnings), warnings)


def about(source: Source, more_warnings: Sequence[str] = ()) -> AboutBoard:
    warnings = [*map(str, source.findings), *more_warnings]
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [f"And {len(warnings) - MOST_WARNINGS:,} more."]
    one_way = one_way_borders(source.board)
    return AboutBoard(
        label=board_labels.label_of(source.board),
        borders=source.counts.borders,
        one_way=source.counts.one_way,
        one_way_named=tuple(one_way) if len(one_way) <= MOST_ONE_WAY_NAMED else (),
        warnings=tuple(warnings),
        obstacle=board_labels.obstacle(source.board),
    )
