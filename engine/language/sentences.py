"""A line's words cut into sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.language.words import NOTHING, Kind, Word


class Sentence(NamedTuple):
    words: list[Word]
    stop: str
    """The mark that ends it, if any."""
    written: str
    ends_line: bool


def sentences_of(line: str, words: Sequence[Word]) -> Iterator[Sentence]:
    sentence: list[Word] = []
    for at, word in enumerate([*words, NOTHING]):
        if word.kind is not Kind.STOP:
            sentence.append(word)
        elif _gives_targets(sentence, word, words[at + 1 : at + 5]):
            sentence.append(replace(word, kind=Kind.JOINER, value=","))
        elif _gives_place(sentence, word, words[at + 1 :]):
            continue
        elif sentence and not _gives_count(sentence[-1], word, words[at + 1 : at + 4]):
            stop = str(word.value)
            written = line[sentence[0].start : word.end if stop == "?" else word.start or None].strip()
            yield Sentence(sentence, stop, written, ends_line=at >= len(words) - 1)
            sentence = []


def _gives_count(name: Word, stop: Word, following: Sequence[Word]) -> bool:
    """`Siam: 3, China: 2` is one sentence."""
    amount, after = [*(word for word in following if word.kind is not Kind.FILLER), NOTHING, NOTHING][:2]
    is_lone = after.kind in (Kind.STOP, Kind.JOINER, Kind.BRACKET) or after.is_a(Kind.GRAMMAR, "each")
    is_lone_amount = amount.kind is Kind.AMOUNT and is_lone
    return stop.value == ":" and name.kind is Kind.NAME and is_lone_amount


def _gives_place(sentence: Sequence[Word], stop: Word, following: Sequence[Word]) -> bool:
    """`3 infantry: Poland -> Ukraine`."""
    is_force = len(sentence) == 2 and sentence[0].kind is Kind.AMOUNT
    is_force = is_force and ("unit" in sentence[1].names or sentence[1].is_a(Kind.NOUN, "army"))
    is_route = bool(following) and all("place" in word.names or word.kind is Kind.CUE for word in following)
    return stop.value == ":" and is_force and is_route


def _gives_targets(sentence: Sequence[Word], stop: Word, following: Sequence[Word]) -> bool:
    """`Play Reinforcements: Peru, Brazil` is one sentence, though `Reinforcements:` alone is a heading."""
    has_card = any(word.names.keys() == {"card"} for word in sentence[-2:])
    is_heading = len(sentence) == 1 and " " not in sentence[0].said
    return stop.value == ":" and has_card and not is_heading and any(word.names for word in following)
