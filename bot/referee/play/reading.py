"""A player's text read into clauses, or refused with every line that can't be read."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from bot.referee.game.loaded import LoadedGame
from bot.referee.text.prose import Declined, Faults, command, order_text, refusal_text, who
from engine import Refusal
from engine.core.events import Seat
from engine.core.match import grammar_for
from engine.core.script import vet
from engine.language import MOST_FAULTS as MOST_FAULTS
from engine.language import Clause, Message, lines_for, read, refusal_of

MOST_LINES = 200
MOST_TEXT = 20_000
MOST_ORDERS = 400

_QUICKLY_READ = 200
"""Characters."""

T = TypeVar("T")


class NoOrder(Declined):
    """The text was all talk."""


def require_short(text: str) -> None:
    if len(text) > MOST_TEXT or len(text.splitlines()) > MOST_LINES:
        raise Declined(f"That is more than {MOST_LINES} lines or {MOST_TEXT:,} characters. Send it in parts.")


async def without_stalling(text: str, work: Callable[[], T]) -> T:
    """Work on a long text in a thread, so that other people's requests are served meanwhile."""
    return work() if len(text) <= _QUICKLY_READ else await asyncio.to_thread(work)


def message_in(game: LoadedGame, text: str) -> Message:
    require_short(text)
    grammar = game.match.grammar(game.names) if game.has_match else grammar_for(game.rules)
    message = read(game.rules, grammar, text.splitlines(), MOST_ORDERS)
    if message.is_cut_short:
        raise Declined(f"That is more than {MOST_ORDERS} orders. Send it in parts.")
    return message


def faults_in(game: LoadedGame, seat: Seat, clauses: Sequence[Clause]) -> Iterator[tuple[Clause, Refusal]]:
    """The clauses that no position could make sense of, each with its cause."""
    for clause in clauses:
        if clause.fault:
            yield clause, refusal_of(game.match, seat, clause, clause.fault)
        try:
            for order in clause.exact:
                vet(game.match, seat, order)
        except Refusal as refusal:
            yield clause, refusal


def named(number: int, written: str, refusal: Refusal) -> str:
    return f"Line {number}, {order_text(written)}: {refusal_text(refusal)}"


def require_readable(game: LoadedGame, seat: Seat, message: Message) -> None:
    faults = list(islice(faults_in(game, seat, message.clauses), MOST_FAULTS))
    if not faults:
        return
    if len(message.clauses) == 1 and not message.talk:
        raise Declined(refusal_text(faults[0][1]))
    lines = [named(clause.number, clause.written, refusal) for clause, refusal in faults]
    raise Faults(["No order was played.", *lines])


def no_order(game: LoadedGame, message: Message) -> NoOrder:
    said = " ".join(line.written for line in message.talk).strip(" .?").casefold()
    if said and game.has_match and said in game.wording.sheets(game.match.view(), who):
        return NoOrder(f"There is no order in that. {command(f'status {said}')} shows the sheet.")
    is_of_the_game = any(line.of_the_game for line in message.talk)
    why = " I don't act on a question, a wish or a “don't”." if is_of_the_game else ""
    if any(line.written.endswith("?") for line in message.talk):
        why += f" For answers, try {command('rules')}, {command('status')} or {command('odds')}."
    return NoOrder(f"There is no order in that.{why} {command('help')} shows how to write one.")


def lines_of(game: LoadedGame, clauses: Sequence[Clause]) -> list[str]:
    """The clauses as lines to keep."""
    return lines_for(game.rules, *clauses)


def clauses_of(game: LoadedGame, lines: Sequence[str]) -> list[Clause]:
    """Lines that were kept. Each stands alone."""
    grammar = game.match.grammar()
    clauses = []
    for number, line in enumerate(lines, 1):
        found = read(game.rules, grammar, [line]).clauses or [
            Clause(written=line, fault="I can't read that.")
        ]
        clauses += [clause.numbered(number) for clause in found]
    return clauses
