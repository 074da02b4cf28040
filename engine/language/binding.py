"""Which term of a clause fills which field of an order, by the roles that the game declares."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from engine.core.dialect import Dialect, Usage
from engine.core.orders import Names, Tally, fields_of
from engine.language.openings import HERE, ORIGIN, PASSED_OVER, REMARK, Opening, openings_of
from engine.language.shapes import Shaped, shaped, shaped_alone
from engine.language.terms import LIMITS, TOPIC, Term

_MOST_BINDINGS = 12
_MOST_TERMS = 24
_SHAPES_KEPT = 2048


class Binding(NamedTuple):
    usage: Usage
    terms: Mapping[str, Sequence[Term]]
    """By role."""
    unused: int
    """How many suggestions it passes over."""
    has_unnamed_pieces: bool
    """Whether it counts the items of a tally without saying what they are: `6 in Russia`."""

    @property
    def is_said_in_full(self) -> bool:
        """Whether it leaves no required field to the position."""
        return all(field.name in self.terms for field in fields_of(self.usage.kind) if field.required)

    def is_whole(self, *, has_verb: bool) -> bool:
        usage = self.usage
        said = self.terms
        needs = [*usage.needs, *(() if has_verb else usage.bare or ())]
        required = {field.name for field in fields_of(usage.kind) if field.required}
        # “Attack Siam” never means from Siam.
        is_stranded = "target" not in said and any(not term.cue for term in said.get("source", ()))
        has_needs = all(not either.isdisjoint(said) for either in needs)
        return has_needs and required <= said.keys() | usage.finds and not is_stranded


@lru_cache(_SHAPES_KEPT)
def usages_for(dialect: Dialect, verbs: frozenset[str]) -> list[Usage]:
    """With no verbs, those that need none."""
    return [usage for usage in dialect.usages if (usage.verbs & verbs if verbs else usage.bare is not None)]


def chains(dialect: Dialect, verbs: frozenset[str]) -> bool:
    """Whether such an order may go on from where the last one arrived."""
    return any(usage.kind.chains for usage in usages_for(dialect, verbs))


def fits(dialect: Dialect, verbs: frozenset[str], terms: Sequence[Term]) -> bool:
    """Whether these could all be part of one order. An unlikely one counts only once it is whole."""
    return len(terms) <= _MOST_TERMS and _fits(dialect, verbs, shaped(dialect, terms))


@lru_cache(_SHAPES_KEPT)
def _fits(dialect: Dialect, verbs: frozenset[str], clause: Shaped) -> bool:
    terms = clause.terms
    for usage in usages_for(dialect, verbs):
        if usage.answer_to == "question" and usage.main_verb not in verbs:
            continue
        for openings in _assignments(dialect, usage, terms):
            binding = _binding(usage, terms, openings) if usage.last_resort else None
            if not usage.last_resort or (binding and binding.is_whole(has_verb=bool(verbs))):
                return True
    return False


def bindings(dialect: Dialect, verbs: frozenset[str], terms: Sequence[Term]) -> list[Binding]:
    """Every way in which they make a whole order."""
    if len(terms) > _MOST_TERMS:
        return []
    ways = _whole_ways(dialect, verbs, shaped(dialect, terms))
    return [binding for usage, openings in ways if (binding := _binding(usage, terms, openings))]


@lru_cache(_SHAPES_KEPT)
def _whole_ways(dialect: Dialect, verbs: frozenset[str], clause: Shaped) -> list[tuple[Usage, list[Opening]]]:
    return [
        (usage, openings)
        for usage in usages_for(dialect, verbs)
        for openings in _assignments(dialect, usage, clause.terms)
        if (binding := _binding(usage, clause.terms, openings)) and binding.is_whole(has_verb=bool(verbs))
    ]


def lacks_source(found: Sequence[Binding]) -> bool:
    is_said = any("source" in each.terms for each in found)
    return not is_said and any("source" in each.usage.finds for each in found)


def unprompted(dialect: Dialect, verbs: frozenset[str], terms: Sequence[Term]) -> list[Binding]:
    """The ways in which they make an order that isn't only the answer to some question."""
    return [each for each in bindings(dialect, verbs, terms) if verbs or each.usage.answer_to != "question"]


