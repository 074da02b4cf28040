"""Playing a file of orders as the judge does: any seat's, in turn, up to the first line that is refused."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from engine import Match, Outcome, Refusal
from engine.core.events import Event, Seat
from engine.core.phrasing import spell
from engine.core.tokens import uncommented
from engine.core.words import excerpt, listed, titled
from engine.language import LOOK_AHEAD, MOST_FAULTS, Clause, Interpreter, Talk, cause_of, read


class Remark(NamedTuple):
    line: int
    reason: str


class Verdict(NamedTuple):
    match: Match
    events: list[Event]
    understood: list[Remark]
    set_aside: list[Remark]
    skipped: list[Remark]
    refused: Remark | None
    unreadable: Sequence[Remark] = ()
    """The lines after that one which no position could make sense of."""


def hear(start: Outcome, orders: str) -> Verdict:
    signed = [_signed(start.match, line) for line in orders.split("\n")]
    message = read(start.match.rules, start.match.grammar(), [text for _, text in signed])
    stray = _stray_line(message.clauses, message.talk)
    clauses = [clause for clause in message.clauses if not stray or clause.number < stray.line]
    script = Interpreter(start.match, strict=True)
    refused = _play(script, clauses, [seat for seat, _ in signed]) or stray
    idle = [
        Talk(clause.number, clause.written, courteous=clause.declines)
        for clause in script.idle
        if not clause.if_won
    ]
    skipped = [Remark(stop.line.number, stop.refusal.reason) for stop in script.skipped]
    skipped += [
        Remark(clause.number, "The attack didn't succeed.") for clause in script.idle if clause.if_won
    ]
    acted = [clause for clause in clauses if clause not in script.idle]
    talk = sorted([*message.talk, *idle])
    refused = refused or _stray_line(acted, talk)
    return Verdict(
        script.match,
        [*start.events, *(event for played in script.played for event in played.outcome.events)],
        [Remark(line.number, spell(line.order)) for line in script.understood],
        [Remark(line.number, line.written) for line in talk if not line.courteous],
        sorted(skipped),
        refused,
        _unreadable(script.match, message.clauses, after=refused.line) if refused else (),
    )


def _unreadable(match: Match, clauses: Sequence[Clause], after: int) -> list[Remark]:
    """With no suggestions, since the position by then isn't known."""
    faulty = {clause.number: clause for clause in reversed(clauses) if clause.fault and clause.number > after}
    return [Remark(number, cause_of(match, faulty[number])) for number in sorted(faulty)[:MOST_FAULTS]]


def _signed(match: Match, line: str) -> tuple[Seat | None, str]:
    """Whose line it says it is, and the line without its `red:`."""
    prefix, colon, order = line.partition(":")
    seat = " ".join(uncommented(prefix).casefold().split())
    return (seat, order) if colon and seat in match.state.seats and "#" not in prefix else (None, line)


def _play(script: Interpreter, clauses: list[Clause], signers: Sequence[Seat | None]) -> Remark | None:
    seat = None
    done = 0
    for number, group in groupby(clauses, key=lambda clause: clause.number):
        line = list(group)
        done += len(line)
        try:
            seat = signers[number - 1] or _author(script, seat, line[0])
        except Refusal as refusal:
            return Remark(number, str(refusal))
        if script.say(seat, line, clauses[done : done + LOOK_AHEAD]).has_stopped:
            return _stop_of(script)
    if seat:
        script.finish(seat)
    return None


def _author(script: Interpreter, previous: Seat | None, clause: Clause) -> Seat:
    """Whose an unsigned line is."""
    match = script.match
    if previous and script.is_afterword(previous, clause):
        return previous
    if match.ending:
        # An `occupy` after the winning attack does no harm, and the engine refuses the rest.
        return match.state.seats[0]
    if len(match.waiting) > 1:
        reason = f"The game waits for {listed(map(titled, match.waiting))}, so say whose order this is."
        raise Refusal(reason, instead=f"{match.waiting[0]}: {excerpt(clause.written)}")
    return match.waiting[0]


def _stop_of(script: Interpreter) -> Remark | None:
    if script.refused:
        return Remark(script.refused.line.number, str(script.refused.refusal))
    if script.doubt:
        doubted = script.doubt.clause.follows or script.doubt.clause
        return Remark(doubted.number, str(script.doubt.refusal))
    return Remark(script.unread.clause.number, str(script.unread.refusal)) if script.unread else None


def _stray_line(clauses: list[Clause], talk: list[Talk]) -> Remark | None:
    """A letter may have talk in it. In a list of exact orders, a line that gives none is a mistake."""
    last = clauses[-1].number if clauses else 0
    has_sentences = any(clause.is_prose for clause in clauses)
    has_opening = any(line.number <= last and (line.courteous or not line.of_the_game) for line in talk)
    strays = [line for line in talk if not (line.courteous and clauses)]
    if has_sentences or has_opening or not strays:
        return None
    return Remark(strays[0].number, f"“{excerpt(strays[0].written)}” gives no order.")
