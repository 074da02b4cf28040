"""The `brink` command. Each subcommand has a module, which imports what is slow to load only when it runs."""

import io
import sys
from typing import Annotated

import typer

from bot.cli.backup import backup, restore
from bot.cli.boards import boards
from bot.cli.doctor import doctor
from bot.cli.judge import judge
from bot.cli.mail import mail
from bot.cli.odds import odds
from bot.cli.play import games, play, presets
from bot.cli.records import export, forget, replay, verify
from bot.cli.run import run, serve
from bot.cli.simulate import simulate
from bot.cli.tournaments import tournament

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(play)
app.command()(games)
app.command()(presets)
app.command()(judge)
app.command()(odds)
app.command()(simulate)
app.command()(verify)
app.command()(replay)
app.command()(doctor)
app.command()(backup)
app.command()(restore)
app.command()(export)
app.command()(forget)
app.command()(tournament)
app.add_typer(boards, name="boards")
app.add_typer(mail, name="mail")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"brink {version('brink-referee')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def brink(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A referee for war games played over days.

    With no command it serves Discord and mail as .env says, or without either, plays in the terminal.
    """
    if context.invoked_subcommand is None:
        run()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks an arrow or a curly quote must still show the rest of the line.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="brink")
