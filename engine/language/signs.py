"""The signs by which some words are known for an order or for talk."""

from collections.abc import Sequence
from itertools import pairwise

from engine.language import everyday
from engine.language.things import counts_something, has_things, is_number, is_party, is_piece, places_in
from engine.language.words import NOTHING, Kind, Word, has, significant

FIRST_PERSON = frozenset({"i", "ill", "im", "id", "ive", "we", "wed", "well"})
_FORMS_OF_BE = ("is", "are", "was", "were", "be", "been", "being", "has", "have", "had", "ive", "weve", "got")
_TELLING = (Kind.VERB, Kind.FLAG, Kind.PHASE, Kind.AMOUNT, Kind.NAME, Kind.NOUN)
_TELLING_WORDS = ("again", "successful", "stop", "both", "handover", "max")
_CONDITIONS = {"if", "provided", "providing", "assuming", "as long as", "so long as", "on condition"}
_WILLING = {"please", "shall", "ill", "id like", "would like", "are to", "is to"}


def is_statement(words: Sequence[Word]) -> bool:
    """Whether they say how things are: `Peru has 2`, `going first is overrated`.

    `The tanks are placed`, `3 are for Siam` and `my bid is 4` give orders.
    """
    said = significant(words)
    for at, word in enumerate(said):
        if not word.is_a(Kind.MOOD, "be"):
            continue
        before = said[:at]
        after = next(
            (other for other in said[at + 1 :] if other.value not in ("all", "both", "each")), NOTHING
        )
        is_auxiliary = (
            after.kind is Kind.VERB
            or after.is_a(Kind.MOOD, "be")
            or after.is_a(Kind.CUE, "to", "for", "leave")
            or (word.said == "be" and after.kind is Kind.UNKNOWN and after.said.endswith("ed"))
        )
        is_auxiliary = is_auxiliary and word.said in _FORMS_OF_BE and not acting_verbs(before)
        names_order = bool(before) and before[0].said in ("my", "our") and _names_deed(before[-1])
        if not (is_auxiliary or names_order):
            return True
    return False


def says_where_pieces_are(words: Sequence[Word]) -> bool:
    """`The 3 armies are in Peru` may be meant to put them there."""
    is_placed = any(
        verb.said in ("is", "are", "be") and cue.is_a(Kind.CUE, "in", "on", "at")
        for verb, cue in pairwise(significant(words))
    )
    return is_placed and counts_something(words) and not has(words, Kind.MOOD, "you")


def is_directive(words: Sequence[Word]) -> bool:
    """`I'd like…` and `…shall be…` say what is to happen, even where the rest reads as a statement."""
    is_willed = any(word.said in _WILLING or word.said.endswith(("like to", "want to")) for word in words)
    return is_willed and counts_something(words)


def _names_deed(word: Word) -> bool:
    return (
        word.kind in (Kind.VERB, Kind.PHASE)
        or word.is_a(Kind.GRAMMAR, "lose")
        or word.is_a(Kind.NOUN, "army")
    )


def is_lone_condition(words: Sequence[Word]) -> bool:
    """`if Blue agrees` has no consequence of its own, so it belongs to the line above or below."""
    has_consequence = any(word.said in (*FIRST_PERSON, "please", "you", "youll") for word in words[2:])
    return has(words[:1], Kind.MOOD) and words[0].said in _CONDITIONS and not has_consequence


def is_garbled(words: Sequence[Word]) -> bool:
    """`atack 3 nowhere`: a verb, if misspelt, and then a number. Or `-1000`."""
    first, second = [*words, NOTHING, NOTHING][:2]
    is_odd_number = first.kind is Kind.UNKNOWN and first.said.isdecimal() and second is NOTHING
    return is_odd_number or (first.kind is Kind.VERB and first.value != "light" and is_number(second))


def is_own_thought(words: Sequence[Word]) -> bool:
    """Whether a question or a wish is about what its writer should do now, and so may be a timid order."""
    is_elsewhere = has(words, Kind.MOOD, "you", "later", "request", "not") or has(words, Kind.JOINER, "so")
    return names_an_order(words) and not is_elsewhere and not any(map(is_party, words[:2]))


