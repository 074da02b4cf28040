"""Playing sealed plans in one go. Nobody is waited for: standing orders and defaults answer everything."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from engine.core import play
from engine.core.events import InitiativeRolled, OrderSkipped, Seat
from engine.core.game import Game, Question, Step
from engine.core.orders import Order
from engine.core.phrasing import spell
from engine.core.plans import rules_of
from engine.core.refusal import Refusal
from engine.core.teams import alternating
from engine.core.view import Kind


def roll_initiative(game: Game[Any]) -> list[Seat]:
    """The highest die goes first, and those who tie roll again. Teams take turns."""
    rolls: dict[Seat, list[int]] = {seat: [] for seat in game.playing}
    while tied := [seat for seat in rolls if list(rolls.values()).count(rolls[seat]) > 1]:
        for seat in tied:
            rolls[seat].append(game.roll(seat))
    order = alternating(game.teams, sorted(rolls, key=rolls.__getitem__, reverse=True))
    game.tell(InitiativeRolled(tuple(order), rolls))
    return order


@contextmanager
def usual_doctrine_lent(game: Game[Any]) -> Iterator[None]:
    """Nobody can be asked, so whoever has no rule of their own, and isn't passing, has the usual one."""
    state = game.state
    lent = [
        (seat, rule)
        for seat in game.playing
        for rule in game.rules.usual_doctrine
        if not game.standing(seat, type(rule)) and state.passing.get(seat) != state.turns
    ]
    own = state.standing
    state.standing = {seat: list(rules) for seat, rules in own.items()}
    for seat, rule in lent:
        state.standing.setdefault(seat, []).append(rule)
    yield
    state.standing = own


class PlanInPlay:
    """One seat's orders, played on a part of its turn at a time."""

    def __init__(self, game: Game[Any], seat: Seat, orders: Sequence[Order]) -> None:
        self.game = game
        self.rules = rules_of(game)
        self.seat = seat
        self.orders = list(orders)

    def play(self, *steps: Step, is_last: bool) -> None:
        """Orders that these steps don't take are kept for later ones, if there are any."""
        game = self.game
        if game.state.ending:
            return
        game.state.turn = self.seat
        beneath = len(game.state.agenda)
        game.push(*steps)
        while question := self._next_question(beneath):
            is_final = is_last and not any(
                isinstance(step, Question) for step in game.state.agenda[beneath:-1]
            )
            if self.orders and (is_final or self._is_taken(question, self.orders[0])):
                self._give(self.orders.pop(0))
            else:
                following = type(self.orders[0]) if self.orders else None
                unsaid = question.implied(game, following) or question.default(game, self.seat)
                play.obey(self.rules, game, self.seat, unsaid)

    def _next_question(self, beneath: int) -> Question | None:
        game = self.game
        while True:
            play.advance(self.rules, game, beneath)
            question = game.question
            if question is None or len(game.state.agenda) <= beneath:
                return None
            if question.kind is Kind.TURN:
                return question
            seat = question.awaits(game)[0]
            play.obey(self.rules, game, seat, question.default(game, seat))

    def _is_taken(self, question: Question, order: Order) -> bool:
        return any(action.takes is type(order) for action in self.rules.questions[type(question)])

    def _give(self, order: Order) -> None:
        game = self.game
        assert game.question is not None
        if not self._is_taken(game.question, order) and order.needless(None, ()):
            return
        try:
            fitted = self.rules.fitted(game, self.seat, order)
            if breach := play.breach_by(self.rules, game, self.seat, fitted):
                breach.require_intended()
            # A refused order must change nothing, and only a copy is sure not to be changed.
            play.obey(self.rules, game.copy(), self.seat, fitted)
        except Refusal as refusal:
            game.tell(OrderSkipped(self.seat, spell(order), refusal.reason, to=(self.seat,)))
        else:
            play.obey(self.rules, game, self.seat, fitted)
