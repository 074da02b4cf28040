"""What a text is read into: clauses, each an order for the position to settle, and talk."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.core.dialect import Dialect, Phase
from engine.core.orders import Order
from engine.language.binding import Binding, bindings
from engine.language.sifting import Sort
from engine.language.terms import Term


class Talk(NamedTuple):
    """A sentence that was set aside."""

    number: int
    written: str
    courteous: bool = True
    """Whether it is only a greeting, a sign-off or a title."""
    of_the_game: bool = False
    """Whether it has any of the game's words."""


@dataclass(frozen=True, slots=True)
class Clause:
    number: int = 1
    """Its line."""
    piece: int = 0
    """Which part of that line, between semicolons."""
    written: str = ""
    """Its sentence."""
    exact: tuple[Order, ...] = ()
    """What it says as exact order text, if it is that."""
    verbs: frozenset[str] = frozenset()
    terms: tuple[Term, ...] = ()
    sort: Sort = Sort.ORDER
    phase: Phase | None = None
    round: int = 0
    """The round that it says it is for, if it does."""
    is_phase_supposed: bool = False
    """Whether only its verb says which phase it declines."""
    borrowed: bool = False
    """Whether its verbs come from a heading or a neighbour."""
    again: bool = False
    """Whether it repeats the last attack."""
    onward: bool = False
    """Whether it starts from the last conquest."""
    if_won: bool = False
    amends: bool = False
    """Whether it is given `instead of` something, which may be an order that already stands."""
    slight: bool = False
    """Whether it says so little that it is talk, unless it answers the open question."""
    thin: bool = False
    """Whether it says so little that it is talk, unless it is all that was said."""
    guessed: bool = False
    """Whether its verb is only a guess, which isn't enough for what can't be taken back."""
    doubtful: bool = False
    """Whether it must be confirmed, though it has only one reading."""
    unexplained: str = ""
    """Words in it or beside it that it makes no use of, and for which it is `doubtful`."""
    follows: Talk | None = None
    """A line before it that looked like an order and was set aside."""
    fault: str | None = None
    """Why it can't be read."""
    is_explained: bool = False
    """Whether its fault gives the true cause, though it may look like exact text with one bad name."""
    variants: "tuple[tuple[str, tuple[Clause, ...]], ...]" = ()
    """Where a number or a word may be a place: each way to spell its line out, with that one's clauses."""

    @property
    def is_plain_order(self) -> bool:
        return self.sort is Sort.ORDER and not (self.exact or self.fault)

    @property
    def names_a_place(self) -> bool:
        return any(term.is_place for term in self.terms)

    @property
    def declines(self) -> bool:
        """`Attacks: none`."""
        return self.sort is Sort.REFUSAL and self.phase is not None

    @property
    def is_prose(self) -> bool:
        """Whether it is written as a sentence, though it may be exact text too."""
        return not self.exact or self.written[:1].isupper() or self.written.endswith((".", "!"))

    @property
    def is_thin(self) -> bool:
        return self.sort is Sort.ANSWER or (self.thin and not self.exact)

    @property
    def is_ending(self) -> bool:
        if self.sort is Sort.REFUSAL:
            phase = self.phase
            return phase is not None and phase.close is not None and not (phase.topics or phase.waives)
        return self.sort is Sort.ORDER and "end" in self.verbs and not self.terms

    @property
    def bare_number(self) -> int | None:
        """The number, if that is all that it says."""
        if len(self.terms) != 1 or self.exact or not self.verbs <= {"choose"}:
            return None
        term = self.terms[0]
        return (
            term.amount
            if isinstance(term.amount, int) and not (term.names or term.noun or term.cue)
            else None
        )

    def numbered(self, number: int) -> "Clause":
        return replace(self, number=number)

    def without_supposed_noun(self) -> "Clause | None":
        """In `1 nuke on Siam, 4 on China`, the 4 are armies if they can't be nukes."""
        if not any(term.supposed for term in self.terms):
            return None
        terms = (replace(term, noun="", supposed=False) if term.supposed else term for term in self.terms)
        return replace(self, terms=tuple(terms), doubtful=bool(self.unexplained))

    def kinds(self, dialect: Dialect) -> list[type[Order]]:
        """The kinds of order that it could be."""
        return [*map(type, self.exact[:1]), *(binding.usage.kind for binding in self.bindings(dialect))]

    def bindings(self, dialect: Dialect) -> list[Binding]:
        if self.sort is not Sort.ORDER or not (self.verbs or self.terms):
            return []
        found = bindings(dialect, self.verbs, self.terms)
        notes = [term.note for term in self.terms if term.note]
        if found or len(notes) != 1:
            return found
        # “Poland (2 inf) -> Ukraine” has its force in brackets.
        return bindings(dialect, self.verbs, [*self.terms, *notes[0]])


@dataclass
class Message:
    clauses: list[Clause] = field(default_factory=list)
    """In order, those with a `fault` among them."""
    talk: list[Talk] = field(default_factory=list)
    is_cut_short: bool = False
    """Whether the reading stopped at the most orders allowed."""