def is_title(words: Sequence[Word]) -> bool:
    """`Russia 1`, `Red, round 5`."""
    said = [word for word in significant(words) if word.kind not in (Kind.JOINER, Kind.BRACKET)]
    parties = [word for word in said if not word.names.keys().isdisjoint({"seat", "power", "stage"})]
    is_numbered = len(said) == 2 and is_number(said[1]) and said[0] in parties
    is_dated = len(said) < len(words) or not places_in(said)
    return is_numbered or (len(parties) == len(said) and is_dated)


def continues_route(words: Sequence[Word]) -> bool:
    """`…and Siberia in a row`, `…and the odd one to Peru`."""
    said = significant(words)
    return any(
        "place" in word.names
        and not word.guessed
        and (before is NOTHING or before.is_a(Kind.CUE, "to", "on"))
        for before, word in zip([NOTHING, *said], said, strict=False)
    )


def is_remark_in_passing(words: Sequence[Word]) -> bool:
    """`lucky dice`, `thanks for the 2 cards`."""
    things = [word for word in words if is_number(word) or is_piece(word)]
    is_chat = has(words, Kind.MOOD, "greeting", "why") or any(map(is_party, words))
    return is_chat or (bool(things) and all(word.is_a(Kind.NOUN, "dice", "time", "card") for word in things))


def acting_verbs(words: Sequence[Word]) -> list[Word]:
    """The verbs that are used as verbs, and not as in `that attack`."""
    said = significant(words)
    return [
        word
        for before, word in zip([NOTHING, *said], said, strict=False)
        if word.kind is Kind.VERB and not (before.is_a(Kind.GRAMMAR, "the", "a") or before.is_possessive)
    ]


def is_imperative(words: Sequence[Word]) -> bool:
    """Whether they start as an order does: with a verb, or with an amount or a route."""
    start = [
        word for word in significant(words) if not word.is_a(Kind.MOOD, "yes", "request", "may i", "greeting")
    ]
    first = start[0] if start else NOTHING
    is_route = ("place" in first.names or is_number(first)) and has(start[1:3], Kind.CUE, "to", "from", "on")
    return first.kind is Kind.VERB or is_route


def looks_like_order(words: Sequence[Word]) -> bool:
    """Whether words that can't all be read were probably meant as an order."""
    said = [word for word in significant(words) if not word.is_a(Kind.GRAMMAR, "the")]
    verbs = [verb for verb in acting_verbs(words) if not verb.guessed]
    places = [place for place in places_in(said) if not place.guessed or verbs]
    if places_in(said) and any(word.is_a(Kind.CUE, "to", "from") and not word.said for word in said):
        return True  # Nobody chats with arrows.
    numbers = any(map(is_number, said))
    pieces = any(map(is_piece, said))
    is_strong = any(verb.value != "light" for verb in verbs)
    if not verbs and said and said[0].kind is Kind.UNKNOWN and said[0].said in everyday.COMMON_WORDS:
        return len(places) > 1 or (numbers and bool(places or pieces))
    if not verbs and words and words[0].said in ("that", "those", "these"):
        return has(said, Kind.CUE, "to")
    if verbs and (places or (is_strong and (numbers or pieces))):
        return True
    if is_strong and is_imperative(words) and not verbs[0].said.endswith("ing"):
        return True
    has_object = len(said) > 1 and said[0].kind is Kind.UNKNOWN and (said[1] in places or is_piece(said[1]))
    return has_object or len(places) > 1 or (numbers and pieces) or (bool(places) and (numbers or pieces))


def is_strange_item(words: Sequence[Word], joiner: str) -> bool:
    """`…and a zeppelin`."""
    said = significant(words)
    is_introduced = bool(said) and (said[0].kind is Kind.AMOUNT or said[0].is_a(Kind.GRAMMAR, "a", "the"))
    is_name = len(said) == 1 and (joiner in ("+", "/") or (said[0].written.istitle() and joiner == "and"))
    is_counted = len(said) == 2 and is_number(said[1]) and not has(said, Kind.MOOD)
    return (
        is_name
        or is_counted
        or (is_introduced and len(said) <= 2 + (joiner == "and") and not has(said, Kind.MOOD))
    )


