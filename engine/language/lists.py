"""An order that lists places must lose none of them as talk."""

from collections.abc import Sequence

from engine.core.dialect import Dialect
from engine.core.orders import Names, Order, fields_of
from engine.language.clauses import Clause
from engine.language.stretches import Stretch
from engine.language.words import Kind, has, significant

_LAND = frozenset({"place", "continent"})
_LONGEST_NAME = 3
"""In words."""


def kinds_listing(dialect: Dialect, clause: Clause) -> set[type[Order]]:
    """The kinds of order for which the clause could be a list of places."""
    return {
        binding.usage.kind
        for binding in clause.bindings(dialect)
        for field in fields_of(binding.usage.kind)
        if isinstance(field.slot, Names)
        and any(not _LAND.isdisjoint(term.names) for term in binding.terms.get(field.name, ()))
    }


def is_listed_with(dialect: Dialect, clause: Clause, others: Sequence[Clause]) -> bool:
    """`I want Australia` says little by itself, but it leads the list in `…, then Egypt and Japan`."""
    kinds = kinds_listing(dialect, clause)
    sentence = [other for other in others if (other.number, other.written) == (clause.number, clause.written)]
    return bool(kinds) and any(kinds & kinds_listing(dialect, other) for other in sentence)


def may_be_item(stretch: Stretch) -> bool:
    """Whether talk is no more than a name, known or not: the `Narnia` of `Egypt, Narnia, Japan`."""
    said = [word for word in significant(stretch.words) if word.kind is not Kind.JOINER]
    is_name = all(word.kind is Kind.UNKNOWN or not _LAND.isdisjoint(word.names) for word in said)
    is_phrase = has(stretch.words, Kind.MOOD) or has(stretch.words, Kind.JOINER, "so")
    return is_name and 0 < len(said) <= _LONGEST_NAME and not is_phrase
