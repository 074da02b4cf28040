"""Names as people type them: any case, other names, and abbreviations that fit only one."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from engine.core.refusal import Refusal
from engine.core.words import excerpt, listed

_NEAR_ENOUGH = 55
_WORD = re.compile(r"[^\W_]+")

_Spelling = tuple[tuple[str, ...], str]
"""Some words, and the name that they stand for."""


class Lookup(NamedTuple):
    """The names that a text could mean, best first. It is `sure` if the text stands for the first alone."""

    names: tuple[str, ...]
    sure: bool
    doubt: float


def words_of(text: str) -> tuple[str, ...]:
    plain = text.casefold()
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    return tuple(_WORD.findall(plain.replace("'", "").replace("’", "")))


class Lexicon:
    """The names of one kind of thing, such as territories."""

    def __init__(
        self, noun: str, names: Iterable[str], other_names: Mapping[str, Iterable[str]] | None = None
    ) -> None:
        self.noun = noun
        self.names = tuple(names)
        self.other_names = {name: tuple(others) for name, others in (other_names or {}).items()}
        spellings = [(name, name) for name in self.names]
        spellings += [(other, name) for name, others in self.other_names.items() for other in others]
        self._spellings = [(words, name) for text, name in spellings if (words := words_of(text))]
        # Reversed, so that a true name wins over another thing's nickname.
        self._exact = {self.key(words): name for words, name in reversed(self._spellings)}
        self.look_up = lru_cache(maxsize=512)(self._look_up)
        self.surely = lru_cache(maxsize=512)(self._surely)
        self.complaint = lru_cache(maxsize=512)(self._complaint)

    def __or__(self, other: "Lexicon") -> "Lexicon":
        names = self.names + other.names
        return type(self)(f"{self.noun} or {other.noun}", names, self.other_names | other.other_names)

    def key(self, words: tuple[str, ...]) -> str:
        """Spaces don't matter in a name."""
        return "".join(words)

    def resolve(self, text: str) -> str:
        """The one name that `text` stands for."""
        found = self.look_up(text)
        if not found.sure:
            raise Refusal(self.complaint(text))
        return found.names[0]

    def _complaint(self, text: str) -> str:
        names = self.look_up(text).names
        if self.abbreviated(words_of(text)):
            return f"“{excerpt(text)}” could be {listed(names, 'or')}."
        guess = f" Did you mean {listed(names, 'or')}?" if names else ""
        return f"There is no {self.noun} called “{excerpt(text)}”.{guess}"

    def _surely(self, text: str) -> Lookup | None:
        """Like `look_up`, without the cost of a guess where the text stands for no one name."""
        words = words_of(text)
        if name := self.exactly(self.key(words)):
            return Lookup((name,), True, 0)
        fitting = self.abbreviated(words)
        return Lookup(fitting, True, 1) if len(fitting) == 1 else None

    def _look_up(self, text: str) -> Lookup:
        if sure := self.surely(text):
            return sure
        words = words_of(text)
        if fitting := self.abbreviated(words):
            return Lookup(fitting, False, 10)
        key = "".join(words)
        scores = sorted(((fuzz.ratio(key, known), name) for known, name in self._exact.items()), reverse=True)
        best = scores[0][0] if scores else 0
        near = dict.fromkeys(name for score, name in scores if score >= max(_NEAR_ENOUGH, best - 10))
        return Lookup(tuple(near)[:3], False, 10 + (100 - best) / 2)

    def exactly(self, key: str) -> str | None:
        """The name that this word is, or is the plural of, in lower case."""
        return self._exact.get(key) or self._exact.get(key.removesuffix("s"))

    def abbreviated(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        """The names that these words begin."""
        key = "".join(typed)
        if len(key) < 2:
            return ()

        def starts(words: tuple[str, ...]) -> bool:
            by_word = len(typed) <= len(words) and all(map(str.startswith, words, typed))
            return by_word or "".join(words).startswith(key)

        from_the_start = [
            name
            for words, name in self._by_start.get(key[:2], ())
            if starts(words) or key == "".join(w[0] for w in words)
        ]
        from_within = (name for words, name in self._endings_by_start.get(key[:2], ()) if starts(words))
        return tuple(dict.fromkeys(from_the_start or from_within))

    @cached_property
    def _by_start(self) -> dict[str, list[_Spelling]]:
        return _by_two_letters(self._spellings)

    @cached_property
    def _endings_by_start(self) -> dict[str, list[_Spelling]]:
        """Not of other names: Siam is also Southeast Asia, but “Asia” doesn't mean Siam."""
        true = ((words_of(name), name) for name in self.names)
        return _by_two_letters((words[at:], name) for words, name in true for at in range(1, len(words)))


def _by_two_letters(spellings: Iterable[_Spelling]) -> dict[str, list[_Spelling]]:
    """Each under the two ways in which its abbreviations can start: its first letters, and its initials."""
    index: dict[str, list[_Spelling]] = {}
    for words, name in spellings:
        for start in {"".join(words)[:2], "".join(word[0] for word in words[:2])}:
            index.setdefault(start, []).append((words, name))
    return index


class Vocabulary(dict[str, Lexicon]):
    """A game's lexicons by key. The key `territory|seat` gives the two joined."""

    def __missing__(self, key: str) -> Lexicon:
        first, bar, rest = key.partition("|")
        if not bar:
            raise KeyError(key)
        self[key] = self[first] | self[rest]
        return self[key]