def is_remark(words: Sequence[Word], *, in_order: bool) -> bool:
    """Whether words that are all known still order nothing: `Egypt is next`, `thanks all`."""
    if not any(word.kind in _TELLING or word.value in _TELLING_WORDS for word in significant(words)):
        return True
    has_amount = any(map(is_number, words)) or has(words, Kind.AMOUNT, "min", "half")
    if has(words, Kind.MOOD, "greeting") and all(word.guessed for word in words if word.kind is Kind.VERB):
        has_direction = has(words, Kind.CUE, "to", "for", "on")
        return not (has_amount or len(places_in(words)) > (0 if has_direction else 1))
    # “The transport stays home” orders nothing.
    return (
        not in_order
        and has(words, Kind.GRAMMAR, "left")
        and not (has(words, Kind.AMOUNT) or has(words, Kind.VERB) or has(words, Kind.CUE))
    )


def strange_verb(words: Sequence[Word]) -> Word | None:
    """The one unknown word, if it stands where a verb would in what is otherwise an order."""
    said = [word for word in significant(words) if not word.is_a(Kind.MOOD, "be")]
    unknown = [at for at, word in enumerate(said) if word.kind is Kind.UNKNOWN]
    if len(unknown) != 1 or has(said, Kind.VERB) or has(said, Kind.MOOD):
        return None
    before, word, after = [NOTHING, *said, NOTHING][unknown[0] : unknown[0] + 3]
    is_object = after.kind is Kind.AMOUNT or after.is_a(Kind.GRAMMAR, "the", "a", "both")
    leads_object = before is NOTHING and (is_object or "place" in after.names)
    has_subject = is_piece(before) or "place" in before.names
    follows_subject = has_subject and (
        is_number(after) or after.is_a(Kind.CUE, "from", "to", "in", "on", "against")
    )
    stems = {
        word.said,
        word.said.removesuffix("s"),
        word.said.removesuffix("d"),
        word.said.removesuffix("ed"),
    }
    is_word = word.said.isalpha() and stems.isdisjoint(everyday.COMMON_WORDS)
    return word if is_word and (leads_object or follows_subject) and counts_something(said) else None


def names_an_order(words: Sequence[Word]) -> bool:
    has_verb = any(word.kind is Kind.VERB and not word.guessed for word in words)
    has_thing = any("place" in word.names or is_number(word) or is_piece(word) for word in words)
    return has_thing and (has_verb or is_imperative(words))


def is_unreal(words: Sequence[Word]) -> bool:
    """Whether what follows these words is a plan, a memory, denied or someone else's doing."""
    start = max((at for at, word in enumerate(words) if word.is_a(Kind.JOINER, "so")), default=0)
    last = max((at for at, word in enumerate(words) if word.kind is Kind.JOINER), default=0)
    is_denied = has(words[last:], Kind.MOOD, "not")
    is_unsure = has(words[start:], Kind.MOOD, "maybe", "later", "if", "you")
    return (is_denied or is_unsure) and not has(words, Kind.MOOD, "request")


def is_about_others(words: Sequence[Word]) -> bool:
    """Whether `you` or `he` comes before any verb, and not in a condition: `2 tanks unless he objects`."""
    if any(word.said == "unless" and has_things(words[:at]) for at, word in enumerate(words)):
        return False
    first = next((word for word in words if word.kind is Kind.VERB or word.is_a(Kind.MOOD, "you")), NOTHING)
    return first.kind is Kind.MOOD and not is_imperative(words)


def is_hearsay(words: Sequence[Word], *, has_antecedent: bool) -> bool:
    """`They attack Peru`, with no forces named before, and `Bob wants to…`, though Bob is nearly `bomb`."""
    first, second = [*words, NOTHING, NOTHING][:2]
    is_stranger = first.guessed and not first.names and second.said.startswith("wants")
    return is_stranger or (first.said == "they" and not has_antecedent)


def own_verb(words: Sequence[Word]) -> int | None:
    """Where `I attack` or `please attack` starts."""
    for at, word in enumerate(words):
        if word.said in (*FIRST_PERSON, "please") and has(significant(words[at : at + 6])[:1], Kind.VERB):
            return at
    return None


def starts_afresh(words: Sequence[Word]) -> bool:
    """Whether they say plainly what their writer does, whatever came before."""
    said = {word.said for word in words}
    return not said.isdisjoint({"now", "please", "just", "this turn"})
