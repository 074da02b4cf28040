"""A clause's terms, told apart only by what decides which fields they can fill.

`3 from Siam` and `5 from Peru` have one shape, so the search for their fields is made once.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cache

from engine.core.dialect import Dialect
from engine.language.openings import openings_of
from engine.language.terms import Term


@dataclass(frozen=True, slots=True)
class Shaped:
    shape: Hashable
    terms: Sequence[Term] = field(compare=False)


def shaped(dialect: Dialect, terms: Sequence[Term]) -> Shaped:
    telling = _telling_names(dialect)
    names = [term.names for term in terms]
    shape = tuple((_shape_of(term, telling), names.index(term.names)) for term in terms)
    return Shaped(shape, tuple(terms))


def shaped_alone(dialect: Dialect, term: Term) -> Shaped:
    return Shaped(_shape_of(term, _telling_names(dialect)), (term,))


def _shape_of(term: Term, telling: frozenset[str]) -> Hashable:
    if not term.shape:
        amount = term.amount if term.amount in (None, 1, "all") else "several"
        names = frozenset(term.names), telling.intersection(term.all_names)
        marks = term.soft, term.subject, term.listed
        term.shape.append((term.cue, amount, term.noun, names, term.flag, term.pronoun, marks))
    return term.shape[0]


@cache
def _telling_names(dialect: Dialect) -> frozenset[str]:
    """Those that a field asks for by name."""
    openings = (opening for usage in dialect.usages for opening in openings_of(dialect, usage))
    return frozenset(word for opening in openings for word in opening.nouns | opening.cues)
