"""Every word must be accounted for. One that no order uses, and isn't known to be idle, raises a question.

`leftovers` knows the talk that does change an order. This is the net under it, for what nobody foresaw.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from engine.language import everyday, lists, signs, things
from engine.language.leftovers import Bearing, Leftover, own_counts
from engine.language.stretches import Stretch, as_written, is_correction
from engine.language.words import NOTHING, Kind, Word, has, significant

_SOUND_LIKE_NUMBERS = frozenset({"for", "to", "too"})
_QUANTIFYING = frozenset({"spare", "extra", "other", "more", "any", "further", "additional", "same"})
_LIKENING = frozenset({"same", "likewise", "ditto"})
_DIVIDING = frozenset({"split", "divide", "share", "spread"})
_TALLYING = frozenset({"now", "total", "making", "gives", "income", "saved", "left over", "v", "vs"})
_BYGONE = frozenset({"was", "were", "had", "lost", "took", "did", "didnt", "cost me", "rolled", "failed"})
_OTHERS = frozenset({"he", "she", "hes", "shes", "your", "someone", "says"})
_OBLIGING = frozenset({"has to", "have to", "must", "should"})
_SEEKING = frozenset({"prospect", "research", "choose", "play"})
_WARES = frozenset({"unit", "good", "commander"})
_SPARING = ("leave", "leaving", "without")
_OBJECTS = frozenset({"me", "us", "that", "this", "the survivors"})
_PARTICLES = frozenset({"over", "off", "through"})
_WHOLE_BY_THEMSELVES = frozenset({"in", "max", "min", "save"})


class _Whole(NamedTuple):
    """What a sentence has, anywhere in it."""

    has_number: bool
    has_place: bool
    has_cards: bool

    @classmethod
    def of(cls, words: Sequence[Word]) -> "_Whole":
        has_cards = any("trade" in word.verbs or word.names.keys() == {"card"} for word in words)
        return cls(any(map(things.is_number, words)), bool(things.places_in(words)), has_cards)


def unexplained_in(stretches: Sequence[Stretch]) -> Iterator[Leftover]:
    sentence = _Whole.of([word for stretch in stretches for word in stretch.words])
    ordering = [at for at, stretch in enumerate(stretches) if not stretch.is_passed_over]
    for at, stretch in enumerate(stretches):
        is_after = not ordering or at > ordering[-1] or stretch.is_bracketed
        if stretch.is_bracketed and is_correction(stretch.words):
            yield Leftover(Bearing.ITEM, as_written(stretch.words))
        elif not stretch.is_passed_over:
            yield from (Leftover(Bearing.ITEM, as_written(odd)) for odd in _odd_words(stretch, sentence))
        elif (is_after or "wrong" in stretch.said) and _unsettles(stretch):
            yield Leftover(Bearing.DISOWNING, as_written(stretch.words))
        elif bearing := _bearing_of_talk(stretch):
            yield Leftover(bearing, as_written(stretch.words))
        elif ordering and lists.may_be_item(stretch):
            yield Leftover(Bearing.NAME, as_written(stretch.words))
        if ordering and at >= ordering[0] and _restrains(stretch):
            yield Leftover(Bearing.AMOUNT, as_written(stretch.words))


def framing_in(words: Sequence[Word]) -> Iterator[Leftover]:
    """`What would happen?` and `Don't do the following` make an example of the order beside them."""
    said = {part for word in words for part in (word.said, *word.said.split())}
    is_supposed = "what" in said and not said.isdisjoint({"would", "happens", "id"})
    is_forbidden = has(words, Kind.MOOD, "not") and "following" in said
    is_bare = all(word.kind in (Kind.MOOD, Kind.GRAMMAR) for word in words)
    is_dated = is_bare and has(words, Kind.MOOD, "later")
    if (is_supposed or is_forbidden or is_dated or "example" in said) and not things.has_things(words):
        yield Leftover(Bearing.ITEM, as_written(words))


def _restrains(stretch: Stretch) -> bool:
    """After an order in its sentence: `but go easy`, `and stay home`, `leaving a guard`."""
    if has(stretch.unused, Kind.CUE, *_SPARING):
        return True
    first, second = [*stretch.words, NOTHING][:2]
    is_contrary = first.said == "but" or (first.said == "and" and second.is_a(Kind.GRAMMAR, "left"))
    is_own = second.said not in signs.FIRST_PERSON and not _is_elsewhere(stretch)
    return is_contrary and is_own and stretch.is_passed_over and bool(stretch.unused[1:])


def _odd_words(stretch: Stretch, sentence: _Whole) -> Iterator[Sequence[Word]]:
    words = stretch.words
    yield from ([word] for word in stretch.unused if _is_strange(word, words))
    yield from ([cue] for cue in _idle_cues(words))
    yield from ([word] for word in _in_place_of_numbers(words, sentence))
    if _only_likens(stretch, sentence) or _multiplies(words, sentence) or _narrows_in_bracket(stretch):
        yield words
    if _only_supposes(words) or _divides_unevenly(words):
        yield words


def _is_strange(word: Word, stretch: Sequence[Word]) -> bool:
    """It is an adjective in `3 gleaming tanks`. In `drei tanks` or `the fast units` it says which."""
    if word.kind is not Kind.UNKNOWN or word.said in everyday.COLOURING:
        return False
    known = [other for other in significant(stretch) if other.kind is not Kind.UNKNOWN]
    before = next((other for other in reversed(known) if other.end <= word.start), NOTHING)
    after = next((other for other in known if other.start >= word.end), NOTHING)
    return not (_is_count(before) and _is_countable(after))


def _is_countable(word: Word) -> bool:
    return things.is_piece(word) or word.kind is Kind.NOUN


def _is_count(word: Word) -> bool:
    return things.is_number(word) or word.is_a(Kind.GRAMMAR, "a", "both")


def _idle_cues(words: Sequence[Word]) -> Iterator[Word]:
    """Those that lead to nothing: `with the usual`, or the `for` that a phone has made of `four`."""
    objects = _OBJECTS | {"each"} if any(map(things.is_number, words)) else _OBJECTS
    said = [
        word
        for word in words
        if word.said in objects or not (word.kind is Kind.FILLER or word.value in ("the", "a", "each"))
    ]
    for cue, after in pairwise([*said, NOTHING]):
        if cue.kind is not Kind.CUE or cue.value in _WHOLE_BY_THEMSELVES or cue.said in _PARTICLES:
            continue
        qualifies = after.is_a(Kind.CUE, "max", "min", "leaving", "until", "losing")
        qualifies = qualifies or after.said == "at least"
        is_sparing_a_deed = cue.value == "without" and after.kind is Kind.VERB
        if after is NOTHING or is_sparing_a_deed or (after.kind is Kind.CUE and not qualifies):
            yield cue


def _in_place_of_numbers(words: Sequence[Word], sentence: _Whole) -> Iterator[Word]:
    """`for tanks`, `too from Peru`, `the spare oil`."""
    if sentence.has_cards or has(words, Kind.AMOUNT) or any(word.verbs & _SEEKING for word in words):
        return
    for before, word, after in zip([NOTHING, *words], words, [*words[1:], NOTHING], strict=False):
        is_ware = after.kind is Kind.NOUN or not after.names.keys().isdisjoint(_WARES)
        is_counted = _is_count(before) or "place" in before.names
        is_the_rest = word.said == "other" and sentence.has_number
        if is_counted or is_the_rest:
            continue
        is_bare_two = word.said == "too" and before.kind is Kind.VERB and after.kind is Kind.CUE
        if is_bare_two or (is_ware and word.said in _SOUND_LIKE_NUMBERS | _QUANTIFYING):
            yield word


def _only_likens(stretch: Stretch, sentence: _Whole) -> bool:
    """`3 oil, and grain likewise`."""
    said = {word.said for word in stretch.words}
    is_likened = "same" in said or (sentence.has_number and not said.isdisjoint(_LIKENING))
    return is_likened and not any(map(_is_count, stretch.words))


def _only_supposes(words: Sequence[Word]) -> bool:
    """`I'd nuke Peru`, `I can nuke Peru`, `anyone nuke Peru`."""
    lead = [word.said for word in takewhile(lambda word: word.kind is not Kind.VERB, words)]
    return lead in (["id"], ["i", "can"]) or lead[:1] in (["anyone"], ["anybody"])


def _divides_unevenly(words: Sequence[Word]) -> bool:
    """`split the armies`, with no word of how."""
    is_divided = any(word.said in _DIVIDING for word in words)
    return is_divided and has(words, Kind.NOUN) and not (things.places_in(words) or has(words, Kind.AMOUNT))


def _multiplies(words: Sequence[Word], sentence: _Whole) -> bool:
    """`3 tanks, each with an infantry`."""
    is_each_with = any(
        each.is_a(Kind.GRAMMAR, "each") and cue.is_a(Kind.CUE, "with") for each, cue in pairwise(words)
    )
    return is_each_with and not sentence.has_place


def _narrows_in_bracket(stretch: Stretch) -> bool:
    """A bracket after a place may say what stands there, but not as `(half)` or `(tanks only)` do."""
    words = stretch.words
    if not stretch.is_bracketed or any(map(things.is_number, words)):
        return False
    if stretch.said == {"draft"}:
        return True
    is_share = words[0].kind is Kind.AMOUNT and words[0].value not in ("all", "min")
    return (
        is_share or words[0].is_a(Kind.JOINER, "+") or ("only" in stretch.said and things.has_things(words))
    )


def _bearing_of_talk(stretch: Stretch) -> Bearing | None:
    words = stretch.words
    if not (stretch.is_telling or _hints_at_amount(stretch)):
        return None
    if has(words, Kind.MOOD, "greeting", "threat", "instead") or _is_elsewhere(stretch):
        return None
    has_pieces = any(things.is_piece(word) and word.names and "card" not in word.names for word in words)
    has_number = _has_own_number(stretch)
    is_placed = bool(things.places_in(words)) or has(words, Kind.NOUN, "loan")
    is_item = has_pieces or (is_placed and (has_number or "the same" in as_written(words).casefold()))
    if is_item and not (_withholds(stretch) or has(words[:1], Kind.MOOD, "because", "why")):
        return Bearing.ITEM
    return Bearing.AMOUNT if is_item or has_number or _hints_at_amount(stretch) else None


def _withholds(stretch: Stretch) -> bool:
    words = stretch.words
    is_denied = has(words, Kind.MOOD, "not", "no") and "forget" not in stretch.said
    return is_denied or (has(words, Kind.GRAMMAR, "left") and not has(words, Kind.UNKNOWN))


def _hints_at_amount(stretch: Stretch) -> bool:
    """`so both have the same`, `only a little`, or a `leaving` that was cut short."""
    said = stretch.said
    is_little = not said.isdisjoint({"only", "move"}) and has(stretch.words, Kind.MOOD, "vague")
    is_cut_short = has(stretch.words[-1:], Kind.CUE, *_SPARING)
    return is_little or is_cut_short or {"both", "same"} <= said or _is_debit(stretch)


def _is_debit(stretch: Stretch) -> bool:
    """`(-5)` is a cost, or else the number that leave."""
    written = as_written(stretch.words)
    return stretch.is_bracketed and written.startswith("-") and written[1:].isdecimal()


def _unsettles(stretch: Stretch) -> bool:
    """`Well, maybe not`, `That is for next turn`, `(tentative)`: they can only be about the order before."""
    words = [word for word in significant(stretch.words) if word.kind is not Kind.JOINER]
    said = stretch.said
    if has(words, Kind.MOOD, "greeting", "you", "why", "if") or _is_debit(stretch):
        return False
    if {"changed", "mind"} <= said or {"other", "way"} <= said or {"wrong", "one"} <= said:
        return True
    if things.has_things(words):
        return has(words[:1], Kind.MOOD, "or") or stretch.words[-1].said == "better"
    if not said.isdisjoint(everyday.UNSETTLING):
        return True
    if has(words, Kind.MOOD, "not") and "do" in said and not said.isdisjoint({"this", "that", "it"}):
        return True
    if stretch.is_bracketed and [word.kind for word in words] == [Kind.UNKNOWN]:
        return words[0].said not in everyday.COLOURING
    is_bare = all(word.kind in (Kind.MOOD, Kind.GRAMMAR, Kind.CUE) for word in words)
    is_unreal = has(words, Kind.MOOD, "later", "maybe") or [word.said for word in words] in (
        ["not"],
        ["dont"],
    )
    return is_bare and is_unreal and said.isdisjoint({*signs.FIRST_PERSON, "hope", "back"})


def _is_elsewhere(stretch: Stretch) -> bool:
    """Whether it is about another player or another time. `You can add…` is said to the referee."""
    words = stretch.words
    said = stretch.said
    is_to_another = "you" in said and said.isdisjoint({"can", "may"})
    is_feeling = any(verb.kind is Kind.UNKNOWN and whom.said == "me" for verb, whom in pairwise(words))
    is_of_another = any("seat" in word.names for word in words) or not said.isdisjoint(_OTHERS)
    is_unreal = has(words, Kind.MOOD, "later", "if") or not said.isdisjoint(_BYGONE)
    return is_to_another or is_feeling or _counts_a_powers_forces(words) or is_of_another or is_unreal


def _counts_a_powers_forces(words: Sequence[Word]) -> bool:
    """`Europe has 5 armies`."""
    power, verb, count = [*significant(words), NOTHING, NOTHING, NOTHING][:3]
    return things.is_party(power) and verb.said == "has" and things.is_number(count)


def _has_own_number(stretch: Stretch) -> bool:
    """Not a new total, a price, a comparison, or the `one` of `a quick one`."""
    words = stretch.words
    is_sum = has(words, Kind.NOUN, "money", "energy") or not stretch.said.isdisjoint(_TALLYING)
    is_growth = has(words, Kind.CUE, "to", "against") and sum(map(things.is_number, words)) > 1
    is_bare = all(word.kind in (Kind.AMOUNT, Kind.FILLER, Kind.JOINER) for word in words)
    if is_sum or is_growth or (is_bare and stretch.is_bracketed):
        return False
    is_required = not stretch.said.isdisjoint(_OBLIGING | {"other"})
    counts = words if is_required else own_counts(words)
    return any(things.is_number(word) and word.said != "one" for word in counts)
