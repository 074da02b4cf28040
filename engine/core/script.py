"""A written turn: several lines of orders, which have to survive the dice."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from engine.core.events import Seat
from engine.core.grammar import Grammar
from engine.core.match import Match, Outcome
from engine.core.orders import Order, Standing
from engine.core.refusal import Refusal
from engine.core.view import Kind


class Line(NamedTuple):
    """One order. Orders written on one line share its number."""

    number: int
    seat: Seat
    order: Order


class Played(NamedTuple):
    line: Line
    before: Match
    outcome: Outcome


class Stop(NamedTuple):
    line: Line
    refusal: Refusal


@dataclass
class Script:
    """Plays lines on a match, and keeps account of what became of each.

    A `strict` script is the judge's: it asks for no confirmation, holds nothing back, and forgives a failed
    attack only within its own line.
    """

    match: Match
    strict: bool = False
    confirmed: int = 0
    """How many warnings the player has accepted in advance."""
    stakes: set[str] = field(default_factory=set)
    """The places that earlier lines left to chance. A line refused over one of them is skipped."""
    played: list[Played] = field(default_factory=list)
    skipped: list[Stop] = field(default_factory=list)
    refused: Stop | None = None
    unconfirmed: Stop | None = None
    held: list[Line] = field(default_factory=list)
    """The lines that wait for a window to close."""
    dropped: list[Line] = field(default_factory=list)
    """The lines not reached: after a refusal, a warning, a reaction or the end of the game."""
    reacted: set[Seat] = field(default_factory=set)
    """Whose standing orders reacted.

    That stays a secret, and lines are still held, while a window is open.
    """

    def play(self, lines: Sequence[Line]) -> "Script":
        done = 0
        for _, group in groupby(lines, key=lambda line: line.number):
            if self.strict:
                self.stakes.clear()
            begun = len(self.played)
            start = done
            for line in group:
                if not self._play(line):
                    if self.refused or self.unconfirmed:
                        done = start if self._take_back(begun) else done
                    rest = list(lines[done:])
                    is_held = self._waits(line)
                    self.held = rest if is_held else []
                    self.dropped = [] if is_held else rest
                    return self
                done += 1
        if lines:
            self._imply(lines[-1], None)
        return self

    def _play(self, line: Line) -> bool:
        if not self._imply(line, type(line.order)):
            return False
        previous = self.played[-1].line.order if self.played else None
        # Few kinds of order can be needless, and the offers can cost more than the order itself.
        may_be = type(line.order).needless is not Order.needless
        if may_be and line.order.needless(previous, [kind.verb() for kind in self.match.offers(line.seat)]):
            if not self._waits(line):
                self.skipped.append(Stop(line, Refusal("It wasn't needed.")))
                return True
            return False
        stopped = self.match.ending or (self.reacted and not self._interrupted(line.seat))
        if not self.strict and self.played and stopped:
            return False
        if self._waits(line):
            return False
        if not self._is_confirmed(line):
            return False
        try:
            self._apply(line)
        except Refusal as refusal:
            if self.stakes.isdisjoint(refusal.hinges_on):
                self.refused = Stop(line, refusal)
                return False
            self.skipped.append(Stop(line, Refusal(refusal.reason)))
        self.stakes.update(line.order.stakes())
        return True

    def _is_confirmed(self, line: Line) -> bool:
        if self.strict or not (warning := self.match.warning(line.seat, line.order)):
            return True
        if not self.confirmed:
            self.unconfirmed = Stop(line, Refusal(warning))
            return False
        self.confirmed -= 1
        return True

    def _waits(self, line: Line) -> bool:
        """Whether the line must wait for a window that its author's own turn has opened."""
        if self.strict or self.refused or self.unconfirmed or not self._interrupted(line.seat):
            return False
        return not self._takes(line.seat, type(line.order))

    def _interrupted(self, seat: Seat) -> bool:
        prompt = self.match.prompt
        return prompt is not None and prompt.kind is Kind.REACTION and self.match.state.turn == seat

    def _takes(self, seat: Seat, kind: type[Order]) -> bool:
        return takes(self.match, seat, kind)

    def _imply(self, line: Line, following: type[Order] | None) -> bool:
        """Give the answers that the line takes for granted. False if one of them must be confirmed first."""
        if following is not None and self._takes(line.seat, following):
            return True
        while (order := (faced := self.match.as_planned(line.seat)).implied(following)) is not None:
            seat = faced.waiting[0]
            if seat != line.seat and not self.strict:
                break
            if not self._is_confirmed(implied := Line(line.number, seat, order)):
                return False
            self._apply(implied)
        return True

    def _apply(self, line: Line) -> None:
        outcome = self.match.apply(line.seat, line.order)
        self.played.append(Played(line, self.match, outcome))
        if line.seat == self.match.state.turn:
            self.reacted |= outcome.reacted - {line.seat}
        self.match = outcome.match

    def _take_back(self, begun: int) -> bool:
        """A refused line changes nothing, unless part of it has already rolled or revealed something."""
        if any(played.outcome.final for played in self.played[begun:]):
            return False
        if self.played[begun:]:
            self.match = self.played[begun].before
            del self.played[begun:]
        return True


def takes(match: Match, seat: Seat, kind: type[Order]) -> bool:
    """Whether the game takes this kind of order now. A card for "any time" still has its closed moments."""
    action = match.action(seat, kind)
    if action is None or issubclass(kind, Standing):
        return action is not None
    return type(action) not in match.rules.anytime or action.offered()


def read_line(match: Match, grammar: Grammar, number: int, seat: Seat, text: str) -> list[Line]:
    try:
        orders = grammar.parse(text)
    except Refusal as refusal:
        if refusal.instead and not _could_be_legal(match, grammar, refusal.instead):
            refusal.instead = None  # The nearest name needn't make sense: `attack Alaska -> Alaska`.
        raise
    for order in orders:
        vet(match, seat, order)
    return [Line(number, seat, order) for order in orders]


def vet(match: Match, seat: Seat, order: Order) -> None:
    """Refuse an order that no state could make legal, and suggest another only if that one is legal now."""
    try:
        match.rules.vet(order)
    except Refusal as refusal:
        if refusal.instead and not _is_legal(match, seat, refusal.instead):
            refusal.instead = None
        raise


def _could_be_legal(match: Match, grammar: Grammar, text: str) -> bool:
    try:
        for order in grammar.parse(text):
            match.rules.vet(order)
    except Refusal:
        return False
    return True


def _is_legal(match: Match, seat: Seat, text: str) -> bool:
    try:
        for order in match.grammar().parse(text):
            match = match.apply(seat, order).match
    except Refusal:
        return False
    return True
