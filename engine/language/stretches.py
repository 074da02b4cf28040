"""A sentence cut into stretches, each with what its orders have made of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.language.sifting import Fragment
from engine.language.words import Kind, Word, has, significant

_TELLING = (Kind.AMOUNT, Kind.NAME, Kind.NOUN, Kind.FLAG, Kind.VERB)


class Stretch(NamedTuple):
    """It starts at a joiner or a reason. A bracket has its own."""

    words: list[Word]
    unused: list[Word]
    """Those that are in no order."""
    is_bracketed: bool
    is_telling: bool
    """Whether it has any word that an order could be made of."""
    is_passed_over: bool
    """Whether no such word is in an order."""

    @property
    def said(self) -> set[str]:
        """Its phrases, and their single words."""
        return {part for word in self.words for part in (word.said, *word.said.split())}


def stretches_of(sentence: Sequence[Word], kept: Sequence[Fragment]) -> list[Stretch]:
    used = {_identity(inner) for each in kept for word in each.words for inner in word.inner or [word]}
    found = []
    for words, is_bracketed in _cut(sentence, is_bracketed=False):
        unused = [word for word in words if _identity(word) not in used]
        telling = _count_telling(words)
        found.append(Stretch(words, unused, is_bracketed, telling > 0, telling == _count_telling(unused)))
    return [stretch for stretch in found if stretch.words]


def as_written(words: Sequence[Word]) -> str:
    """The words that stand for one phrase share its place in the line."""
    phrases = {word.start: word.written for word in words if word.kind not in (Kind.JOINER, Kind.STOP)}
    return " ".join(filter(None, phrases.values()))


def is_correction(bracketed: Sequence[Word]) -> bool:
    """`(sorry, Japan)`."""
    is_apology = [word.said for word in bracketed[:1]] == ["sorry"]
    return is_apology and any("place" in word.names or isinstance(word.value, int) for word in bracketed[1:3])


def _count_telling(words: Sequence[Word]) -> int:
    return sum(word.kind in _TELLING for word in words)


def _identity(word: Word) -> tuple[int, int, str]:
    return word.start, word.end, word.written


def _greets_by_name(words: Sequence[Word]) -> bool:
    """`sorry, Pierre`."""
    said = [word for word in words if word.kind is not Kind.JOINER]
    is_named = [word.kind for word in said[1:]] == [Kind.UNKNOWN] and said[1].written.istitle()
    return is_named and said[0].is_a(Kind.MOOD, "greeting")


def _cut(words: Sequence[Word], *, is_bracketed: bool) -> Iterator[tuple[list[Word], bool]]:
    stretch: list[Word] = []
    for word in words:
        if word.kind is Kind.BRACKET:
            lists_defenders = has(word.inner[:1], Kind.CUE, "against")
            if is_correction(word.inner):
                yield list(word.inner), True
            elif not (lists_defenders or _greets_by_name(word.inner)):
                yield from _cut(word.inner, is_bracketed=True)
            continue
        starts_reason = word.is_a(Kind.MOOD, "because", "why", "instead") and bool(significant(stretch))
        if word.kind in (Kind.JOINER, Kind.STOP) or starts_reason:
            yield stretch, is_bracketed
            stretch = []
        stretch.append(word)
    yield stretch, is_bracketed
