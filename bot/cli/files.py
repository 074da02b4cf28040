"""What commands are given on the command line, and how they stop when it is no good."""

import gzip
import sys
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from bot.textfiles import LARGEST_FILE, NotText, text_of
from engine import GAME_NAMES, RULESETS, Outcome, PositionError, load_position
from engine.core.loading import Boards
from engine.core.ruleset import Ruleset
from engine.core.words import listed

STANDARD_INPUT = "-"
FIRST_GAME = next(iter(RULESETS))

GameOption = Annotated[str, typer.Option("--game", metavar="GAME", help=f"{listed(RULESETS, 'or')}.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def fail(message: str) -> NoReturn:
    """Stop with status 2, which means that the input couldn't be used."""
    typer.echo(f"brink: {message}", err=True)
    raise typer.Exit(2)


def ruleset_named(text: str) -> Ruleset[Any]:
    found = GAME_NAMES.look_up(text)
    if not found.sure:
        fail(f"{GAME_NAMES.complaint(text)} Brink plays {listed(RULESETS)}.")
    return RULESETS[found.names[0]]


def read_text(path: str, largest: int = LARGEST_FILE) -> str:
    """The text of a file, or of standard input for `-`."""
    try:
        if path == STANDARD_INPUT:
            return text_of(sys.stdin.buffer.read(largest + 1), largest)
        with (gzip.open if path.endswith(".gz") else open)(path, "rb") as file:
            return text_of(file.read(largest + 1), largest)
    except OSError as error:
        fail(f"{path}: {error.strerror or error}.")
    except EOFError:
        fail(f"{path}: The file is cut short.")
    except NotText as error:
        fail(f"{_called(path)}: {error}")


def read_position(path: str, seed: str, *, hosted: bool = False, boards: Boards | None = None) -> Outcome:
    try:
        return load_position(read_text(path), seed, hosted=hosted, boards=boards)
    except PositionError as error:
        fail(f"{_called(path)}: {error}")


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        fail(f"{path} can't be written: {error.strerror}.")


def require_png(picture: Path | None) -> None:
    if picture is not None and picture.suffix.casefold() != ".png":
        fail(f"The map is a PNG. Try: --map {picture.stem or 'map'}.png")


def _called(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path
