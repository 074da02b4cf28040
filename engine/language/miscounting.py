"""Where a sentence happens to be exact text too, and the amount that exact text supposes isn't its own."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engine.core.orders import Name, Number, Order, Tally, fields_of
from engine.language.clauses import Clause
from engine.language.terms import Term


def miscounts(exact: Sequence[Order], plain: Sequence[Clause]) -> bool:
    pieces = [
        term for clause in plain for term in clause.terms if term.amount is not None and not term.is_place
    ]
    return any(
        _takes_all_for_one(order, term) or _overrules(order, term) for order in exact for term in pieces
    )


def _takes_all_for_one(order: Order, term: Term) -> bool:
    """In a list, exact text takes a piece with no number for one, but `the tanks` are all of them."""
    return term.amount == "all" and any(
        share.count == 1 and share.name in _names(term) and (field.slot.every or not term.vague)
        for field in fields_of(type(order))
        if isinstance(field.slot, Tally)
        for share in getattr(order, field.name) or ()
    )


def _overrules(order: Order, term: Term) -> bool:
    """Exact text skips an article, so its default would sell all for `a grain`, and one for `the armies`."""
    fields = fields_of(type(order))
    is_named = any(
        getattr(order, field.name) in _names(term) for field in fields if isinstance(field.slot, Name)
    )
    return is_named and any(
        field.default not in (None, term.amount) and getattr(order, field.name) == field.default
        for field in fields
        if isinstance(field.slot, Number) and not field.required
    )


def _names(term: Term) -> Iterator[str]:
    return chain(*term.names.values())
