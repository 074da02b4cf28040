"""Words that decline something, take it back or narrow it."""

from collections.abc import Sequence
from itertools import dropwhile

from engine.language import everyday
from engine.language.signs import FIRST_PERSON, is_about_others
from engine.language.things import has_things, is_number, is_party, places_in
from engine.language.words import Kind, Word, has, significant

_BOUNDING = {"below", "under", "above", "over", "than", "past", "beyond"}
_CORRECTING = frozenset({"sorry", "actually", "oops", "whoops", "edit", "rather"})


def correction_in(words: Sequence[Word]) -> list[Word]:
    """What `No, Japan`, `actually 3` or `sorry, 10 infantry` puts in place of something said before."""
    said = [word.said for word in words[:2]]
    is_denial = said[:1] in (["no"], ["nope"]) and has(words[1:2], Kind.JOINER)
    start = 2 if said == ["make", "it"] else 1
    if not (is_denial or start == 2 or not _CORRECTING.isdisjoint(said[:1])):
        return []
    rest = significant(words[start:])
    if not {"wrong", "mistake", "typo"}.isdisjoint(word.said for word in rest) and said[0] != "no":
        return rest if len(rest) <= 2 else []
    is_bare = all(word.kind not in (Kind.VERB, Kind.MOOD, Kind.UNKNOWN, Kind.PHASE) for word in rest)
    return rest if is_bare and has_things(rest) else []


def interrupts_with_card(words: Sequence[Word]) -> bool:
    """`Hold on, I play Cease Fire` takes nothing back."""
    moods = [word for word in words if word.kind is Kind.MOOD]
    return (
        has(words[:1], Kind.MOOD, "wait")
        and len(moods) == 1
        and any(word.names.keys() == {"card"} for word in words)
    )


def rejects_a_list(words: Sequence[Word]) -> bool:
    """In `a tank instead of a fighter and a bomber`, the bomber may be wanted or not."""
    said = significant(words)
    at = next((at for at, word in enumerate(said) if at and word.is_a(Kind.MOOD, "instead")), len(said))
    rest = list(dropwhile(lambda word: word.kind is not Kind.JOINER, said[at:]))
    return has_things(rest) and not has(rest, Kind.VERB)


def turns_the_sense(word: Word) -> bool:
    """Whether what follows it is no guide to the order that was meant."""
    return word.is_a(Kind.MOOD, "if", "retract") or (
        word.kind is Kind.UNKNOWN and word.said in everyday.UNDOING
    )


def _senses(words: Sequence[Word]) -> frozenset[str]:
    return frozenset(verb for word in words for verb in word.verbs)


def declined(words: Sequence[Word]) -> list[Word]:
    """What `no card` or `no attacks this turn` does without."""
    said = [word for word in significant(words) if word.kind is not Kind.CUE]
    at = next((at for at, word in enumerate(said) if word.is_a(Kind.MOOD, "no")), None)
    if (
        at is None
        or has(said[:at], Kind.MOOD, "you", "maybe", "not")
        or has(said, Kind.MOOD, "later")
        or has(said[:at], Kind.NAME)
    ):
        return []
    named = [word for word in said[at + 1 : at + 3] if word.kind in (Kind.VERB, Kind.NOUN, Kind.PHASE)]
    named = named or [word for word in said[max(0, at - 1) : at] if word.kind in (Kind.VERB, Kind.PHASE)]
    is_general = all(map(is_party, places_in(said))) and not any(map(is_number, said))
    return named if is_general else []


def is_resolved(words: Sequence[Word]) -> bool:
    """`I won't` and `not intercepting` are decisions. `Don't` may be advice, and `can't` a complaint."""
    said = {word.said for word in words}
    is_complaint = not said.isdisjoint({"cant", "cannot", "couldnt", "didnt"}) or has(words, Kind.MOOD, "you")
    return not is_complaint and not said.isdisjoint({*FIRST_PERSON, "not", "wont"})


def is_contrast(words: Sequence[Word]) -> bool:
    """`…, not Brazil` only stresses the place that was named."""
    said = [word for word in significant(words) if word.kind is not Kind.CUE]
    return len(said) == 2 and said[0].said == "not" and "place" in said[1].names


def narrows(words: Sequence[Word]) -> bool:
    """Whether a negation after an order may be part of that order: `but not with everything`."""
    if is_about_others(words):
        return False
    verbs = _senses(words)
    if any(word.said in ("cant", "cannot", "couldnt", "didnt") for word in words):
        return False
    if any(map(is_number, words)) and any(word.said in _BOUNDING for word in words):
        return True
    is_own_order = bool(verbs) and (bool(places_in(words)) or verbs.isdisjoint({"move", "occupy", "play"}))
    has_terms = any(word.kind in (Kind.AMOUNT, Kind.NAME, Kind.NOUN) for word in words)
    return not is_own_order and (has_terms or not has(words, Kind.UNKNOWN))
