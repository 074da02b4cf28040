"""One word or set phrase of a text, once its meaning is known."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from engine.core.lexicon import words_of

Names = Mapping[str, tuple[str, ...]]
"""What a word could name, by lexicon."""


class Kind(Enum):
    VERB = auto()
    NAME = auto()
    NOUN = auto()
    AMOUNT = auto()
    CUE = auto()
    """A word such as `from` or `leaving`, which says what the next name or amount is for."""
    FLAG = auto()
    PHASE = auto()
    JOINER = auto()
    MOOD = auto()
    """A word such as `if` or `maybe`, which says that its sentence may be no order."""
    GRAMMAR = auto()
    FILLER = auto()
    STOP = auto()
    BRACKET = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Word:
    kind: Kind
    value: str | int = ""
    written: str = ""
    verbs: frozenset[str] = frozenset()
    names: Names = field(default_factory=dict)
    guessed: bool = False
    """Whether it was taken for a slip or an abbreviation."""
    inner: "tuple[Word, ...]" = ()
    """The words in a bracket."""
    start: int = 0
    end: int = 0
    """Where it stands in its line."""

    @property
    def said(self) -> str:
        """As written, in lower case and without apostrophes or punctuation."""
        return _plain(self.written)

    @property
    def is_possessive(self) -> bool:
        return self.kind is Kind.NAME and self.written.endswith(("'s", "’s"))

    def is_a(self, kind: Kind, *values: str) -> bool:
        return self.kind is kind and (not values or self.value in values)


@lru_cache(maxsize=4096)
def _plain(written: str) -> str:
    return " ".join(words_of(written))


NOTHING = Word(Kind.STOP)
"""What stands before a text's first word and after its last."""


def has(words: Iterable[Word], kind: Kind, *values: str) -> bool:
    # This runs more often than anything else in the reader, and a loop is three times as quick as `any`.
    for word in words:  # noqa: SIM110
        if word.kind is kind and (not values or word.value in values):
            return True
    return False


def significant(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.kind is not Kind.FILLER]
