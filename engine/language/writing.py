"""A clause written out so that it stands alone, to be shown or kept until its moment comes."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from engine.core.match import grammar_for
from engine.core.phrasing import spell
from engine.core.ruleset import Ruleset
from engine.language.binding import bindings
from engine.language.clauses import Clause
from engine.language.glossary import glossary_of
from engine.language.reading import read
from engine.language.sifting import Sort
from engine.language.terms import LIMITS, Term

_LONGEST_KEPT = 200
"""A longer sentence has more in it than the one clause."""
_LONGEST_FORM = 8
"""In terms."""
_LINES_KEPT = 1024
_BOARDS_KEPT = 2


def lines_for(rules: Ruleset[Any], *clauses: Clause) -> list[str]:
    """Lines that read back as the clauses, whatever stands around them."""
    openings: dict[Hashable, str | None] = {}
    return [line for clause in clauses for line in _lines(rules, clause, openings)]


def _lines(rules: Ruleset[Any], clause: Clause, openings: dict[Hashable, str | None]) -> list[str]:
    """Reading back is slow, so `openings` has what worked before the terms of each form of clause."""
    if clause.variants:
        return [clause.written]
    heading = f"{clause.phase.name} phase: " if clause.phase and clause.phase.topics else ""
    doubt = "unconfirmed " if clause.doubtful or clause.guessed or clause.follows else ""
    if clause.exact and _may_be_about_attack(rules, clause):
        return [f"{doubt}{clause.written}"]
    if clause.exact:
        return [f"{heading}{doubt}{spell(order)}" for order in clause.exact]
    if clause.sort is Sort.REFUSAL and clause.phase:
        return [f"{clause.phase.name} phase: none"]
    if clause.sort is not Sort.ORDER:
        return ["yes" if "yes" in clause.verbs else f"no {min(clause.verbs, default='')}".strip()]
    terms = list(map(str, clause.terms))
    form = heading, doubt, _form(clause)
    if (known := openings.get(form)) is not None:
        return [_joined(known, *terms)]
    marks = {
        "if successful": clause.if_won,
        "onward": clause.onward and not clause.if_won,
        "again": clause.again and bool(clause.verbs),
    }
    start = _joined(*(mark for mark, is_set in marks.items() if is_set), _verb(rules, clause))
    meaning = _meaning(rules, clause)
    # An `I` keeps a line from being taken for exact text, which may mean something else.
    tried = [_joined(heading, doubt, subject, start) for subject in ("", "I")]
    for opening in [] if form in openings else tried:
        if _reads_as(rules, _joined(opening, *terms), meaning):
            openings[form] = opening
            return [_joined(opening, *terms)]
    is_lone_name = clause.slight and len(terms) == 1 and not clause.verbs and clause.names_a_place
    openings[form] = tried[0] if is_lone_name else None
    written = _joined(heading, doubt, clause.written)
    is_fit = len(written) <= _LONGEST_KEPT and not is_lone_name and _reads_as(rules, written, meaning)
    return [written if is_fit else _joined(tried[0], *terms)]


def _joined(*parts: str) -> str:
    return " ".join(part.strip() for part in parts if part)


def _form(clause: Clause) -> Hashable:
    """All of a clause but which places it names, where each is named plainly."""
    places = [term.names for term in clause.terms]
    terms: Hashable = tuple((_form_of_term(term), places.index(term.names)) for term in clause.terms)
    if len(clause.terms) > _LONGEST_FORM:
        # In a long list, one item is like another.
        terms = tuple(sort for sort, _ in groupby(clause.terms, key=_sort_of_item))
    return clause.verbs, clause.again, clause.onward, clause.if_won, clause.slight, terms


def _sort_of_item(term: Term) -> Hashable:
    amount = 1 if isinstance(term.amount, int) else term.amount
    return term.cue, amount, term.vague, term.noun, term.flag, frozenset(term.names)


def _form_of_term(term: Term) -> Hashable:
    is_plain_place = term.is_place and len(term.all_names) == 1
    is_numbered = is_plain_place and min(term.all_names)[-1].isdecimal()
    written = str(replace(term, names={}, written="")) if is_plain_place else str(term)
    return written, is_numbered, frozenset(term.names), term.vague, term.subject, term.listed


def _may_be_about_attack(rules: Ruleset[Any], clause: Clause) -> bool:
    """`move 4 to India` may be about moving in, and `fortify India with 4` can't be."""
    usages = (binding.usage for binding in clause.bindings(rules.dialect))
    return any(usage.answer_to == "attack" and usage.kind is not type(clause.exact[0]) for usage in usages)


def _meaning(rules: Ruleset[Any], clause: Clause) -> object:
    """All of a clause that bears on its readings."""
    roles = [
        (each.usage, {role: list(map(_gist, terms)) for role, terms in each.terms.items()})
        for each in clause.bindings(rules.dialect)
    ]
    return roles, clause.again, clause.onward, clause.if_won, clause.slight


def _gist(term: Term) -> object:
    limit = term.cue if term.cue in (*LIMITS, "advancing", "reaching") else ""
    return limit, term.amount, term.vague, term.all_names, term.flag, term.soft


def _clauses_in(rules: Ruleset[Any], line: str) -> Sequence[Clause]:
    return read(rules, grammar_for(rules), [line]).clauses


_on_own_board = lru_cache(_LINES_KEPT)(_clauses_in)


@lru_cache(_BOARDS_KEPT)
def _reader_on_board(rules: Ruleset[Any]) -> Callable[[str], Sequence[Clause]]:
    """A kept line keeps its whole board in memory, so the boards are counted."""
    return lru_cache(_LINES_KEPT)(partial(_clauses_in, rules))


def _read_back(rules: Ruleset[Any], line: str) -> Sequence[Clause]:
    return _reader_on_board(rules)(line) if rules.board_data else _on_own_board(rules, line)


def _reads_as(rules: Ruleset[Any], line: str, meaning: object) -> bool:
    found = _read_back(rules, line)
    if len(found) != 1 or found[0].fault or _meaning(rules, found[0]) != meaning:
        return False
    again = found[0]
    usages = [binding.usage for binding in again.bindings(rules.dialect)]
    is_open = any(term.vague for term in again.terms) or any(usage.first for usage in usages)
    is_plain = not (is_open or again.slight) and all(
        usage.kind is type(order) for order in again.exact for usage in usages[:1]
    )
    return not again.exact or is_plain


def _verb(rules: Ruleset[Any], clause: Clause) -> str:
    """One word with all of the senses that matter here."""
    if not clause.verbs:
        return ""
    useful = [
        verb for verb in sorted(clause.verbs) if bindings(rules.dialect, frozenset({verb}), clause.terms)
    ]
    usages = {binding.usage for binding in clause.bindings(rules.dialect)}
    enough = [verb for verb in useful if all(verb in usage.verbs for usage in usages)]
    return next(iter(enough), None) or glossary_of(rules).word_for(clause.verbs) or "".join(useful[:1])
