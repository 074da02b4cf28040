"""`brink tournament`: the commands about competitions, for whoever runs the bot."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import fail, write_file


def tournament(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="COMMAND...", help="Such as: list, show 3, or pause 3 for 2d."),
    ] = None,
    server: Annotated[
        int | None, typer.Option(min=1, metavar="ID", help="A Discord server's, not those played by mail.")
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Don't ask before cancelling, correcting or withdrawing.")
    ] = False,
) -> None:
    """List, announce and rule on tournaments, with a referee's powers. Alone, it lists its commands."""
    from bot.cli import bulletins
    from bot.cli.terminal import Terminal
    from bot.discord import DOOR
    from bot.mail import invitations  # noqa: F401 (it declares commands)
    from bot.model.letters import MAIL
    from bot.referee import upkeep
    from bot.referee.commands import COMMANDS, Request
    from bot.referee.commands.performing import perform_apart, stands_apart
    from bot.referee.game.loaded import Caller
    from bot.referee.text.prose import plain_style

    line = " ".join(["tournament", *(words or [])])
    if not stands_apart(line):
        known = {
            each.name: f"brink {each.example}\n    {each.summary}" for each in COMMANDS.values() if each.apart
        }
        if words:
            fail(f"There is no command “{line}”. `brink tournament` lists them.")
        typer.echo("\n".join(known.values()))
        return
    if server and line.startswith("tournament new"):
        fail("A server's competition needs a channel for its card. Use /tournament new there.")
    with Terminal.opened() as terminal:
        style = plain_style({}, terminal.person.profile.zone)._replace(command=lambda name: f"`brink {name}`")
        within = f"{DOOR}:{server}" if server else MAIL
        request = Request(
            terminal.referee,
            Caller(terminal.person, referee=True),
            confirmed=yes,
            within=within,
            may_announce=True,
        )
        answer = request.answer
        for news in terminal.loop.run(bulletins.take(terminal.referee, terminal.person)):
            typer.echo(style.set(news))
        terminal.loop.run(perform_apart(request, line))
        if answer.warning:
            typer.confirm(style.set(answer.warning), abort=True)
            request.confirmed = True
            terminal.loop.run(perform_apart(request, line))
        folder = upkeep.folder_of(terminal.referee)
    if answer.refused:
        fail(" ".join(map(style.set, answer.refused)))
    typer.echo("\n".join(map(style.set, answer.lines)))
    for label, link in answer.links.items():
        typer.echo(f"{label}: {link}")
    saved = {Path(name): content for name, content in answer.files.items()}
    saved |= {
        folder / f"brink-competition-{request.competition_id}.png": each.png for each in answer.pictures
    }
    for path, content in saved.items():
        write_file(path, content)
        typer.echo(f"Saved {path}")
