"""`brink play` and `brink games`: real, saved games in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.board_files import BoardOption, parted
from bot.cli.files import fail, read_text, ruleset_named
from bot.cli.wish import Wish
from engine import RULESETS
from engine.core.words import listed


def play(
    number: Annotated[
        int | None, typer.Argument(min=1, max=2**31, help="A saved game, from `brink games`.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a game although one is unfinished.")] = False,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help=f"{listed(RULESETS, 'or')}.")
    ] = None,
    players: Annotated[int | None, typer.Option("--players", help="How many seats, yours included.")] = None,
    preset: Annotated[
        str, typer.Option("--preset", metavar="NAME", help="A named way to play. `brink presets` lists them.")
    ] = "",
    board: BoardOption = "",
    side: Annotated[str, typer.Option("--side", metavar="NAME", help="Your colour, power or side.")] = "",
    option: Annotated[
        list[str] | None,
        typer.Option("--option", metavar="NAME=VALUE", help="A table option. May be repeated."),
    ] = None,
    position: Annotated[
        str | None, typer.Option("--position", metavar="FILE", help="Start from a position file.")
    ] = None,
    demo: Annotated[bool, typer.Option("--demo", help="A guided game of a few moves.")] = False,
    invite: Annotated[
        list[str] | None,
        typer.Option("--invite", metavar="ADDRESS", help="A player by mail. May be repeated."),
    ] = None,
    name: Annotated[str | None, typer.Option("--name", help="What to call you from now on.")] = None,
    map_file: Annotated[
        Path | None, typer.Option("--map", metavar="FILE", help="Where to keep the PNG.")
    ] = None,
    web: Annotated[bool, typer.Option("--web", help="Play on a page in your browser.")] = False,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="With --web, only print the link.")
    ] = False,
    port: Annotated[
        int | None, typer.Option("--port", min=0, max=65535, help="With --web, where on 127.0.0.1 to listen.")
    ] = None,
    friend: Annotated[
        list[str] | None,
        typer.Option("--friend", metavar="NAME", help="With --web, another player here. May be repeated."),
    ] = None,
) -> None:
    """Play in the terminal or the browser: your unfinished game, or a new one against computers."""
    from bot.cli.terminal import Terminal

    text = read_text(position) if position else None
    options, board = parted(option, board)
    wish = Wish(
        game and ruleset_named(game).id,
        players,
        options,
        text,
        demo,
        tuple(invite or ()),
        preset,
        side,
        board,
        tuple(friend or ()),
        starts_when_full=web and bool(invite),
    )
    if not web and (no_browser or friend or port is not None):
        fail("--no-browser, --port and --friend go with --web.")
    if number and (new or wish != Wish()):
        fail(f"Game {number} exists already, so it takes none of the options for a new game.")
    if demo and wish != Wish(demo=True):
        fail("The demo is a prepared game, so it takes none of the other options for a new game.")
    asked = number or (wish if new or wish != Wish() else None)
    with Terminal.opened(name) as terminal:
        if web:
            terminal.play_on_page(asked, port, map_file, opens_browser=not no_browser)
        else:
            terminal.play(asked, map_file)


def games() -> None:
    """List your games in the terminal."""
    from bot.cli.terminal import Terminal

    with Terminal.opened() as terminal:
        terminal.list_games()


def presets() -> None:
    """List each game's named ways to play."""
    from bot.referee.game.presets import OF_ANY_RULES

    for rules in RULESETS.values():
        typer.echo(f"{rules.title} (--game {rules.id})")
        for preset in rules.presets:
            typer.echo(f"  {preset.name}: {preset.pitch}")
    typer.echo("Any game")
    for preset in OF_ANY_RULES:
        typer.echo(f"  {preset.name}: {preset.pitch}")
