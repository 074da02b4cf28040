"""Words that were passed over as talk, and whether they might still have changed the order beside them."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from engine.core.dialect import Dialect
from engine.core.orders import Number, Tally, fields_of
from engine.language import everyday, lists, things
from engine.language.clauses import Clause
from engine.language.stretches import Stretch, as_written
from engine.language.terms import LIMITS
from engine.language.words import NOTHING, Kind, Word, has, significant

_BOUNDS = frozenset({"below", "under", "above", "than", "beyond", "cutoff", "threshold", "budget"})
_WANTING = frozenset(
    {"enough", "plenty", "sufficient", "must", "should", "want", "need", "needs", "keeps", "leaves"}
)
_PAST = frozenset({"was", "were", "had", "lost", "took", "did", "didnt", "cost me", "rolled", "failed"})
_OTHERS = frozenset({"he", "she", "hes", "shes", "his", "their", "they", "theyre", "your", "someone"})
_JOINING = frozenset({"too", "also", "as well", "along", "does", "support", "supports", "join", "joins"})
_INTENDING = frozenset({"intend", "plan", "forget", "remember", "also"})
_UNCOUNTED = frozenset(
    {"ipc", "ipcs", "pus", "territory", "territories", "country", "countries", "turn", "turns", "pm", "am"}
    | {unit + ending for unit in ("minute", "hour", "day", "week", "month", "year") for ending in ("", "s")}
)
_HAVING = frozenset({"has", "have", "got", "ive", "theres"})


class Bearing(Enum):
    LIMIT = auto()
    """`my limit is 8`: it changes any order that could have a limit."""
    AMOUNT = auto()
    """`3 should be enough`: it changes an order that gives no amount of its own."""
    TOTAL = auto()
    """`Total: 4`: it may be the amount of an order that has none, and only sums up any other."""
    ITEM = auto()
    """`(and 1 on Peru)`: it may be one more order."""
    NAME = auto()
    """`…, Narnia`: it may be one more place of a list."""
    DISOWNING = auto()
    """`Well, maybe not`: it may take back any order before it."""


class Leftover(NamedTuple):
    bearing: Bearing
    written: str

    def bears_on(self, dialect: Dialect, clause: Clause) -> bool:
        if self.bearing in (Bearing.ITEM, Bearing.DISOWNING):
            return True
        if self.bearing is Bearing.NAME:
            return bool(lists.kinds_listing(dialect, clause))
        amounts = [term.amount for term in clause.terms if term.cue not in LIMITS or term.names]
        if self.bearing is Bearing.TOTAL:
            return all(amount is None for amount in amounts) and _has_open_number(dialect, clause)
        if self.bearing is Bearing.LIMIT:
            return "all" in amounts or _has_open_number(dialect, clause)
        if any(isinstance(term.amount, int) and term.cue != "until" for term in clause.terms):
            return False
        return "all" in amounts or _has_open_number(dialect, clause)


def leftovers_of(stretches: Sequence[Stretch], *, is_within: bool) -> Iterator[Leftover]:
    """`is_within` says whether they share their sentence with an order."""
    for stretch in stretches:
        if stretch.is_passed_over and (bearing := _bearing(stretch, is_within=is_within)):
            yield Leftover(bearing, as_written(stretch.words))


def bearing_of_sum(words: Sequence[Word]) -> Bearing | None:
    """What follows `Total:` or `Bonus:` may be an amount or a share. A continent names several places."""
    said = [word for word in significant(words) if word.kind is not Kind.STOP]
    if not has(said, Kind.AMOUNT):
        return None
    if any(len(word.names["place"]) == 1 and not word.guessed for word in things.places_in(said)):
        return Bearing.ITEM
    is_bare = all(word.kind is Kind.AMOUNT or word.is_a(Kind.NOUN, "army") for word in said)
    return Bearing.TOTAL if is_bare else None


def one_of_each_bearing(leftovers: Iterable[Leftover]) -> list[Leftover]:
    """The first, since the others can change no order that it doesn't."""
    first: dict[Bearing, Leftover] = {}
    for leftover in leftovers:
        first.setdefault(leftover.bearing, leftover)
    return list(first.values())


def _has_open_number(dialect: Dialect, clause: Clause) -> bool:
    return any(
        isinstance(field.slot, Number | Tally) and field.name not in binding.terms
        for binding in clause.bindings(dialect)
        for field in fields_of(binding.usage.kind)
        if field.name in binding.usage.roles
    )


def _bearing(stretch: Stretch, *, is_within: bool) -> Bearing | None:
    words = stretch.words
    said = stretch.said
    if is_within and not said.isdisjoint(everyday.MEASURED):
        return Bearing.LIMIT
    if not stretch.is_telling and not has(words, Kind.GRAMMAR, "stop"):
        return None
    if _is_elsewhere(words, said):
        return None
    has_number = any(word.value != "all" for word in own_counts(words))
    if has(words, Kind.FLAG, "once") and ("once" not in said or words[-1].said == "once"):
        return Bearing.LIMIT
    if has(words, Kind.GRAMMAR, "stop") and has(words, Kind.MOOD, "if") and "you" not in said:
        return Bearing.LIMIT
    if has_number and _has_bound(words, said):
        return Bearing.LIMIT
    if (is_within and _is_item(words)) or _adds_a_piece(words, said, is_within=is_within):
        return Bearing.ITEM
    if _is_timid_order(words, said):
        return Bearing.ITEM
    if is_within and any("occupy" in word.verbs for word in words):
        return Bearing.AMOUNT
    if has_number and _gives_amount(words, said, is_within=is_within):
        return Bearing.AMOUNT
    return Bearing.AMOUNT if _spares_some(words) else None


