"""Numbers and English words that are also a place's name. Their neighbours decide, or else both are tried."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import product, takewhile

from engine.core.lexicon import words_of
from engine.core.refusal import Refusal
from engine.core.words import listed
from engine.language.glossary import Glossary
from engine.language.words import NOTHING, Kind, Word

MOST_DOUBTS = 4

_TOO_DOUBTFUL = (
    "I can't tell which of those numbers are territories. Write “3 on 17” and “from 3 to 17”, or use names."
)

_BEFORE_PLACE = ("from", "to", "on", "in", "at", "against", "via")
_ROUTED = frozenset({"attack", "nuke", "move", "fortify"})


class Sense(Enum):
    PLAIN = auto()
    PLACE = auto()
    EITHER = auto()


def _named(glossary: Glossary, written: str) -> str | None:
    name = glossary.doubles.get(words_of(written))
    return f"“{name}”" if name and words_of(name) in glossary.doubles else name


def _no_such_number(glossary: Glossary, number: str) -> Refusal:
    ending = re.compile(rf"(?<!\d)0*{re.escape(number)}$")
    alike = listed(filter(ending.search, glossary.lexicons["place"].names), "or", most=4)
    return Refusal(f"No territory has the number {number}." + (f" Did you mean {alike}?" if alike else ""))


def spellings(glossary: Glossary, line: str, words: Sequence[Word]) -> list[str]:
    """The line with its places named, once for each way to take its doubtful words."""
    senses = _Senses(glossary, line, words).found()
    if list(senses.values()).count(Sense.EITHER) > MOST_DOUBTS:
        raise Refusal(_TOO_DOUBTFUL)
    pieces: list[list[str]] = []
    done = 0
    for at, sense in senses.items():
        word = words[at]
        if (place := _named(glossary, word.written)) is None:
            raise _no_such_number(glossary, word.written)
        plain = f"×{word.value}" if isinstance(word.value, int) else word.written
        pieces += [[line[done : word.start]], [place] if sense is Sense.PLACE else [place, plain]]
        done = word.end
    return ["".join(parts) + line[done:] for parts in product(*pieces)]


class _Senses:
    def __init__(self, glossary: Glossary, line: str, words: Sequence[Word]) -> None:
        self.doubles = glossary.doubles
        self.has_numbers = glossary.has_numbers
        self.line = line
        self.words = words
        self.verbs: frozenset[str] = frozenset()
        self.passed: list[Word] = []
        self.places: list[Word] = []
        """Since the last verb."""

    def found(self) -> dict[int, Sense]:
        """By where they stand, those that are or may be places."""
        senses: dict[int, Sense] = {}
        for at, word in enumerate(self.words):
            sense = self._sense(at) if self._is_double(word) else self._of_other(at)
            if sense is not Sense.PLAIN:
                senses[at] = sense
            elif word.kind is Kind.VERB or word.is_a(Kind.STOP, ".", "!", "?"):
                self.verbs = word.verbs
                self.places = []
            if sense is Sense.PLACE or "place" in word.names:
                self.places.append(word)
            if word.kind is not Kind.FILLER and not word.is_a(Kind.GRAMMAR, "the"):
                self.passed.append(word)
        return senses

    def _is_double(self, word: Word) -> bool:
        is_marked = self.line[: word.start].endswith(("+", "×"))
        return word.kind is not Kind.NAME and words_of(word.written) in self.doubles and not is_marked

    def _of_other(self, at: int) -> Sense:
        """In `attack 99` the number is no count, though no territory has it."""
        is_number = self.has_numbers and self.words[at].written.isdecimal()
        return Sense.PLACE if is_number and self.verbs and self._sense(at) is Sense.PLACE else Sense.PLAIN

    def _may_be_place(self, word: Word) -> bool:
        return "place" in word.names or self._is_double(word)

    def _sense(self, at: int) -> Sense:
        word = self.words[at]
        earlier, before = [NOTHING, NOTHING, *self.passed][-2:]
        following = [each for each in self.words[at + 1 : at + 6] if each.kind is not Kind.FILLER]
        after, later = [*following, NOTHING, NOTHING][:2]
        if not isinstance(word.value, int):
            return _of_english(word, before, after)
        if after.kind is Kind.NOUN:
            return Sense.PLACE if after.said == "card" and word.value != 1 else Sense.PLAIN
        if before.kind is Kind.CUE:
            return self._after_cue(before, earlier, after)
        if after.is_a(Kind.CUE, "on", "in", "at"):
            return Sense.PLAIN
        if after.is_a(Kind.CUE, "with") or (after.is_a(Kind.CUE, "x") and later.kind is Kind.AMOUNT):
            return Sense.PLAIN if "occupy" in self.verbs else Sense.PLACE
        if self.verbs == {"trade"} or before.said == "claim":
            return Sense.PLACE
        return self._by_the_rest(at, after) or self._uncued(earlier, before, after, later)

    def _by_the_rest(self, at: int, after: Word) -> Sense | None:
        """What the order's other parts leave for it to be: `move 5 from 3 to 4`, `3 -> 4 with 5`."""
        start = at - len(list(takewhile(_is_within_order, reversed(self.words[:at]))))
        cues = {
            word.value for word in takewhile(_is_within_order, self.words[start:]) if word.kind is Kind.CUE
        }
        if {"from", "to"} <= cues:
            return Sense.PLAIN
        return Sense.PLACE if after.is_a(Kind.CUE, "to") and "with" in cues else None

    def _after_cue(self, cue: Word, earlier: Word, after: Word) -> Sense:
        is_moving_in = cue.value == "in" and not earlier.verbs.isdisjoint({"move", "occupy"})
        if cue.value not in _BEFORE_PLACE or is_moving_in:
            return Sense.PLAIN
        # “Bring Peru to 8”, “up to 3 on Peru”.
        is_adding = "fortify" not in self.verbs and not self.verbs.isdisjoint({"place", "reinforce"})
        may_be_total = is_adding and earlier in self.places
        may_count = "place" in after.names or cue.said == "up to"
        return Sense.EITHER if cue.value == "to" and (may_be_total or may_count) else Sense.PLACE

    def _uncued(self, earlier: Word, before: Word, after: Word, later: Word) -> Sense:
        is_attack = "attack" in self.verbs and self.verbs.isdisjoint({"move", "place"})
        is_routed = not self.verbs.isdisjoint(_ROUTED)
        is_last = after.kind in (Kind.STOP, Kind.JOINER, Kind.FLAG, Kind.CUE)
        if is_attack and before.kind in (Kind.VERB, Kind.JOINER) and is_last:
            is_count_too = before.kind is Kind.JOINER and before.value == "," and "place" in earlier.names
            return Sense.EITHER if is_count_too else Sense.PLACE
        if after.is_a(Kind.CUE, "to", "from") and self._may_be_place(later):
            return Sense.PLAIN if self.verbs == {"place"} else Sense.EITHER
        if Kind.AMOUNT in (before.kind, after.kind) and before not in self.places:
            return Sense.EITHER
        if after.is_a(Kind.STOP, ":") and later.kind is Kind.AMOUNT:
            return Sense.EITHER
        if "place" in after.names or before in self.places:
            return Sense.EITHER if is_routed and len(self.places) < 2 else Sense.PLAIN
        if before.kind is Kind.JOINER and earlier in self.places and is_last:
            return Sense.EITHER if "place" in earlier.names else Sense.PLACE
        takes_place = is_routed or not self.verbs.isdisjoint({"arm", "reinforce", "play"})
        is_object = before.kind is Kind.VERB and takes_place
        return Sense.EITHER if is_object or "attack" in after.verbs else Sense.PLAIN


def _is_within_order(word: Word) -> bool:
    return word.kind not in (Kind.STOP, Kind.JOINER)


def _of_english(word: Word, before: Word, after: Word) -> Sense:
    """`attack end`, but not `attack Peru and end`."""
    is_counted_noun = word.kind is Kind.NOUN and before.kind is Kind.AMOUNT
    is_object = before.is_a(Kind.CUE, *_BEFORE_PLACE) or before.kind in (Kind.VERB, Kind.AMOUNT)
    is_last = after.kind in (Kind.STOP, Kind.JOINER, Kind.CUE)
    return Sense.EITHER if is_object and is_last and not is_counted_noun else Sense.PLAIN
