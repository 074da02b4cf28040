"""`brink export`, `verify`, `replay` and `forget`: a game's record, and what is kept of a player."""

import gzip
import zlib
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import fail, read_text, write_file
from bot.referee.history import game_record
from bot.referee.history.game_record import GameRecord
from engine import Unreadable

LARGEST_RECORD = 100_000_000
_MOST_SHOWN = 20

RecordPath = Annotated[
    str, typer.Argument(metavar="RECORD", help="From /game export, brink export or simulate --record.")
]


def _unzipped(path: str) -> str:
    try:
        with gzip.open(path) as file:
            content = file.read(LARGEST_RECORD + 1)
    except (OSError, EOFError, zlib.error) as fault:
        fail(f"{path}: It can't be unzipped: {fault}.")
    if len(content) > LARGEST_RECORD:
        fail(f"{path}: Unzipped, it is over {LARGEST_RECORD:,} bytes.")
    return content.decode(errors="replace")


def _read(path: str) -> GameRecord:
    try:
        return game_record.load(_unzipped(path) if path.endswith(".gz") else read_text(path, LARGEST_RECORD))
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
    for act in record.acts:
        if act.kind == "edit":
            typer.echo(f"After move {act.after}: {act.text}")


def replay(
    path: RecordPath,
    out: Annotated[Path, typer.Option(metavar="FILE.gif", help="Where the time-lapse goes.")],
    chart: Annotated[Path | None, typer.Option(metavar="FILE.png", help="A chart of strength, too.")] = None,
) -> None:
    """Make a time-lapse of a game from its record."""
    import render
    from render.core.packed import art_hash
    from render.time_lapse import after_setup

    record = _read(path)
    try:
        views = game_record.views_of(record)
    except Unreadable as fault:
        fail(f"{path}: {fault}")
    if record.board and record.art and art_hash(record.art) != record.board.art:
        fail(f"{path}: The art of its board is damaged.")
    if not views:
        fail(f"{path}: The record has no turns.")
    write_file(out, render.replay(after_setup(views), record.players, art=record.art).png)
    if chart:
        write_file(chart, render.chart(views, record.players).png)


def export(
    number: Annotated[int, typer.Argument(min=1, max=2**31, help="A saved game, from `brink games`.")],
) -> None:
    """Write the record of one of your games to the current folder."""
    from bot.cli.terminal import Terminal
    from bot.referee.commands import COMMANDS, Request
    from bot.referee.game.loaded import Caller

    async def record(terminal: Terminal) -> tuple[str, bytes]:
        request = Request(terminal.referee, Caller(terminal.person), number)
        game = await request.load_if_any()
        if game is None or terminal.person.id not in game.people:
            fail(f"You have no game {number}. `brink games` lists yours.")
        await COMMANDS["export"](request, {})
        return request.answer.files.popitem()

    with Terminal.opened() as terminal:
        name, content = terminal.loop.run(record(terminal))
    write_file(Path(name), content)
    typer.echo(f"Saved {name}")


def forget(yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False) -> None:
    """Erase your name and settings from the database. Your games go on without you."""
    from bot.cli.terminal import Terminal
    from bot.referee.people import forgetting

    if not yes:
        typer.confirm(f"{forgetting.WARNING} Go ahead?", abort=True)
    with Terminal.opened() as terminal:
        typer.echo(terminal.loop.run(forgetting.forget(terminal.referee, terminal.person)))
