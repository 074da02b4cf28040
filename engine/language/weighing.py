"""How little a clause may say and still be an order."""

import re
from collections.abc import Sequence

from engine.language.clauses import Clause
from engine.language.groups import Group, Mark
from engine.language.sifting import Sort
from engine.language.terms import Term

_ENDING = re.compile(r"\b(?:end|done|eot|finish|complete|commit|submit|seal|ready|next)", re.I)
_PREPARING = frozenset({"place", "buy", "build", "trade", "mobilize"})


def is_slight(group: Group) -> bool:
    if any(term.each for term in group.places):
        return False
    if Mark.OWN_VERB not in group.marks and not group.verbs and [term.cue for term in group.places] == [""]:
        return len(group.terms) == 1 and len(group.terms[0].note) < 2
    has_things = any(
        term.names.keys() - {"seat", "power"} or isinstance(term.amount, int) or term.flag
        for term in group.terms
        if not (term.soft or _is_byline(term))
    )
    has_firm_verb = Mark.OWN_VERB in group.marks and not group.marks & Mark.WEAK_VERB
    return not (
        has_things or has_firm_verb or "end" in group.verbs or group.marks & (Mark.AGAIN | Mark.IF_WON)
    )


def is_thin(group: Group) -> bool:
    """`Go on`, or a name in passing: `I'm going to sea`."""
    is_passing_name = len(group.terms) == 1 and bool(group.terms[0].names) and group.terms[0].amount is None
    return (is_slight(group) and all(term.soft for term in group.terms)) or (
        is_passing_name and not group.verbs and Mark.WORDY in group.marks and group.joiner != "and"
    )


def names_things(group: Group) -> bool:
    return any(term.names.keys() - {"seat", "power"} and not (term.soft or term.noun) for term in group.terms)


def _is_byline(term: Term) -> bool:
    """In `my first go as Germany`, Germany is no place."""
    return "power" in term.names and term.cue in ("by", "for")


def is_only_a_pause(last: Clause, following: Clause) -> bool:
    """`That will do. Withdraw.` ends nothing."""
    is_informal = last.sort is Sort.ORDER and last.is_ending and not _ENDING.search(last.written)
    return (
        is_informal and last.number == following.number and following.is_plain_order and not following.slight
    )


def opens_with_announcement(clauses: Sequence[Clause]) -> bool:
    """`Time to attack!` or `I'll build up`, at the head of a turn that goes on to give the particulars."""
    if len(clauses) < 2 or clauses[0].terms or clauses[0].again or not clauses[0].is_plain_order:
        return False
    first, second, *rest = clauses
    if first.verbs == {"reinforce"}:
        return not second.verbs.isdisjoint({"mobilize", "place"})
    is_preparing = "occupy" not in second.verbs and not second.verbs.isdisjoint(_PREPARING)
    attacks_later = any("attack" in clause.verbs and clause.names_a_place for clause in rest)
    return first.verbs == {"attack"} and is_preparing and attacks_later