def _is_elsewhere(words: Sequence[Word], said: set[str]) -> bool:
    """Whether they are about another player or another time, or name what is decided against."""
    is_later = any(word.is_a(Kind.MOOD, "later") and word.said != "already" for word in words)
    is_of_others = has(words, Kind.MOOD, "threat", "instead") or any("seat" in word.names for word in words)
    return is_later or is_of_others or not said.isdisjoint(_PAST | _OTHERS)


def own_counts(words: Sequence[Word]) -> Iterator[Word]:
    """The amounts that count no money, cards or rounds, and don't only say what is there: `it has 2`."""
    said = significant(words)
    is_bounded = any(word.said.startswith(("while", "as long", "so long")) for word in said)
    for before, word, after in zip([NOTHING, *said], said, [*said[1:], NOTHING], strict=False):
        if word.kind is not Kind.AMOUNT:
            continue
        is_held = not _HAVING.isdisjoint(before.said.split()[-1:]) and not is_bounded
        following = [other.said for other in words if other.start >= word.end and other.said != "more"][:1]
        counts_other = after.is_a(Kind.NOUN, "card", "energy") or not _UNCOUNTED.isdisjoint(following)
        is_ordinal = isinstance(word.value, int) and word.written.endswith(("1st", "2nd", "3rd", "th"))
        is_aside = is_ordinal or has([before, after], Kind.CUE, "against")
        if not (is_held or counts_other or is_aside):
            yield word


def _has_bound(words: Sequence[Word], said: set[str]) -> bool:
    return (
        has(words, Kind.CUE, "until", "losing", "max", "min")
        or has(words, Kind.GRAMMAR, "stop", "until", "lose")
        or (has(words, Kind.AMOUNT, "min") and any(isinstance(word.value, int) for word in words))
        or not said.isdisjoint({*_BOUNDS, "while"})
        or ("must" in said and not things.places_in(words))
    )


def _is_item(words: Sequence[Word]) -> bool:
    """`1 on Japan`, `the last goes to Japan`, `and a sub`, `on 2 fighters`."""
    said = [word for word in significant(words) if not word.is_a(Kind.GRAMMAR, "the")]
    if has(said, Kind.MOOD, "not", "no", "maybe", "you", "if") or has(said[:2], Kind.VERB):
        return False
    is_added = any(word.said == "and" for word in said[:1]) and all(
        word.kind is not Kind.MOOD for word in said
    )
    if is_added and not has(said, Kind.UNKNOWN) and things.has_things(said):
        return True
    if [word.said for word in said[:1]] == ["and"] and has(said[1:2], Kind.AMOUNT) and _has_pieces(said[2:3]):
        return True
    counted = next((at for at, word in enumerate(said) if isinstance(word.value, int)), len(said))
    if any(word.said in _HAVING | {"is", "are"} for word in said):
        return False
    rest = said[counted + 1 :]
    if has(said[max(counted - 1, 0) : counted], Kind.CUE, "on", "for") and _has_pieces(rest[:1]):
        return True
    return any(cue.is_a(Kind.CUE, "to", "on") and "place" in place.names for cue, place in pairwise(rest))


def _is_timid_order(words: Sequence[Word], said: set[str]) -> bool:
    """`I intend to attack India from China`, `Japan had better have the rest`."""
    places = things.places_in(words)
    if not places or has(words, Kind.MOOD, "if", "you", "why", "no", "vague"):
        return False
    if not said.isdisjoint({"rest", "remainder"}):
        is_order = has(words, Kind.AMOUNT, "all") and not has(words, Kind.MOOD, "not")
        return is_order and not has(words, Kind.GRAMMAR, "left") and not has(words, Kind.UNKNOWN)
    is_whole = len(places) > 1 or things.counts_something(words)
    return is_whole and has(words, Kind.VERB) and not said.isdisjoint(_INTENDING) and "like" not in said


def _adds_a_piece(words: Sequence[Word], said: set[str], *, is_within: bool) -> bool:
    """`so does the bomber`, `the diplomat is one of them`."""
    if not _has_pieces(words) or has(words, Kind.MOOD, "not", "no", "maybe", "you", "if"):
        return False
    is_own = not any("power" in word.names for word in words)
    return is_own and not said.isdisjoint(_JOINING | {"them"} if is_within else _JOINING)


def _has_pieces(words: Sequence[Word]) -> bool:
    is_named = any(not word.names.keys().isdisjoint({"unit", "commander"}) for word in words)
    return is_named or has(words, Kind.NOUN, "commander")


def _gives_amount(words: Sequence[Word], said: set[str], *, is_within: bool) -> bool:
    is_moving = any(not word.verbs.isdisjoint({"move", "occupy"}) for word in words) or "use" in said
    is_sparing = has(words, Kind.CUE, "leave", "leaving") or has(words, Kind.GRAMMAR, "left")
    is_force = is_within and (has(words, Kind.CUE, "with") or "them" in said)
    return is_moving or is_sparing or is_force or not said.isdisjoint(_WANTING)


def _spares_some(words: Sequence[Word]) -> bool:
    """`the artillery stays`, `not all of them`, `only a few move in`."""
    is_denied = has(significant(words)[:2], Kind.MOOD, "not", "no") and not has(words, Kind.VERB)
    if _has_pieces(words):
        return is_denied or has(words, Kind.GRAMMAR, "left") or has(words, Kind.CUE, "leave", "leaving")
    is_vague = has(words, Kind.MOOD, "vague") and any("occupy" in word.verbs for word in words)
    return is_vague or (is_denied and has(words, Kind.AMOUNT, "all") and not has(words, Kind.UNKNOWN))
