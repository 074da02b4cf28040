"""Simultaneous turns: everyone writes a sealed plan, on a supposed game, and all are then played at once.

A plan is a list of ordinary orders. The supposed game is never stored: it is the plan, rehearsed afresh.
"""

from collections.abc import Iterable
from typing import Annotated, Any, cast

from engine.core import play
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.breaches import live_pacts, relent
from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.orders import Flag, Order
from engine.core.refusal import Refusal
from engine.core.ruleset import Ruleset
from engine.core.view import Kind


class Replan(Order, tag="replan"):
    """With simultaneous turns: take back your plan for this round, or its last order."""

    last: Annotated[bool, Flag("Take back only the last order?", "last")] = False

    phrasings = (
        "replan [{last}]",
        "clear|scrap|cancel|drop|reset|change|redo [my|the] [whole] plan",
        "start [my|the] [plan] over|again|afresh",
        "drop|cancel|remove|scrap [my|the] {last} order",
        "take back [my|the] {last} order",
    )
    example = "replan last"
    button = "Change plan"
    only_with = "turns"


class Supposing(Step, tag="supposing"):
    """Lies beneath a supposed turn, to mark it as one."""


def is_supposed(game: Game[Any]) -> bool:
    """Whether orders here are only being planned, so that no die may be rolled."""
    agenda = game.state.agenda
    return bool(agenda) and isinstance(agenda[0], Supposing)


def rules_of(game: Game[Any]) -> Ruleset[Any]:
    return cast(Ruleset[Any], game.rules)


class Planning(Question, kw_only=True):
    """A game's subclass says what a turn is made of, and plays the plans when it is `run`."""

    kind = Kind.SEALED
    replaceable = True
    forgoes_reactions = True
    silence = "your plan is played as it stands"
    to_change = "To change your plan, write “replan”, or “undo” for its last order."

    def open_turn(self, supposed: Game[Any], seat: Seat) -> None:
        """Put the seat's turn on the agenda."""
        raise NotImplementedError

    def asks(self, game: Game[Any]) -> Iterable[Seat]:
        return game.playing

    def task(self, game: Game[Any]) -> str:
        return "Plan the round in secret"

    def default(self, game: Game[Any], seat: Seat) -> Order:
        supposed = self.rehearsed(game, seat)
        assert supposed.question is not None
        return supposed.question.default(supposed, seat)

    def supposed(self, game: Game[Any], seat: Seat) -> Game[Any] | None:
        return self.rehearsed(game, seat) if seat in self.awaits(game) else None

    def rehearsed(self, game: Game[Any], seat: Seat) -> Game[Any]:
        """The seat's turn if it came first and all went as hoped. Its events are those of the whole plan."""
        return self._rehearse(game, seat, game.state.plans.get(seat, []))

    def _rehearse(self, game: Game[Any], seat: Seat, orders: list[Order]) -> Game[Any]:
        fog = rules_of(game).fog if game.is_foggy else None
        supposed = fog.known_to(game, seat) if fog else game.copy()
        state = supposed.state
        state.agenda = [Supposing()]
        state.turn = seat
        state.plans = {}
        state.standing = {}
        state.passing = {}
        state.trails = []
        self.open_turn(supposed, seat)
        _go_on(supposed, seat)
        for at, order in enumerate(orders):
            try:
                play.obey(rules_of(supposed), supposed, seat, order)
            except Refusal:
                # An edit or a pact has spoilt it since it was planned.
                return self._rehearse(game, seat, [*orders[:at], *orders[at + 1 :]])
            _go_on(supposed, seat)
        return supposed

    def adopt(self, game: Game[Any], seat: Seat, supposed: Game[Any], order: Order) -> None:
        game.state.plans.setdefault(seat, []).append(order)
        game.answered.discard(seat)
        game.filed = True
        _go_on(supposed, seat)
        if supposed.question is None:
            self.answered.append(seat)


def _go_on(supposed: Game[Any], seat: Seat) -> None:
    """To the next question that the seat must answer, if nobody reacts."""
    agenda = supposed.state.agenda
    while len(agenda) > 1:
        question = supposed.question
        if question is not None and question.kind is Kind.TURN:
            question.asked = [seat]
        if question is None or question.kind is not Kind.TURN or not question.awaits(supposed):
            agenda.pop().unopposed(supposed)
        elif only := question.only_answer(supposed, seat):
            play.obey(rules_of(supposed), supposed, seat, only)
        else:
            return


class Replanning(Action[Any, Replan]):
    takes = Replan

    def offered(self) -> bool:
        return bool(self.game.state.plans.get(self.seat))

    @offers(Replan.last)
    def offer_last(self, partial: PartialOrder) -> Choices:
        return [Choice(True, label="Take back the last order"), Choice(False, label="Start again")]

    def obey(self, order: Replan) -> None:
        question = self.question
        if not isinstance(question, Planning):
            raise Refusal("There is no plan to change: nobody is planning a round of simultaneous turns now.")
        plan = self.game.state.plans.pop(self.seat, [])
        if order.last and not plan:
            raise Refusal("Your plan has no orders yet.", instead="")
        if order.last:
            self.game.state.plans[self.seat] = plan[:-1]
        question.answered = [seat for seat in question.answered if seat != self.seat]
        self.game.filed = True
        if self.game.state.pacts:
            kept = live_pacts(question.rehearsed(self.game, self.seat))
            relent(self.game, self.seat, [pact for pact in self.game.state.pacts if pact not in kept])
