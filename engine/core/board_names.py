"""The names on any board but the regular one. They may hold digits or marks, or be English words."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from engine.core.lexicon import Lexicon, words_of

_RUN = re.compile(r"\d+|[^\W\d_]+|&")
_DIGITS = re.compile(r"\d+")
_BETWEEN_DIGITS = re.compile(r"(?<!\d) | (?!\d)")
_HASH_AND_NUMBER = re.compile(r"#(\d+)\b")
_JOINERS = {"and": "&", "&": "and"}
_SMALL_WORDS = frozenset({"and", "of", "the", "de", "la"})
_QUOTES = ('""', "“”", "„“", "«»")


class Mention(NamedTuple):
    """Where a line spells a name out."""

    start: int
    end: int
    name: str
    is_quoted: bool


class BoardNames(Lexicon):
    def key(self, words: tuple[str, ...]) -> str:
        """`Zone 4 7` isn't Zone 47."""
        return _BETWEEN_DIGITS.sub("", " ".join(words))

    def abbreviated(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        """A number is never cut short, and never stands for a name that only holds it."""
        if "".join(typed).isdecimal():
            return ()
        numbers = set(_DIGITS.findall(" ".join(typed)))
        fitting = super().abbreviated(typed) or self._but_for_small_words(typed)
        return tuple(name for name in fitting if numbers <= set(_DIGITS.findall(name)))

    def _but_for_small_words(self, typed: tuple[str, ...]) -> Iterator[str]:
        """`rep congo` is Rep. of the Congo, and `tyne & wear` is Tyne And Wear."""
        for name, words in self._without_small_words.items():
            if 1 < len(typed) == len(words) and all(map(str.startswith, words, typed)):
                yield name

    @cached_property
    def _without_small_words(self) -> dict[str, list[str]]:
        spelt = ((name, words_of(name)) for name in self.names)
        return {
            name: [word for word in words if word not in _SMALL_WORDS]
            for name, words in spelt
            if not _SMALL_WORDS.isdisjoint(words)
        }

    def without_hashes(self, line: str) -> str:
        """`#17` is the territory with that number, and starts no comment."""

        def named(found: re.Match[str]) -> str:
            return f"“{name}”" if (name := self.exactly(found[1])) else found[0]

        return _HASH_AND_NUMBER.sub(named, line)

    def mentions(self, line: str) -> Iterator[Mention]:
        """The true names in a line, in any case, and the longest where several start together."""
        runs = list(_RUN.finditer(line))
        folded = _folded(runs)
        at = 0
        while at < len(runs):
            for end in range(min(len(runs), at + self._most_runs), at, -1):
                name = self._by_runs.get(folded[at:end])
                if name and (mention := _mention(line, runs[at:end], name)):
                    yield mention
                    at = end - 1
                    break
            at += 1

    @cached_property
    def stems(self) -> frozenset[str]:
        """The words that a number follows in some name."""
        return frozenset(
            word for runs in self._by_runs for word, following in pairwise(runs) if following.isdecimal()
        )

    @cached_property
    def _by_runs(self) -> dict[tuple[str, ...], str]:
        """“And” and “&” stand for each other, unless they are all that tells two names apart."""
        true = {_folded(list(_RUN.finditer(name))): name for name in self.names}
        return {tuple(_JOINERS.get(run, run) for run in runs): name for runs, name in true.items()} | true

    @cached_property
    def _most_runs(self) -> int:
        return max(map(len, self._by_runs), default=0)


def _folded(runs: list[re.Match[str]]) -> tuple[str, ...]:
    return tuple("".join(words_of(run[0])) or run[0] for run in runs)


def _mention(line: str, runs: list[re.Match[str]], name: str) -> Mention | None:
    """If the runs are whole words, with nothing between them that the name lacks."""
    start = runs[0].start()
    end = runs[-1].end()
    if line[:start][-1:].isalnum() or line[end:][:1].isalnum():
        return None
    head, *own_gaps, tail = _RUN.split(name)
    for own, written in zip(own_gaps, _RUN.split(line[start:end])[1:], strict=False):
        if written and not (own and set(written.replace("’", "'")) <= {*own.replace("’", "'"), " ", "-"}):
            return None
    start -= len(head) if line.endswith(head, 0, start) else 0
    ends_sentence = tail == "." and line[end + 2 : end + 3].isupper()
    end += len(tail) if line.startswith(tail, end) and not ends_sentence else 0
    is_quoted = line[:start][-1:] + line[end:][:1] in _QUOTES
    return Mention(start, end, name, is_quoted)
