"""The many ways to say that a turn is over, known by their words in any order."""

from collections.abc import Sequence
from dataclasses import replace

from engine.language import things
from engine.language.words import Kind, Word, has

_CLOSING = """
    end ends ended finish finishes finished conclude concludes concluded conclusion complete completes
    completed close closes closed over done terminate terminates terminated stop stops
"""
_IDLE = """
    my the this that thats it its i ill im we our is am are be been has have will shall should can may must
    you please kindly now then here there so thus thereby hereby herewith therewith with which of to at an a
    for consider considered declare regard as mark treat call bring brings brought draw draws come comes let
    like would want wish think guess believe quite officially ok okay well just also therefore me turn marks
    thank thanks
"""
_WHOLE = frozenset({"all", "whole", "everything", "it"})
_CLOSING_WORDS = frozenset(_CLOSING.split())
_PLAIN_WORDS = frozenset(_IDLE.split()) | _CLOSING_WORDS | _WHOLE
_UNREAL = ("not", "no", "later", "if", "why", "after", "before", "wait", "retract", "because", "threat")


def with_plain_ending(words: list[Word]) -> list[Word]:
    """A sentence's last words become `end` if they say so, and `over to you` if they only may."""
    start = max((at + 1 for at, word in enumerate(words) if word.kind is Kind.JOINER), default=0)
    last = words[start:]
    said = " ".join({word.start: word.said for word in last}.values()).split()
    if not said or "your" in said or has(last, Kind.MOOD, *_UNREAL) or _is_plain_already(last):
        return words
    written = " ".join(said)
    ending = replace(last[0], value="", written=written, names={}, guessed=False, inner=(), end=last[-1].end)
    if set(said) - {"i", "ill"} == {"pass"} and things.counts_something(words[:start]):
        return [*words[:start], replace(ending, kind=Kind.VERB, verbs=frozenset({"end", "pass"}))]
    if "complete turn" in written:
        return words
    if _surely_ends(said):
        return [*words[:start], replace(ending, kind=Kind.VERB, verbs=frozenset({"end"}))]
    if _may_end(said) and not things.has_things(last):
        return [*words[:start], replace(ending, kind=Kind.GRAMMAR, value="handover", verbs=frozenset())]
    return words


def _is_plain_already(words: Sequence[Word]) -> bool:
    is_obscured = has(words, Kind.UNKNOWN) or has(words, Kind.MOOD, "be", "maybe", "should", "you")
    return (any("end" in word.verbs for word in words) and not is_obscured) or has(words, Kind.PHASE)


def _surely_ends(said: Sequence[str]) -> bool:
    is_all_there_is = said[0] in ("that", "thats") and not _WHOLE.isdisjoint(said)
    is_closed = is_all_there_is or not _CLOSING_WORDS.isdisjoint(said)
    return "turn" in said and is_closed and _PLAIN_WORDS.issuperset(said)


def _may_end(said: Sequence[str]) -> bool:
    text = " ".join(said)
    is_closed = "my turn" in text and not _CLOSING_WORDS.isdisjoint(said)
    return is_closed or "next player" in text
