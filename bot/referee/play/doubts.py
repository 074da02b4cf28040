"""The question that a doubtful line leaves open, and the words that answer it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.model.records import Chair, Queue
from bot.referee.game.loaded import LoadedGame
from bot.referee.game.tickets import Stale
from bot.referee.play import reading
from bot.referee.text.prose import Declined
from engine.language import Clause, Message
from engine.language.sifting import Sort

NONE_OF_THEM = 0

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_BY_ORDINAL = re.compile(
    rf"(?:i mean[t]? )?(?:the )?({'|'.join(_ORDINALS)})(?: one| reading"
    r"| option)?(?:,? (?:please|thanks))?\W*",
    re.I,
)
_NEITHER = re.compile(r"(?:neither|none)(?: one| of (?:them|these|those))?(?:,? thanks)?\W*", re.I)


class Picked(NamedTuple):
    number: int
    more: Sequence[Clause] = ()
    """The orders written after it."""


def open_question(game: LoadedGame, chair: Chair) -> Queue | None:
    waiting = chair.unconfirmed
    is_open = waiting and waiting.readings and waiting.prompt == game.ticket(chair).prompt
    return waiting if is_open else None


def answer_in(question: Queue, message: Message) -> Picked | None:
    """Only a number on its own line can have orders after it: “Yes, attack Peru” writes them anew."""
    if not message.clauses:
        return _in_words(line.written for line in message.talk)
    first, *more = message.clauses
    if first.bare_number is not None and all(clause.number > first.number for clause in more):
        return None if more and first.bare_number == NONE_OF_THEM else Picked(first.bare_number, more)
    if more:
        return None
    if first.sort is Sort.ANSWER:
        return Picked(only_reading(question) if "yes" in first.verbs else NONE_OF_THEM)
    return _in_words([first.written])


def _in_words(sentences: Iterable[str]) -> Picked | None:
    for sentence in sentences:
        if ordinal := _BY_ORDINAL.fullmatch(sentence):
            return Picked(_ORDINALS.index(ordinal[1].casefold()) + 1)
        if _NEITHER.fullmatch(sentence):
            return Picked(NONE_OF_THEM)
    return None


def only_reading(question: Queue) -> int:
    """A yes picks nothing where there are several."""
    if len(question.readings) > 1:
        raise _ask_again(question)
    return 1


def _ask_again(question: Queue) -> Declined:
    return Declined(f"My question is still open. {how_to_answer(question.readings)}")


def how_to_answer(readings: Sequence[str]) -> str:
    answer = "yes or no" if len(readings) == 1 else f"with a number from 1 to {len(readings)}"
    return f"Answer {answer}, or write your orders again."


def settled(game: LoadedGame, question: Queue, answer: Picked) -> list[Clause]:
    """The orders that waited, with the chosen reading in its place, and then any new ones."""
    number, more = answer
    if not 1 <= number <= len(question.readings):
        raise _ask_again(question)
    before = question.lines[: question.doubt_at]
    after = question.lines[question.doubt_at :]
    lines = [*before, *question.readings[number - 1].split("; "), *after]
    clauses = reading.clauses_of(game, lines)
    # Someone who writes the rest of their turn again doesn't mean it twice.
    if more and _is_repeat(game, after, more):
        return clauses
    return [*clauses, *(clause.numbered(len(lines) + clause.number) for clause in more)]


def _is_repeat(game: LoadedGame, kept: list[str], more: Sequence[Clause]) -> bool:
    again = reading.lines_of(game, more)
    return again == kept[-len(again) :]


def require_answer_before_closing(game: LoadedGame, question: Queue, clauses: Sequence[Clause]) -> None:
    """A bare `done` would commit the phase without the orders that wait on the question."""
    closers = [phase.close for phase in game.rules.dialect.phases]
    if not clauses or not all(
        each.is_ending or (each.exact and each.exact[0] in closers) for each in clauses
    ):
        return
    if clauses[0].follows:
        return  # The orders were written again, and this gets a question of its own.
    waiting = reading.clauses_of(game, [*question.lines, *question.readings])
    if not all(clause.is_ending for clause in waiting):
        raise Declined(
            "My question is still open, and that would go on without the orders that wait on it, so nothing "
            f"was done. {how_to_answer(question.readings)} A “no” drops them."
        )


def closed() -> Stale:
    return Stale("That question is no longer open, so nothing was done.")
