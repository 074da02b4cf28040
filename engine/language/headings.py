"""Headings, which give their meaning to the lines below them: `Attacks:`, `NCM`, `Ukraine:`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from rapidfuzz.distance import OSA

from engine.core.dialect import Dialect, Phase
from engine.language import english
from engine.language.dictionary import is_english
from engine.language.gathering import terms_of
from engine.language.groups import Group
from engine.language.patterns import Phrase, phrases_of
from engine.language.terms import TOPIC, Term, Verb
from engine.language.words import Kind, Word, has, significant

_SHORTEST_SLIP = 5
_STEPS = ("phase", "step", "stage", "phases", "steps", "stages")
_TRIMMINGS = frozenset({*_STEPS, "my", "me", "the", "for", "orders", "this", "turn", "and", "are", "is"})


def phase_titled(dialect: Dialect, words: Sequence[Word], after: Phase | None = None) -> Phase | None:
    """The phase that is all that these words name: `Combat Move - Germans`, `1. Reinforcements (5)`.

    Of two that share a title, it is the first to come `after` this one.
    """
    bracketed = [inner for word in words for inner in word.inner]
    titles = _titles(dialect)
    title = _title(words) or _title(bracketed)
    phases = titles.get(title) or titles.get(_respelt(title, titles), [])
    later = dialect.phases_after(after) if after else ()
    return next((phase for phase in phases if phase in later), phases[0] if phases else None)


def is_report(words: Sequence[Word]) -> bool:
    return _title(words) in phrases_of(english.REPORTS)


def is_note(words: Sequence[Word]) -> bool:
    return _title(words) in phrases_of(english.NOTES)


def is_sum(words: Sequence[Word]) -> bool:
    return _title(words) in phrases_of(english.SUMS)


def is_chat(words: Sequence[Word]) -> bool:
    return _title(words) in phrases_of(english.CHAT)


def is_tally(words: Sequence[Word]) -> bool:
    """`Income 3 + 5 (Europe) = 8`."""
    is_counted = len(words) > 1 and isinstance(words[1].value, int)
    return is_counted and is_report(words[:1]) and not (has(words, Kind.VERB) or has(words, Kind.CUE))


def heading_of(dialect: Dialect, words: Sequence[Word], after: Phase | None) -> Group | None:
    """What the words before a colon say about those after it, or None if they are a sentence of their own."""
    if phase := phase_titled(dialect, words, after):
        return Group(phase=phase)
    said = significant(words)
    if not _title(words) and any(step in word.said for word in words for step in _STEPS):
        return Group()
    has_mood = any(word.kind is Kind.MOOD and word.value not in ("be", "greeting") for word in said)
    if has_mood or has(said, Kind.UNKNOWN) or has(said, Kind.JOINER, "and"):
        return None
    parts = terms_of([word for word in said if word.kind is not Kind.JOINER])
    verbs = [part.senses for part in parts if isinstance(part, Verb)]
    terms = [part for part in parts if isinstance(part, Term) and (part.names or part.each)]
    if len(verbs) > 1 or any(
        term.names and term.names.keys().isdisjoint({"place", "seat", "power", "way"}) for term in terms
    ):
        return None
    named = next((dialect.phase_named(str(word.value)) for word in said if word.kind is Kind.PHASE), None)
    return (
        Group(verbs=verbs[0], terms=terms, phase=named) if verbs else Group(terms=_topic(terms), phase=named)
    )


def _respelt(title: Phrase, titles: Iterable[Phrase]) -> Phrase:
    """`Purchaes:`."""
    if len(title) != 1 or len(title[0]) < _SHORTEST_SLIP or is_english(title[0]):
        return title
    return next((each for each in titles if len(each) == 1 and OSA.distance(each[0], title[0]) == 1), title)


def _topic(terms: list[Term]) -> list[Term]:
    if len(terms) != 1:
        return terms
    if terms[0].cue == "for" and "power" in terms[0].names:
        return []
    return terms if terms[0].cue or terms[0].each else [replace(terms[0], cue=TOPIC, note=())]


def _title(words: Sequence[Word]) -> Phrase:
    is_party = [not word.names.keys().isdisjoint({"seat", "power"}) for word in words]
    said = {
        word.start: word.said
        for word, party in zip(words, is_party, strict=True)
        if word.kind not in (Kind.BRACKET, Kind.STOP) and not party
    }
    parts = " ".join(said.values()).split()
    return tuple(part for part in parts if part not in _TRIMMINGS and not any(map(str.isdecimal, part)))


@cache
def _titles(dialect: Dialect) -> dict[Phrase, list[Phase]]:
    titles: dict[Phrase, list[Phase]] = {}
    for phase in dialect.phases:
        for phrase in phrases_of(f"{phase.name}|{phase.headings}|{phase.inline}"):
            titles.setdefault(tuple(word for word in phrase if word not in _TRIMMINGS), []).append(phase)
    return titles
