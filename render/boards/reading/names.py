"""An author's names, changed as little as lets an order tell them apart."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count, product
from string import ascii_uppercase

from engine.core.lexicon import words_of

LONGEST_NAME = 40

_UNTYPABLE = str.maketrans("#;,<>", "     ")
"""In an order these start a comment, end a part or make an arrow."""


def plain(text: str, longest: int) -> str:
    """One line of visible characters."""
    spaced = " ".join(unicodedata.normalize("NFKC", text[: longest * 4]).split())
    visible = "".join(c for c in spaced if not unicodedata.category(c).startswith("C"))
    return " ".join(visible.split())[:longest].strip()


def typable(name: str, unnamed: str) -> str:
    name = plain(plain(name, LONGEST_NAME * 2).translate(_UNTYPABLE), LONGEST_NAME)
    return name if words_of(name) else unnamed


def key_of(name: str) -> str:
    """Two names with one key are the same to an order."""
    return "".join(words_of(name))


def distinct(names: list[str], reserved: Iterable[str] = ()) -> list[str]:
    """The first to have a name keeps it. The next has B after it, and then C."""
    used = set(map(key_of, reserved))
    spoken_for = used | set(map(key_of, names))
    result = []
    for name in names:
        chosen = name
        if key_of(name) in used:
            lettered = (f"{name} {letters}" for letters in _letters())
            chosen = next(each for each in lettered if key_of(each) not in spoken_for)
        used.add(key_of(chosen))
        spoken_for.add(key_of(chosen))
        result.append(chosen)
    return result


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase[1:], repeat=length))
