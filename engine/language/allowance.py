"""How much of a text is read. The limits are far beyond any turn, and bound the time that reading takes."""

import math
from collections.abc import Sequence

from engine.core.words import excerpt
from engine.language.clauses import Clause
from engine.language.collecting import Collector
from engine.language.words import Kind, Word

LONGEST_LIST = 100
"""In names, or in numbers. No board has so many territories for one order to list."""
MOST_NAMES = 1000
"""In all the orders of a text that aren't exact."""
MOST_FAULTS = 10
_PARTS_AN_ORDER = 2
"""A part is a clause or a sentence of talk."""


class TooMuch(Exception):
    pass


class Hopeless(Exception):
    """Nothing of the text will be played, whatever the rest says."""

    def __init__(self, number: int, written: str, reason: str) -> None:
        self.fault = Clause(number, written=excerpt(written), fault=reason, is_explained=True)


class Allowance:
    """With no `most` orders, there is no limit of any kind."""

    def __init__(self, most: int | None) -> None:
        self.most = most or math.inf
        self.parts = 0
        self.names = 0
        self.checked = 0
        """How many clauses have been looked at for faults."""
        self.faulty_lines: set[int] = set()

    def spend(self, parts: int) -> None:
        self.parts += parts
        if self.parts > self.most * _PARTS_AN_ORDER:
            raise TooMuch

    def spend_names(self, here: Clause, words: Sequence[Word]) -> None:
        self.names += sum(word.kind is Kind.NAME for word in words)
        if self.most < math.inf and self.names > MOST_NAMES:
            reason = (
                f"By here your orders name more than {MOST_NAMES:,} places and pieces. Send them in parts."
            )
            raise Hopeless(here.number, here.written, reason)

    def check_orders(self, clauses: Sequence[Clause]) -> None:
        if self.most < math.inf and sum(len(clause.exact) or 1 for clause in clauses) > self.most:
            raise TooMuch

    def check_sentence(self, here: Clause, words: Sequence[Word]) -> None:
        if self.most < math.inf and len(words) > LONGEST_LIST and _longest_list(words) > LONGEST_LIST:
            reason = f"That lists more than {LONGEST_LIST} things. Write it as several orders."
            raise Hopeless(here.number, here.written, reason)

    def check_faults(self, number: int, found: Collector) -> None:
        """Before each line. The last clause may still be finished by it."""
        if self.most == math.inf:
            return
        settled = map(found.checked, found.clauses[self.checked : -1])
        self.faulty_lines.update(each.number for each in settled if each.fault and not each.is_thin)
        self.checked = max(0, len(found.clauses) - 1)
        if len(self.faulty_lines) >= MOST_FAULTS:
            raise Hopeless(number, "", f"I stopped reading after {MOST_FAULTS} lines that I can't read.")


def _longest_list(words: Sequence[Word]) -> int:
    """A list ends where another order's verb starts."""
    longest = 0
    counts = dict.fromkeys((Kind.NAME, Kind.AMOUNT), 0)
    for word in words:
        if word.kind is Kind.VERB and not word.guessed:
            counts = dict.fromkeys(counts, 0)
        elif word.kind in counts:
            counts[word.kind] += 1
            longest = max(longest, counts[word.kind])
    return longest
