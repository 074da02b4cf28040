"""`brink boards`: checking a board's files, and keeping the boards that games can be played on."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.board_files import baked, source_at
from bot.cli.files import JsonFlag, fail, require_png, write_file

if TYPE_CHECKING:
    from bot.cli.terminal import Terminal
    from bot.referee.boards.library import Keeper
    from bot.referee.boards.sources import Source

boards = typer.Typer(help="Check, add and remove boards from Domination and Conquest.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", help="From `brink boards list`.")]
MapOption = Annotated[Path | None, typer.Option("--map", metavar="OUT.png", help="Draw the board.")]
Server = Annotated[
    int | None,
    typer.Option(min=1, metavar="ID", help="A Discord server's boards, not those for the terminal and mail."),
]


@boards.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .map file, a zip or a folder.")],
    as_json: JsonFlag = False,
    picture: MapOption = None,
    name: Annotated[str, typer.Option(help="Which to take, of several maps.")] = "",
) -> None:
    """Read a board and name its flaws, with no database. The exit status is 0 if its graph could be read."""
    from bot.referee.boards import importing
    from bot.referee.game import board_labels

    require_png(picture)
    source = source_at(file, name)
    drawing_warnings = _draw(source, picture) if picture else ()
    about = importing.about(source)
    warnings = [*map(str, source.findings), *drawing_warnings]
    if not as_json:
        typer.echo("\n".join([*board_labels.described(about), *warnings]))
        return
    obstacles = [f"No game can start on it. {about.obstacle}"] if about.obstacle else []
    found = {
        **source.counts._asdict(),
        "warnings": [*warnings, *obstacles],
        "playable": not about.obstacle,
        "title": source.board.title,
        "credit": source.board.credit,
    }
    typer.echo(json.dumps(found))


@boards.command()
def add(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="A zip, a folder, or a .map file. Its picture is found beside it."
        ),
    ],
    name: Annotated[str, typer.Option(help="What to call it. Of several maps, also which to take.")] = "",
    credit: Annotated[str, typer.Option(help="Its author, if the file doesn't say.")] = "",
    replace: Annotated[bool, typer.Option("--replace", help="Replace the board of that name.")] = False,
    server: Server = None,
) -> None:
    """Add a board."""
    from bot.cli.terminal import Terminal
    from bot.referee.boards import library, showing

    source = source_at(files[0], name) if len(files) == 1 else _source_in(files, name)
    imported = baked(source, credit)
    with Terminal.opened() as terminal:
        keeper = _keeper(terminal, server)
        added = terminal.loop.run(library.add(terminal.referee, keeper, imported, name, replace=replace))
    board = added.board
    done = f"{added.outcome} {board.name}."
    play = "" if server or board.about.obstacle else f" `brink play --board {board.name}` plays on it."
    _say([done + play, *showing.in_full(board)])


@boards.command("list")
def list_boards(server: Server = None) -> None:
    """List the boards that games can be played on."""
    from bot.cli.terminal import Terminal
    from bot.referee.boards import showing

    with Terminal.opened() as terminal:
        _say(terminal.loop.run(showing.listing(terminal.referee, _keeper(terminal, server).community)))


@boards.command()
def show(name: Name, picture: MapOption = None, server: Server = None) -> None:
    """Describe a board, and draw it."""
    from bot.cli.terminal import Terminal
    from bot.referee import upkeep
    from bot.referee.boards import showing
    from bot.referee.lobby import board_choice

    require_png(picture)
    with Terminal.opened() as terminal:
        referee = terminal.referee
        choice = terminal.loop.run(referee.read(board_choice.find, _keeper(terminal, server).community, name))
        lines, drawn = terminal.loop.run(showing.shown(referee, choice, None))
        picture = picture or upkeep.folder_of(referee) / "brink-board.png"
    write_file(picture, drawn.png)
    _say([*lines, f"Saved {picture}"])


@boards.command()
def remove(name: Name, server: Server = None) -> None:
    """Take a board off the list. Games that are on it keep it."""
    from bot.cli.terminal import Terminal
    from bot.referee.boards import library

    with Terminal.opened() as terminal:
        _say([terminal.loop.run(library.remove(terminal.referee, _keeper(terminal, server), name))])


def _draw(source: "Source", picture: Path) -> tuple[str, ...]:
    """Returns the warnings. A board that can't be drawn has still been read."""
    import render
    from bot.referee.boards import importing
    from render.boards.reading.draft import BadBoard

    try:
        imported = importing.baked(source)
    except BadBoard as fault:
        typer.echo(f"brink: {picture} isn't written. {fault}", err=True)
        return (str(fault),)
    write_file(picture, render.preview(imported.board, imported.art).png)
    return imported.drawing_warnings


def _source_in(files: list[Path], which: str) -> "Source":
    from bot.referee.boards import sources, uploads
    from render.boards.reading.draft import BadBoard

    try:
        return sources.source_in(
            [uploads.Upload(file.name, uploads.read_file(file)) for file in files], which
        )
    except BadBoard as fault:
        fail(str(fault))


def _keeper(terminal: "Terminal", server: int | None) -> "Keeper":
    from bot.discord import DOOR
    from bot.referee.boards import library
    from bot.referee.lobby import board_choice

    return library.Keeper(
        terminal.person, f"{DOOR}:{server}" if server else board_choice.OPERATOR, manages=True
    )


def _say(lines: Iterable[str]) -> None:
    from bot.referee.text.prose import plain_style

    style = plain_style({})._replace(order=str)
    typer.echo("\n".join(map(style.set, lines)))
