"""A stretch between two joiners is one piece, unless several orders were run together in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.core.dialect import Dialect
from engine.language.binding import fits, usages_for
from engine.language.gathering import terms_of
from engine.language.groups import Group, Mark
from engine.language.sifting import Fragment, Sort
from engine.language.terms import LIMITS, Term, Verb
from engine.language.words import Kind, Word

_DECLINING = frozenset({"pass", "end", "stop"})
_MARKS = {
    "again": Mark.AGAIN,
    "onward": Mark.ONWARD,
    "successful": Mark.IF_WON,
    "unsure": Mark.UNSURE,
    "yes": Mark.YES,
    "strange": Mark.STRANGE_VERB,
}


def pieces_of(dialect: Dialect, fragment: Fragment, understood: frozenset[str]) -> Iterator[Group]:
    """`understood` has the verbs of the heading above."""
    piece = _started(dialect, fragment)
    parts = terms_of(fragment.words)
    if fragment.sort is not Sort.ORDER:
        piece.verbs = frozenset(verb for word in fragment.words for verb in word.verbs)
        piece.terms = [part for part in parts if isinstance(part, Term)]
        yield piece
        return
    for at, part in enumerate(parts):
        if isinstance(part, Verb):
            started = _add_verb(piece, part, parts[at + 1 :])
        else:
            started = _add_term(dialect, piece, part, understood)
        if started:
            yield piece
            piece = started
    if piece.verbs & _DECLINING and piece.phase and not piece.terms:
        piece.sort = Sort.REFUSAL
        piece.verbs = frozenset()
    # A spare number at the end of an order doesn't give that order again.
    is_spare = not piece.verbs and all(term.amount is not None and not term.names for term in piece.terms)
    if Mark.RUN_ON in piece.marks and is_spare:
        piece.marks |= Mark.ADRIFT
    yield piece


def _started(dialect: Dialect, fragment: Fragment) -> Group:
    piece = Group(fragment.joiner, sort=fragment.sort)
    for word in fragment.words:
        if word.kind is Kind.PHASE:
            piece.phase = dialect.phase_named(str(word.value))
        piece.marks |= _mark_of(word)
    return piece


def _mark_of(word: Word) -> Mark:
    if word.said in ("too", "also", "as well", "along", "does", "likewise", "same", "ditto"):
        return Mark.ALSO | Mark.WORDY
    mark = _MARKS.get(str(word.value), Mark.NONE) if word.kind in (Kind.GRAMMAR, Kind.MOOD) else Mark.NONE
    is_wordy = word.guessed or (word.kind is Kind.FILLER and word.said not in ("please", "pls", ""))
    return mark | Mark.WORDY if is_wordy else mark


def _verb_marks(verb: Verb) -> Mark:
    marks = Mark.OWN_VERB
    marks |= Mark.GUESSED_VERB if verb.guessed else Mark.NONE
    marks |= Mark.NOMINAL_VERB if verb.linked else Mark.NONE
    marks |= Mark.PARTICIPLE if verb.is_participle else Mark.NONE
    return marks | (Mark.LIGHT_VERB if verb.light else Mark.NONE)


def _add_verb(piece: Group, verb: Verb, rest: Sequence[Term | Verb]) -> Group | None:
    """Returns the new piece, if the verb starts one."""
    has_object = not all(isinstance(part, Term) and part.pronoun for part in rest)
    is_bare = all(term.subject for term in piece.terms)
    if verb.linked and piece.verbs == {"retreat"}:
        return None  # “Break off the attack.”
    if piece.verbs & _DECLINING and not piece.terms and not verb.senses & _DECLINING:
        # “Skip fortifying” does nothing, but “stop the attack with Cease Fire” does.
        if not any(isinstance(part, Term) and part.names for part in rest):
            piece.sort = Sort.REFUSAL
            piece.verbs = verb.senses
    elif not piece.verbs or (verb.linked and has_object) or (is_bare and not verb.light):
        # In “launch an attack” and “send 4 to attack Peru”, the later verb says what is done.
        piece.verbs = verb.senses
        piece.marks = piece.marks & ~Mark.WEAK_VERB | _verb_marks(verb)
        piece.marks |= Mark.HAS_SUBJECT if any("unit" in term.names for term in piece.terms) else Mark.NONE
    elif verb.linked or is_bare or (not has_object and Mark.LIGHT_VERB in piece.marks):
        piece.verbs |= verb.senses
    else:
        return Group("and", verb.senses, marks=_verb_marks(verb))
    return None


def _add_term(dialect: Dialect, piece: Group, term: Term, understood: frozenset[str]) -> Group | None:
    """Returns the new piece, if the term starts one."""
    last = piece.terms[-1] if piece.terms else None
    if last and last.is_place and term.is_place and last.cue == term.cue == "to":
        return _add_stop(dialect, piece, term, piece.verbs or understood)
    meanings = {piece.verbs, piece.verbs or understood}
    belongs = (
        last is None
        or bool(term.pronoun)
        or any(fits(dialect, verbs, [*piece.said, term]) for verbs in meanings)
    )
    if belongs or not fits(dialect, piece.verbs, piece.said):
        piece.terms.append(term)
        return None
    # “Siam 3 China 2” starts each order as it started the first.
    first = piece.terms[0]
    has_begun = last is not first and last is not None and last.is_place == first.is_place != term.is_place
    begun = [piece.terms.pop()] if has_begun else []
    is_adrift = not begun and _is_adrift(term, piece.terms)
    marks = Mark.RUN_ON | (Mark.ADRIFT if is_adrift else Mark.NONE)
    marks |= Mark.BARE_PLACE if term.is_place and not (term.cue or begun) else Mark.NONE
    return Group("and", terms=[*begun, term], marks=marks)


def _is_adrift(term: Term, before: Sequence[Term]) -> bool:
    """Whether a term that doesn't fit the order before it is no likely start of another."""
    if term.cue in ("with", "from"):
        # “…until India is down to 2” counts the defenders.
        is_in_limit = before[-1].cue in LIMITS and any(other.names == term.names for other in before)
        return is_in_limit or all(other.cue != term.cue for other in before)
    if term.cue == "for" and term.names and not term.is_place:
        return True  # “Sell 3 oil for 2 grain” is no second sale.
    if term.cue == "to" and term.is_place and before[-1].is_place:
        return True
    # Bare places in a row may be a route, pairs or a list.
    return len(before) > 1 and all(each.is_place and not each.cue for each in (*before[-2:], term))


def _add_stop(dialect: Dialect, piece: Group, term: Term, verbs: frozenset[str]) -> Group | None:
    """`A -> B -> C` is one move by way of B, or an attack on each in turn."""
    stop = piece.terms[-1]
    passing = [*piece.terms[:-1], replace(stop, cue="via"), term]
    chaining = [usage for usage in usages_for(dialect, verbs) if usage.kind.chains]
    if (verbs or not chaining) and fits(dialect, verbs, passing):
        piece.terms = passing
        return None
    if chaining and not verbs:
        piece.verbs = frozenset({min(chaining[0].verbs)})
    return Group("then", piece.verbs, [replace(stop, cue="from", note=()), term], marks=Mark.HOP)
