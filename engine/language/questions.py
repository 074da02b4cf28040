"""Telling a question from a polite request, which is an order."""

from collections.abc import Sequence

from engine.language.things import has_things
from engine.language.words import NOTHING, Kind, Word, has, significant

_AUXILIARIES = {
    "can",
    "could",
    "should",
    "shall",
    "may",
    "do",
    "does",
    "did",
    "will",
    "would",
    "is",
    "are",
    "am",
}
_AUXILIARIES |= {"must", "was", "were", "has", "cant", "dont", "shouldnt", "isnt"}
_NEVER_ELLIPTIC = {"is", "isnt", "was", "does", "did", "has"}
"""They don't follow an `I` that is left out, so `is tech any good` asks, though `tech` is a verb."""
_SUBJECTS = {"i", "we", "you", "u", "he", "she", "it", "they", "that", "this", "there", "my", "anyone"}
_FOR_ANYONE = {
    "attack",
    "move",
    "nuke",
    "raid",
    "intercept",
    "play",
    "sell",
    "offer",
    "trade",
    "pass",
    "retreat",
}
_OPENERS = {"so", "hey", "ok", "hmm", "and", "but", "also", ""}


def is_question(words: Sequence[Word], stop: str) -> bool:
    """With or without its mark. `Would you please…?` is a request."""
    if is_request(words, stop):
        return False
    first, second = [*(word for word in words if word.said not in _OPENERS), NOTHING, NOTHING][:2]
    if stop != "?" and [word.said for word in words[:2]] in (["so", "does"], ["so", "do"]):
        return has(words, Kind.VERB)  # “So does the bomber” asks nothing.
    is_asking = stop == "?" or has(words, Kind.MOOD, "may i")
    return is_asking or first.is_a(Kind.MOOD, "why") or _is_inverted(first, second)


def is_request(words: Sequence[Word], stop: str) -> bool:
    said = " ".join(word.said for word in words).split()
    is_polite = not {"please", "kindly", "kind", "pls", "plz"}.isdisjoint(said)
    if has(words, Kind.MOOD, "request"):
        return is_polite or _asks_of_referee(words)
    is_asking = has(words, Kind.MOOD, "may i") and not has(words, Kind.MOOD, "why")
    is_polite = is_polite or _asks_for_things(words)
    return is_asking and is_polite and {"know", "ask", "check"}.isdisjoint(said)


def _asks_for_things(words: Sequence[Word]) -> bool:
    """`Can I have 5 infantry?` is how one orders in a shop."""
    first, second, *rest = [*significant(words), NOTHING, NOTHING]
    is_having = first.said.endswith(" have") or second.said == "get"
    is_plain = not any(word.kind in (Kind.VERB, Kind.MOOD, Kind.UNKNOWN) for word in rest)
    is_doubting = any(word.said in ("still", "even", "more", "only", "really", "actually") for word in words)
    return (
        is_having and is_plain and not is_doubting and has([second, *rest], Kind.AMOUNT) and has_things(words)
    )


def _asks_of_referee(words: Sequence[Word]) -> bool:
    """Another player could attack or move for the writer, but couldn't place or buy."""
    _, verb = [*significant(words), NOTHING, NOTHING][:2]
    if not verb.verbs or has(words, Kind.MOOD, "you", "why", "or", "if", "later") or not has_things(words):
        return False
    is_favour = "place" in verb.verbs and any(word.said == "for me" for word in words)
    return is_favour or any(word.said == "my" for word in words) or verb.verbs.isdisjoint(_FOR_ANYONE)


def _is_inverted(first: Word, second: Word) -> bool:
    """`can I` and `is 3` start questions. `will attack`, `do 2 on Peru` and `have 3 go` don't."""
    if first.said in ("do", "have", "am", "dont", "cant", "must"):
        return second.said in _SUBJECTS and (first.said, second.said) not in (("do", "it"), ("have", "my"))
    if first.said in _NEVER_ELLIPTIC:
        return True
    if first.said == "worth":
        return second.kind is Kind.VERB
    is_participle = any(part.endswith("ing") for part in second.said.split()[:1])
    is_plain_verb = second.kind is Kind.VERB and is_participle == (first.said == "are")
    is_elliptic = (
        is_plain_verb or second.is_a(Kind.MOOD, "not", "be") or second.said in ("also", "now", "just")
    )
    return first.said in _AUXILIARIES and not is_elliptic
