"""A sentence cut at its joiners, without the words that change no order: reasons, preambles and ornament."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from engine.language import everyday, signs, things
from engine.language.dictionary import is_english
from engine.language.words import NOTHING, Kind, Word, has, significant

_POINTS = {"north", "south", "east", "west", "northern", "southern", "eastern", "western", "central"}
_THINGS = (Kind.NAME, Kind.AMOUNT, Kind.NOUN)
_TALLYING = ("now", "total", "plus")
_MOST_STRANGE = 3
_SCENIC_CUES = ("for", "in", "on", "at", "by", "via")


def trimmed(sentence: Sequence[Word]) -> list[tuple[str, list[Word]]]:
    """Each stretch of words, after the joiner that leads to it."""
    words = [inner for word in sentence for inner in (_opened(word) if word.kind is Kind.BRACKET else [word])]
    stretches: list[tuple[str, list[Word]]] = [("", [])]
    for word in _in_context(words):
        if word.kind is not Kind.JOINER:
            stretches[-1][1].append(word)
        elif significant(stretches[-1][1]):
            stretches.append((str(word.value), []))
        elif word.value in ("then", "so", "and"):
            stretches[-1] = str(word.value), stretches[-1][1]
    cut = [
        (joiner, _without_preamble(_without_thanks(_without_reason(words)))) for joiner, words in stretches
    ]
    return [(joiner, words) for joiner, words in cut if significant(words)]


def _in_context(words: list[Word]) -> Iterator[Word]:
    """Settle the words whose force depends on where they stand."""
    opening = True
    subject = NOTHING
    for at, word in enumerate(words):
        if opening and _is_interjection(word, words[at + 1 : at + 2]):
            yield from [word, Word(Kind.JOINER, ",")]
            continue
        if word.said == "where" and at and signs.own_verb(words[at + 1 :]) == 0:
            # “…to Peru, where I build a station.”
            yield from [Word(Kind.JOINER, "and"), Word(Kind.GRAMMAR, "there")]
            continue
        if opening and word.kind is Kind.UNKNOWN and word.said in everyday.INTERJECTIONS:
            word = replace(word, kind=Kind.FILLER)
        elif word.said == "of" and _is_piece(subject) and things.places_in(words[at + 1 : at + 2]):
            word = replace(word, kind=Kind.CUE, value="in")
        elif word.is_a(Kind.MOOD, "after"):
            # “After placing, attack” is in the order of play, and “attack after placing” isn't.
            word = replace(word, kind=Kind.FILLER) if opening else replace(word, value="if")
        elif word.is_a(Kind.MOOD, "before"):
            word = _before(word, words[at + 1 :], opening=opening)
        elif word.is_a(Kind.MOOD, "should"):
            # “The tank should go” is an order, and “I should go” is a thought.
            is_piece = subject.kind in _THINGS or subject.is_a(Kind.GRAMMAR, "them", "it")
            is_piece = is_piece and subject.names.keys().isdisjoint({"seat", "power"})
            word = replace(word, kind=Kind.FILLER) if is_piece else replace(word, value="maybe")
        elif (
            word.is_a(Kind.MOOD, "be")
            and word.said == "have"
            and opening
            and subject.said not in signs.FIRST_PERSON
        ) or (word.said == "then" and _parts_subject_from_verb(words, at)):
            word = replace(word, kind=Kind.FILLER)
        elif word.said == "over to" and opening and things.are_players(words[at + 1 :]):
            word = replace(word, kind=Kind.GRAMMAR, value="handover")
        elif word.said in ("its", "their") and (
            _is_force(words[at + 1 : at + 3]) or has(words[at + 1 : at + 2], Kind.NOUN)
        ):
            word = replace(word, kind=Kind.GRAMMAR, value="the")
        elif word.said in ("its", "thats", "theyre") and not opening and has(words[:at], Kind.VERB):
            # “Attack India it's weak.”
            word = replace(word, value="because")
        elif (
            word.said in ("that", "this")
            and opening
            and has(significant(words[at + 1 : at + 3])[:1], Kind.VERB)
        ):
            # “That took 1 roll.”
            word = replace(word, kind=Kind.MOOD, value="be")
        elif word.said.startswith("which") and subject.said == "of":
            # “…, 3 of which stay” says something of the order's own forces.
            word = replace(word, kind=Kind.UNKNOWN)
        elif word.is_a(Kind.MOOD, "why") and at and word.said.startswith(("which", "who", "where")):
            word = replace(word, value="because")
        elif word.said == "but" and _spares_some(words, at):
            word = replace(word, kind=Kind.CUE, value="leaving")
        elif word.said == "one" and at and words[at - 1].kind is Kind.UNKNOWN:
            word = replace(word, kind=Kind.UNKNOWN)
        opening = word.kind is Kind.JOINER or (opening and word.kind is Kind.FILLER)
        subject = word
        yield word


def _is_interjection(word: Word, following: Sequence[Word]) -> bool:
    """`nah let them through`."""
    if has(following, Kind.MOOD, "no"):
        return False
    starts_clause = any("pass" in other.verbs or other.said in signs.FIRST_PERSON for other in following)
    return word.said in ("nah", "nope") or (word.said == "no" and starts_clause)


def _is_piece(word: Word) -> bool:
    return "unit" in word.names or word.is_a(Kind.NOUN, "army")


def _is_force(words: Sequence[Word]) -> bool:
    """`ten armies`, or just `armies`."""
    return has(words[has(words[:1], Kind.AMOUNT) :][:1], Kind.NOUN, "army")


def _before(word: Word, rest: list[Word], *, opening: bool) -> Word:
    """`Place before attacking` is in the order of play. `Before attacking Peru, place` is refused."""
    if not opening:
        return replace(word, kind=Kind.JOINER, value="then")
    clause = list(takewhile(lambda other: other.kind is not Kind.JOINER, rest))
    return replace(word, value="if" if things.places_in(clause) else "because")


def _spares_some(words: list[Word], at: int) -> bool:
    """`all my grain but one`."""
    amount, after = [*words[at + 1 : at + 3], NOTHING, NOTHING][:2]
    is_lone_amount = amount.kind is Kind.AMOUNT and after.kind in (Kind.STOP, Kind.JOINER)
    return is_lone_amount and has(words[max(0, at - 3) : at], Kind.AMOUNT, "all")


def _parts_subject_from_verb(words: list[Word], at: int) -> bool:
    """`Congo then attacks`."""
    is_subject = at > 0 and (at == 1 or words[at - 2].kind is Kind.JOINER)
    following = words[at + 1] if at + 1 < len(words) else NOTHING
    if following.kind is Kind.VERB and _awaits_verb(words[:at]):
        return True
    if not (is_subject and following.kind is Kind.VERB):
        return False
    if words[at - 1].kind is Kind.AMOUNT:
        return at == 1 and has(words[at:], Kind.CUE, "from")
    return words[at - 1].kind is Kind.NAME and following.said.split()[0].endswith("s")


def _awaits_verb(words: list[Word]) -> bool:
    """Whether they end as `Congo will` or `from Congo I` does."""
    clause = list(takewhile(lambda word: word.kind is not Kind.JOINER, reversed(words)))[::-1]
    if has(clause, Kind.VERB) or not things.places_in(clause):
        return False
    if any(word.said in signs.FIRST_PERSON for word in clause):
        return clause[0].is_a(Kind.CUE, "from") and clause[-1].kind is Kind.FILLER
    return clause[-1].said in ("will", "shall", "should", "must")


def _without_reason(words: list[Word]) -> list[Word]:
    """A reason runs from `because` to the next joiner, or to the `I` that starts the order."""
    starts = (at for at, word in enumerate(words) if word.is_a(Kind.MOOD, "because", "instead"))
    start = next(starts, len(words))
    if not significant(words[:start]) and (resumed := signs.own_verb(words[start + 2 :])) is not None:
        return words[start + 2 + resumed :]
    if has(significant(words)[:1], Kind.MOOD, "instead"):
        # “Instead of tanks buy infantry.”
        verbs = (at for at in range(start + 2, len(words)) if words[at].is_a(Kind.VERB, ""))
        return words[next(verbs, len(words)) :]
    return words[:start]


def _without_thanks(words: list[Word]) -> list[Word]:
    """`…and the joker thx`."""
    is_thanks = bool(words) and words[-1].said in everyday.THANKS
    is_thanks = is_thanks and any(
        word.kind in (*_THINGS, Kind.FLAG, Kind.VERB) and not word.guessed for word in words
    )
    return words[:-1] if is_thanks else words


def _without_preamble(words: list[Word]) -> list[Word]:
    """`In answer to this outrage I play…`."""
    if _opens_with_flourish(words):
        return words[next(at for at, word in enumerate(words) if word.kind is Kind.UNKNOWN) + 1 :]
    start = signs.own_verb(words) or 0
    preamble = significant(words[:start])
    is_idle = all(
        word.kind in (Kind.UNKNOWN, Kind.CUE, Kind.GRAMMAR) or word.is_a(Kind.MOOD, "be") or word.guessed
        for word in preamble
    )
    return (
        words[start:]
        if is_idle and not has(preamble, Kind.GRAMMAR, "successful") and has(preamble, Kind.UNKNOWN)
        else words
    )


def _opens_with_flourish(words: list[Word]) -> bool:
    """`At daybreak two tanks attack…`."""
    said = [word for word in significant(words) if not word.is_a(Kind.GRAMMAR, "the", "a")]
    cue, word, subject = [*said, NOTHING, NOTHING, NOTHING][:3]
    is_everyday = word.written.islower() and is_english(word.said) and word.said not in everyday.WEIGHTY
    is_lead = cue.is_a(Kind.CUE, "in", "at", "with", "by") and word.kind is Kind.UNKNOWN and is_everyday
    return (
        is_lead and subject.kind is Kind.AMOUNT and has(said, Kind.VERB) and len(things.places_in(said)) > 1
    )


def without_strange_words(words: list[Word]) -> list[Word]:
    """A strange word is passed over, unless it stands where a verb, a place or a piece would."""
    words = _without_scenery(words)
    strange = [at for at, word in enumerate(words) if word.kind is Kind.UNKNOWN]
    if not strange or not (things.has_things(words) and (has(words, Kind.VERB) or has(words, Kind.CUE))):
        return [word for word in words if not _is_adverb(word)]
    harmless = [
        at
        for at in strange
        if _is_adverb(words[at]) or (len(strange) <= _MOST_STRANGE and _is_ornament(words, at))
    ]
    return [word for at, word in enumerate(words) if at not in harmless]


def _without_scenery(words: list[Word]) -> list[Word]:
    """`across the Atlantic` and `for the glory of the empire` go whole, with the words that lead to them."""
    has_verb = has(words, Kind.VERB)
    is_order = things.has_things(words) if has_verb else things.counts_something(words)
    if not (is_order and has(words, Kind.UNKNOWN)) or significant(words)[0].kind is Kind.UNKNOWN:
        return words
    kept: list[Word] = []
    for at, word in enumerate(words):
        after = [*significant(words[at + 1 : at + 5]), NOTHING][0]
        lead = _lead(kept)
        is_addition = has(kept, Kind.VERB) if has_verb else has(lead, Kind.CUE, "for")
        if word.kind is not Kind.UNKNOWN or after.kind in _THINGS or not is_addition:
            kept.append(word)
        elif word.said in everyday.SCENERY or (things.places_in(words) and _is_aside(lead, word)):
            del kept[len(kept) - len(lead) :]
        else:
            kept.append(word)
    return kept


def _lead(words: list[Word]) -> list[Word]:
    """The `for the` that these words end with."""
    idle = takewhile(lambda word: word.kind is Kind.FILLER or word.value in ("the", "a"), reversed(words))
    start = len(words) - len(list(idle))
    return words[start - has(words[start - 1 : start], Kind.CUE) :]


def _is_aside(lead: list[Word], word: Word) -> bool:
    """With `the` and no capital it is no name, and after `for` or `in` it is no force."""
    return has(lead, Kind.CUE, *_SCENIC_CUES) and has(lead, Kind.GRAMMAR) and word.written.islower()


def _is_adverb(word: Word) -> bool:
    is_light = word.said not in everyday.WEIGHTY and not word.written.istitle()
    return word.kind is Kind.UNKNOWN and word.said.endswith("ly") and is_light


def _is_ornament(words: list[Word], at: int) -> bool:
    word = words[at]
    known_before = [other for other in significant(words[:at]) if other.kind is not Kind.UNKNOWN]
    known_after = [other for other in significant(words[at + 1 :]) if other.kind is not Kind.UNKNOWN]
    before = [NOTHING, *known_before][-1]
    after = [*known_after, NOTHING][0]
    if not word.said.isalpha() or before is NOTHING or word.said in everyday.WEIGHTY:
        return False
    is_introduced = before.kind is Kind.AMOUNT or before.is_a(Kind.GRAMMAR, "the", "a")
    if "place" in after.names:
        return word.said not in _POINTS and before.kind is not Kind.AMOUNT and has(known_before, Kind.VERB)
    if after.kind is Kind.VERB and is_introduced:
        # “A daring attack” has an adjective, and “the Junta attacks” a subject.
        is_noun = after is words[at + 1] and not after.said.endswith(("s", "ed"))
        return is_noun and not word.written.istitle()
    if after.kind in (Kind.NAME, Kind.NOUN):
        return is_introduced or has(known_before, Kind.VERB)
    if word.said in _POINTS:
        return after.is_a(Kind.CUE, "to")
    # Before the verb, it may be what the sentence is really about: “remind me to attack”.
    is_in_gap = (
        is_introduced or before.kind is Kind.VERB or (before.kind is Kind.CUE and before.value != "for")
    )
    return (
        bool(signs.acting_verbs(known_before))
        and (is_english(word.said) or word.said in everyday.INTERJECTIONS | everyday.SCENERY)
        and not is_in_gap
        and not word.written.istitle()
        and not known_after
    )


def _opened(bracket: Word) -> Iterator[Word]:
    """What is in brackets is a remark, unless it is worded as part of the order or as a doubt about it."""
    inner = [word for word in bracket.inner if word.kind is not Kind.STOP]
    said = significant(inner)
    is_only_a_time = (
        len(said) == 1 and has(said, Kind.MOOD, "later") and said[0].said not in ("already", "always")
    )
    if is_only_a_time or has(said[:1], Kind.MOOD, "if", "or", "maybe", "retract"):
        yield from inner
    elif has(said[:1], Kind.UNKNOWN) and has(said[1:2], Kind.CUE, "at", "until") and has(said, Kind.AMOUNT):
        yield from [Word(Kind.JOINER, ","), *inner]  # It may be a limit.
    if not said or has(said, Kind.UNKNOWN) or has(said, Kind.MOOD) or inner[0].said in _TALLYING:
        return
    if said[0].is_a(Kind.CUE, "against") and not things.places_in(said):
        return
    if [(word.kind, word.value) for word in said] == [(Kind.VERB, "")]:
        yield from [Word(Kind.CUE, "by"), *said]
    elif _is_crossing(said):
        yield from [Word(Kind.CUE, "via"), said[-1]]
    elif said[0].kind in (Kind.CUE, Kind.FLAG) or has(said, Kind.CUE, "from", "via"):
        yield from (word for word in inner if word.kind is not Kind.VERB)
    elif all(word.kind in (*_THINGS, Kind.JOINER) for word in said):
        yield replace(bracket, inner=tuple(said))
    elif [word.kind for word in said] == [Kind.AMOUNT, Kind.CUE] and said[1].said == "in":
        yield from [Word(Kind.CUE, "advancing"), said[0]]
    elif said[0].is_a(Kind.GRAMMAR, "successful") or (_has_firm_verb(said) and has(said, Kind.AMOUNT)):
        yield from [Word(Kind.JOINER, ","), *inner]


def _has_firm_verb(words: list[Word]) -> bool:
    return any(word.is_a(Kind.VERB, "") for word in words[:1]) or any(
        "occupy" in word.verbs for word in words
    )


def _is_crossing(words: list[Word]) -> bool:
    """`(1 transport from z51 to z49)` says how troops get there, and is no move of its own."""
    units = {name for word in words for name in word.names.get("unit", ())}
    return units == {"transport"} and has(words[-2:-1], Kind.CUE, "to") and "place" in words[-1].names
