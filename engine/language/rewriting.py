"""Idioms: turns of phrase, declared by the kinds of their words, and the plain wording that each stands for.

`engine.core.dialect.Dialect.idioms` gives the notation.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from engine.language.words import Kind, Word, has

_PART = re.compile(r"\{\w+:|\(\?[=!]|\^\^|\$\$|[(){}|?*+^$]|[^\s(){}|?*+^$]+")
_SYNTAX = {
    "(": "(?:",
    "}": ")",
    "^": r"(?:^|(?<=;))",
    "^^": "^",
    "$": r"(?=<[^>]*>;|$)",
    "$$": "$",
}
_OPERATORS = frozenset({"(?=", "(?!", ")", "|", "?", "*", "+"})
_PARTIES = frozenset({"place", "seat", "power"})
_SLOT = re.compile(r"\{(\w+)\}")

Scan = Callable[[str], Sequence[Word]]


class Idiom:
    def __init__(self, pattern: str, plain: str) -> None:
        guard, _, body = pattern.rpartition(" & ")
        parts = _PART.findall(body)
        self.regex = re.compile("".join(map(_regex_for, parts)))
        self.needs = [*map(frozenset, (each.split("/") for each in guard.split())), *_needed(parts)]
        """The sentence must have a tag from each of these, which is much quicker to test than the pattern."""
        self.plain = _SLOT.split(plain)

    def applied(self, words: list[Word], scan: Scan) -> list[Word]:
        units = _with_their_fillers(words)
        spelt = [_tagged(unit[-1]).spelt for unit in units if unit[-1].kind is not Kind.FILLER]
        index = {offset: at for at, offset in enumerate(accumulate(map(len, spelt), initial=0))}

        def between(start: int, end: int) -> list[Word]:
            return [word for unit in units[index[start] : index[end]] for word in unit]

        done: list[Word] = []
        reached = 0
        for found in self.regex.finditer("".join(spelt)):
            if not (matched := between(*found.span())):
                continue
            # The “I'll” before an idiom is still there after it.
            opening = units[index[found.start()]][:-1]
            done += [*between(reached, found.start()), *opening]
            for at, piece in enumerate(self.plain):
                if at % 2 == 0:
                    plain = _scanned_after(done, piece, scan)
                    done += (replace(word, start=matched[0].start, end=matched[-1].end) for word in plain)
                elif found[piece]:
                    repeated = len(opening) if found.start(piece) == found.start() else 0
                    done += between(*found.span(piece))[repeated:]
            reached = found.end()
        return [*done, *(word for unit in units[index[reached] :] for word in unit)] if reached else words


class Rewriter:
    def __init__(self, idioms: Mapping[str, str], scan: Scan) -> None:
        self.idioms = [Idiom(pattern, plain) for pattern, plain in idioms.items()]
        self.scan = lru_cache(maxsize=None)(scan)

    def rewritten(self, words: list[Word]) -> list[Word]:
        tags, spelt = _outline(words)
        for idiom in self.idioms:
            if not any(map(tags.isdisjoint, idiom.needs)) and idiom.regex.search(spelt):
                words = idiom.applied(words, self.scan)
                tags, spelt = _outline(words)
        return words


def _scanned_after(words: Sequence[Word], text: str, scan: Scan) -> Sequence[Word]:
    """After an amount, `nukes` is no verb."""
    return scan(f"1 {text}")[1:] if has(words[-1:], Kind.AMOUNT) else scan(text)


def _regex_for(part: str) -> str:
    if part in _OPERATORS or part in _SYNTAX:
        return _SYNTAX.get(part, part)
    if part.startswith("{"):
        return f"(?P<{part[1:-1]}>"
    wanted, *unwanted = part.split("~")
    tests = [f"(?![^>]* (?:{_either(tags)}) )" for tags in unwanted]
    tests += [f"(?=[^>]* (?:{_either(wanted)}) )"] if wanted not in ("", "_") else []
    return f"(?:<{''.join(tests)}[^>]*>[.;])"


def _either(tags: str) -> str:
    return "|".join(map(re.escape, tags.split("/")))


def _needed(parts: Sequence[str]) -> Iterator[frozenset[str]]:
    """The words that stand outside any choice, and can't be left out."""
    depth = 0
    for part, following in zip(parts, [*parts[1:], ""], strict=True):
        depth += part.startswith("(") - (part == ")")
        wanted = part.partition("~")[0]
        is_word = part not in _OPERATORS and part not in _SYNTAX and not part.startswith("{")
        if is_word and not depth and following not in ("?", "*") and wanted not in ("", "_"):
            yield frozenset(wanted.split("/"))


def _with_their_fillers(words: Sequence[Word]) -> list[list[Word]]:
    units: list[list[Word]] = [[]]
    for word in words:
        units[-1].append(word)
        units += [] if word.kind is Kind.FILLER else [[]]
    return [unit for unit in units if unit]


def _outline(words: Sequence[Word]) -> tuple[set[str], str]:
    """Every tag, and the text that patterns are matched against."""
    tagged = list(map(_tagged, words))
    tags = {tag for each in tagged for tag in each.tags}
    return tags, "".join(each.spelt for each in tagged)


class _Tagged(NamedTuple):
    tags: list[str]
    spelt: str
    """Nothing, for a filler."""


def _tagged(word: Word) -> _Tagged:
    return _tagged_by_meaning(word.kind, word.value, word.written, word.verbs, tuple(word.names.items()))


@lru_cache(maxsize=4096)
def _tagged_by_meaning(
    kind: Kind,
    value: str | int,
    written: str,
    verbs: frozenset[str],
    names: tuple[tuple[str, tuple[str, ...]], ...],
) -> _Tagged:
    tags = _tags(Word(kind, value, written, verbs, dict(names)))
    spelt = f"< {' '.join(tags)} >{';' if kind is Kind.JOINER else '.'}"
    return _Tagged(tags, "" if kind is Kind.FILLER else spelt)


def _all_names(word: Word) -> Iterator[str]:
    return (name for names in word.names.values() for name in names)


def _tags(word: Word) -> list[str]:
    if word.kind is Kind.BRACKET:
        return ["bracket"]
    tags = [word.kind.name.lower(), "'" + word.said.replace(" ", "-"), *(f"!{verb}" for verb in word.verbs)]
    if word.kind is Kind.AMOUNT and isinstance(word.value, int):
        tags += ["number", "digit"] if word.value < 10 else ["number"]
    elif word.value and word.kind is not Kind.FILLER:
        tags.append(str(word.value).replace(" ", "-"))
    if word.kind is Kind.NOUN or (word.names and _PARTIES.isdisjoint(word.names)):
        tags += ["piece", *word.names, *(f"={name.replace(' ', '-')}" for name in _all_names(word))]
    else:
        tags += _PARTIES.intersection(word.names)
    return tags
