"""`brink judge`: referee orders against a position, with no database and no Discord."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.board_files import BoardFile
from bot.cli.files import STANDARD_INPUT, JsonFlag, fail, read_position, read_text, require_png, write_file
from bot.cli.judging import Verdict, hear
from engine import Match
from engine.core.fog import unfogged
from engine.core.words import listed, titled


def judge(
    position: Annotated[str, typer.Argument(metavar="POSITION", help="A position file, in TOML or JSON.")],
    orders: Annotated[
        str | None, typer.Argument(metavar="[ORDERS]", help="A file of orders, or - for standard input.")
    ] = None,
    as_json: JsonFlag = False,
    picture: Annotated[
        Path | None, typer.Option("--map", metavar="FILE.png", help="Draw the resulting position.")
    ] = None,
    seed: Annotated[
        str, typer.Option(help="Decides the cards, and the dice that the file doesn't fix.")
    ] = "judge",
) -> None:
    """Referee orders against a position.

    The exit status is 0, or 1 if an order was refused, or 2 if a file can't be read.
    """
    if position == orders == STANDARD_INPUT:
        fail("Only one of the two files can come from standard input.")
    require_png(picture)
    board_file = BoardFile(Path(position).parent)
    verdict = hear(read_position(position, seed, boards=board_file.read), read_text(orders) if orders else "")
    if picture is not None:
        write_file(picture, _drawn(verdict.match, board_file.art))
    typer.echo(json.dumps(_as_keys(verdict)) if as_json else "\n".join(_in_words(verdict)))
    raise typer.Exit(1 if verdict.refused else 0)


def _as_keys(verdict: Verdict) -> dict[str, Any]:
    match = verdict.match
    return {
        "position": match.position(),
        "waiting": match.waiting,
        "winners": match.ending.winners if match.ending else [],
        "refused": verdict.refused and verdict.refused._asdict(),
        "unreadable": [remark._asdict() for remark in verdict.unreadable],
    }


def _in_words(verdict: Verdict) -> list[str]:
    from bot.referee.text.prose import plain_style, who
    from bot.referee.text.wording import WORDINGS

    match = verdict.match.unfogged()
    wording = WORDINGS[match.rules.id]
    view = match.view()
    read_as = [f"Line {line}: {order}" for line, order in verdict.understood]
    closing = [f"Line {line} was set aside: “{text}”" for line, text in verdict.set_aside]
    closing += [f"Line {line} was skipped. {reason}" for line, reason in verdict.skipped]
    if verdict.refused:
        closing.append(f"Line {verdict.refused.line} is refused. {verdict.refused.reason}")
    closing += [f"Line {line} can't be read either. {reason}" for line, reason in verdict.unreadable]
    if match.prompt:
        closing.append(f"Waiting for {listed(map(titled, match.waiting))}: {match.prompt.task}.")
    report = list(map(plain_style({}).set, wording.report(unfogged(verdict.events), who)))
    parts = [wording.board(view, titled), wording.status(view, titled), read_as, report, closing]
    return [line for part in parts if part for line in ("", *part)][1:]


def _drawn(match: Match, art: bytes | None) -> bytes:
    import render

    try:
        return render.draw(match.unfogged().view(), {}, art=art).png
    except ValueError as error:
        fail(str(error))
