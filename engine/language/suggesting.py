"""Why words couldn't be read, and the legal order nearest to them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from engine.core.events import Seat
from engine.core.grammar import BadValue
from engine.core.match import Match
from engine.core.refusal import Refusal
from engine.language.binding import bindings
from engine.language.clauses import Clause
from engine.language.readings import Reading, readings_of
from engine.language.situation import Situation

_MOST_TRIED = 12
_MOST_TERMS = 6
_LONGEST_NAME = 3
_LONGEST_EXACT = 200
_JOINING = frozenset({"with", "from", "and", "then", "to", "or", "if", "but", "not", "on", "in", "some"})


def refusal_of(match: Match, seat: Seat, clause: Clause, reason: str) -> Refusal:
    return Refusal(_bad_value(match, clause) or reason, instead=nearest(match, seat, clause))


def cause_of(match: Match, clause: Clause) -> str:
    """Why a clause with a fault can't be read."""
    return _bad_value(match, clause) or clause.fault or ""


def nearest(match: Match, seat: Seat, clause: Clause) -> str:
    """A legal order made of the clause's own words, or "" if there is none."""
    near = islice(_near(Situation(match, seat), clause), _MOST_TRIED)
    return next((str(reading) for reading in near if match.refusal(seat, reading.orders[0]) is None), "")


def _bad_value(match: Match, clause: Clause) -> str | None:
    """Where a line is exact but for one name or number, that is the cause to give."""
    if not clause.fault or clause.is_explained:
        return None
    try:
        match.grammar().parse(clause.written[:_LONGEST_EXACT])
    except BadValue as refusal:
        quoted = " ".join(re.findall("“(.*?)”", refusal.reason)).casefold().split()
        is_one_value = len(quoted) <= _LONGEST_NAME and _JOINING.isdisjoint(quoted)
        return refusal.reason if is_one_value else None
    except Refusal:
        pass
    return None


def _near(situation: Situation, clause: Clause) -> Iterator[Reading]:
    """The same words less the strange ones, then fewer of the others, and with any verb if it has none."""
    dialect = situation.dialect
    accepted = situation.facing.accepted()
    any_verb = frozenset(verb for usage in dialect.usages if usage.kind in accepted for verb in usage.verbs)
    terms = clause.terms[:_MOST_TERMS]
    fewer = [(*terms[:at], *terms[at + 1 :]) for at in reversed(range(len(terms)))]
    tries = [(clause.verbs, some) for some in (terms, *fewer)]
    tries += [] if clause.verbs and not clause.borrowed else [(any_verb, terms)]
    for verbs, some in tries:
        for binding in bindings(dialect, verbs, some) if some else ():
            if binding.usage.kind in accepted and binding.is_said_in_full and situation.suits(binding):
                yield from readings_of(situation, replace(clause, terms=some), binding)