def _binding(usage: Usage, terms: Sequence[Term], openings: Sequence[Opening]) -> Binding | None:
    by_role: dict[str, list[Term]] = {}
    filled = list(zip(terms, openings, strict=True))
    for term, opening in filled:
        if opening is PASSED_OVER:
            continue
        is_count = opening.counts_in_name(term)
        by_role.setdefault(opening.role, []).append(
            replace(term, names={}, amount=term.amount or 1, vague=False) if is_count else term
        )
        if opening.also_counts(term):
            by_role["count"] = [term]
    tallies = {opening.role: opening.slot for opening in openings if isinstance(opening.slot, Tally)}
    unnamed = [role for role in tallies if not any(term.names for term in by_role[role])]
    if any(not tallies[role].every or len(by_role[role]) > 1 for role in unnamed):
        return None
    suggestions = [opening for term, opening in filled if term.soft]
    unused = next(
        (at for at, opening in enumerate(suggestions) if opening is not PASSED_OVER), len(suggestions)
    )
    return Binding(usage, by_role, unused, any(by_role[role][0].amount != "all" for role in unnamed))


def _assignments(dialect: Dialect, usage: Usage, terms: Sequence[Term]) -> Iterator[list[Opening]]:
    """An opening for each term."""
    options = []
    for term in terms:
        if not (taking := _options(dialect, usage, shaped_alone(dialect, term))):
            return iter(())
        options.append(taking)

    def extend(chosen: list[Opening]) -> Iterator[list[Opening]]:
        if len(chosen) == len(terms):
            yield chosen
            return
        earlier = list(zip(chosen, terms, strict=False))
        for opening in options[len(chosen)]:
            if _is_free(opening, terms[len(chosen)], earlier):
                yield from extend([*chosen, opening])

    return islice(extend([]), _MOST_BINDINGS)


@lru_cache(_SHAPES_KEPT * 4)
def _options(dialect: Dialect, usage: Usage, alone: Shaped) -> list[Opening]:
    """A term is a remark only if it can be nothing else."""
    (term,) = alone.terms
    taking = [opening for opening in openings_of(dialect, usage) if opening.takes(term)]
    fields = [opening for opening in taking if opening.role != REMARK]
    return [*(fields or taking[:1]), *([PASSED_OVER] if term.soft else [])]


def _is_free(opening: Opening, term: Term, earlier: list[tuple[Opening, Term]]) -> bool:
    if opening is PASSED_OVER or opening.role == REMARK:
        return True
    if term.listed and earlier and earlier[-1][0].role != opening.role:
        return False
    if earlier and earlier[-1][0] is opening and _is_next_item(opening, term):
        return True
    filled = {
        other.role: said for other, said in earlier if other is not PASSED_OVER and other.role != REMARK
    }
    is_counted = "count" in filled or any(other.also_counts(said) for other, said in earlier)
    if is_counted and (opening.role == "count" or opening.also_counts(term)):
        return False
    end = filled.get("target") or filled.get(HERE)
    if opening.role in ("source", ORIGIN) and end and _would_come_first(term, end):
        return False
    if opening.role not in filled:
        return True
    if isinstance(opening.slot, Tally) and not (term.names or filled[opening.role].names):
        return False  # Two bare numbers running make no tally.
    if isinstance(opening.slot, Names | Tally):
        roles = [other.role for other, _ in earlier if other.role in filled]
        return (
            roles[-1] == opening.role
            or term.cue in LIMITS
            or (term.cue == "with" and filled[opening.role].cue != "with")
        )
    # “From Siam to China, leaving 3 in Siam” names one source twice.
    is_echo = term.cue in ("in", "from") and not (term.soft or term.listed)
    return is_echo and term.is_place and filled[opening.role].names == term.names


def _is_next_item(opening: Opening, term: Term) -> bool:
    """Nothing that came before can bar it, which spares a long list a look at all of that for each item."""
    is_list = isinstance(opening.slot, Names | Tally) and opening.role not in ("count", "source")
    return is_list and bool(term.names)


def _would_come_first(source: Term, target: Term) -> bool:
    """Of two places that nothing else tells apart, the first is the source."""
    is_alike = source.cue == target.cue or (not source.cue and target.cue == "in")
    return is_alike and target.cue != TOPIC
