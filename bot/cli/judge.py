"""`brink judge`: referee orders against a position, with no database and no Discord."""

import json
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from bot.cli.files import STANDARD_INPUT, JsonFlag, fail, read_position, read_text, write_file
from engine import Match, Outcome, Refusal
from engine.core.events import Event, Seat
from engine.core.script import Line, Script, read_line
from engine.core.tokens import uncommented
from engine.core.words import excerpt, listed, titled


class Remark(NamedTuple):
    line: int
    reason: str


class Verdict(NamedTuple):
    match: Match
    events: list[Event]
    skipped: list[Remark]
    refused: Remark | None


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
    if picture is not None and picture.suffix.casefold() != ".png":
        fail(f"The map is a PNG. Try: --map {picture.stem or 'map'}.png")
    verdict = hear(read_position(position, seed), read_text(orders) if orders else "")
    if picture is not None:
        write_file(picture, _drawn(verdict.match))
    typer.echo(json.dumps(_as_keys(verdict)) if as_json else "\n".join(_in_words(verdict)))
    raise typer.Exit(1 if verdict.refused else 0)


def hear(start: Outcome, orders: str) -> Verdict:
    """Play the lines in turn, up to the first that is refused."""
    script = Script(start.match, strict=True)
    unplayed: list[Line] = []
    grammar, refused = start.match.grammar(), None
    for number, line in enumerate(orders.split("\n"), 1):
        try:
            seat, text = _signed(start.match, uncommented(line))
            if seat is None and text:
                # Whose line it is depends on what the lines before it did.
                if script.play(unplayed).refused:
                    break
                unplayed = []
                seat = _awaited(script.match, text)
            unplayed += read_line(start.match, grammar, number, seat, text) if seat else []
        except Refusal as refusal:
            refused = Remark(number, str(refusal))
            break
    if stop := script.refused or script.play(unplayed).refused:
        refused = Remark(stop.line.number, str(stop.refusal))
    events = [*start.events, *(event for played in script.played for event in played.outcome.events)]
    skipped = [Remark(stop.line.number, stop.refusal.reason) for stop in script.skipped]
    return Verdict(script.match, events, skipped, refused)


def _signed(match: Match, line: str) -> tuple[Seat | None, str]:
    """Whose line it says it is, and the order without its `red:`."""
    seats = match.state.seats
    prefix, colon, order = line.partition(":")
    words = prefix.casefold().split()
    if colon and (seat := " ".join(words)) in seats:
        return seat, order
    if colon and not (words and words[0] in match.grammar().verbs):
        raise Refusal(f"“{excerpt(prefix)}” isn't one of the players: {listed(seats, 'or')}.")
    return None, line


def _awaited(match: Match, line: str) -> Seat:
    if match.ending:
        # An `occupy` after the winning attack does no harm, and the engine refuses the rest.
        return match.state.seats[0]
    if len(match.waiting) > 1:
        reason = f"The game waits for {listed(map(titled, match.waiting))}, so say whose order this is."
        raise Refusal(reason, instead=f"{match.waiting[0]}: {excerpt(line)}")
    return match.waiting[0]


def _as_keys(verdict: Verdict) -> dict[str, Any]:
    match = verdict.match
    return {
        "position": match.position(),
        "waiting": match.waiting,
        "winners": match.ending.winners if match.ending else [],
        "refused": verdict.refused and verdict.refused._asdict(),
    }


def _in_words(verdict: Verdict) -> list[str]:
    from bot.referee.wording import WORDINGS

    match = verdict.match
    wording, view = WORDINGS[match.rules.id], match.view()
    closing = [f"Line {line} was skipped. {reason}" for line, reason in verdict.skipped]
    if verdict.refused:
        closing.append(f"Line {verdict.refused.line} is refused. {verdict.refused.reason}")
    if match.prompt:
        closing.append(f"Waiting for {listed(map(titled, match.waiting))}: {match.prompt.task}.")
    report = wording.report(verdict.events, titled)
    parts = [wording.board(view, titled), wording.status(view, titled), report, closing]
    return [line for part in parts if part for line in ("", *part)][1:]


def _drawn(match: Match) -> bytes:
    import render

    try:
        return render.draw(match.view(), {}).png
    except ValueError as error:
        fail(str(error))
