"""Choosing among a clause's readings, by which of them the rules would take."""

from collections.abc import Collection, Sequence
from itertools import groupby

from engine.core.lexicon import words_of
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.language.binding import Binding
from engine.language.clauses import Clause
from engine.language.readings import Reading, readings_of
from engine.language.situation import Situation


def best_readings(
    situation: Situation, clause: Clause, bindings: Sequence[Binding], stakes: Collection[str]
) -> list[Reading]:
    """The likeliest legal readings, or else the one reading whose refusal will best explain itself.

    A reading that answers the open question beats one that doesn't. Exact text beats any other that is legal.
    """
    answering = [binding for binding in bindings if situation.takes(binding.usage.kind)]
    answering = [binding for binding in answering if _is_named(binding, clause)] or answering
    exact = [Reading(clause.exact)] if clause.exact and (not answering or _answers(situation, clause)) else []
    if exact and (not answering or _refusal(situation, exact[0]) is None):
        return exact
    plain = [
        reading for binding in answering or bindings for reading in readings_of(situation, clause, binding)
    ]
    if len(plain) == 1 and not exact:
        return plain
    possible = [reading for reading in sorted(plain, key=_rank) if _is_possible(situation, reading.orders[0])]
    # Refusing an order of the wrong kind costs a look at all that is on offer.
    timely = [
        reading for reading in possible if situation.match.action(situation.seat, type(reading.orders[0]))
    ]
    for _, alike in groupby([*exact, *(timely or possible[:1])], key=_rank):
        tried = {str(reading): (reading, _refusal(situation, reading)) for reading in alike}.values()
        if legal := [reading for reading, refusal in tried if refusal is None]:
            return legal
        # What the dice have spoiled is skipped, and not replaced by something less likely.
        if spoiled := [
            reading for reading, refusal in tried if refusal and not refusal.hinges_on.isdisjoint(stakes)
        ]:
            return spoiled[:1]
    unsourced = [
        reading for reading in possible if reading.is_open and reading.rank[:-1] == possible[0].rank[:-1]
    ]
    return (exact or unsourced or possible or plain)[:1]


def _is_named(binding: Binding, clause: Clause) -> bool:
    """`station` also means to place, but where it can be the order of that name it is no other."""
    verb = binding.usage.kind.verb()
    return verb in clause.verbs and verb in words_of(clause.written)


def _answers(situation: Situation, clause: Clause) -> bool:
    """On one's own turn `pass the turn` ends it, though it is also a way to write a standing order."""
    kind = type(clause.exact[0])
    is_ending = clause.is_ending and clause.written.casefold().startswith("pass the turn")
    return kind in situation.match.accepted() if is_ending else situation.takes(kind)


def _rank(reading: Reading) -> tuple[int, ...]:
    return reading.rank


def _refusal(situation: Situation, reading: Reading) -> Refusal | None:
    return situation.match.refusal(situation.seat, reading.orders[0])


def _is_possible(situation: Situation, order: Order) -> bool:
    try:
        situation.match.rules.vet(order)
    except Refusal:
        return False
    return True
