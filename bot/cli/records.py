"""`brink verify` and `brink replay`: what can be done with a game's record."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import fail, read_text, write_file
from bot.referee import game_record
from bot.referee.game_record import GameRecord
from engine import Unreadable

LARGEST_RECORD = 100_000_000
_MOST_SHOWN = 20

RecordPath = Annotated[str, typer.Argument(metavar="RECORD", help="From /game export or simulate --record.")]


def _read(path: str) -> GameRecord:
    try:
        return game_record.load(read_text(path, LARGEST_RECORD))
    except Unreadable as fault:
        fail(f"{path}: {fault}")


def verify(
    path: RecordPath,
    posted: Annotated[
        str | None, typer.Option("--hash", help="The hash that was posted when the game began.")
    ] = None,
) -> None:
    """Check a finished game's seed against its hash, and every draw against the seed."""
    record = _read(path)
    if record.seed is None:
        fail(f"{path}: The game isn't over, so its seed is still secret. Export it again when it is.")
    faults = list(game_record.faults(record))
    if posted and posted.strip().lower() != record.seed_hash:
        faults.insert(0, f"The record's hash is {record.seed_hash}, not the one given.")
    if faults:
        more = [f"And {len(faults) - _MOST_SHOWN} more."] if len(faults) > _MOST_SHOWN else []
        typer.echo("\n".join([*faults[:_MOST_SHOWN], *more]))
        raise typer.Exit(1)
    typer.echo(f"All {record.draws:,} draws follow from the seed, whose hash is {record.seed_hash}.")


def replay(
    path: RecordPath,
    out: Annotated[Path, typer.Option(metavar="FILE.gif", help="Where the time-lapse goes.")],
    chart: Annotated[Path | None, typer.Option(metavar="FILE.png", help="A chart of strength, too.")] = None,
) -> None:
    """Make a time-lapse of a game from its record."""
    import render

    record = _read(path)
    try:
        views = game_record.views_of(record)
    except Unreadable as fault:
        fail(f"{path}: {fault}")
    if not views:
        fail(f"{path}: The record has no turns.")
    write_file(out, render.replay(views, record.players).png)
    if chart:
        write_file(chart, render.chart(views, record.players).png)
