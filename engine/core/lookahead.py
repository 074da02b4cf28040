"""A seat's own turn as it would go on if nobody reacted, for choosing orders to queue behind a window.

The agenda isn't run, since that rolls dice and reads other seats' standing orders. Only what steps say that
they do `unopposed` is done, and the places that they leave to the dice are noted.
"""

from collections.abc import Iterable
from typing import NamedTuple

from engine.core import play
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.match import Match
from engine.core.orders import Order, Pass
from engine.core.refusal import Refusal
from engine.core.view import Kind


class Ahead(NamedTuple):
    match: Match
    at_stake: frozenset[str]
    """The places that dice will have changed by then, and which `match` has as they are now."""


def beyond_window(match: Match, seat: Seat, queued: Iterable[Order] = ()) -> Ahead | None:
    """After the orders already `queued`. None unless the seat waits, with more of its turn to come."""
    prompt = match.prompt
    if prompt is None or prompt.kind is not Kind.REACTION or match.state.turn != seat or seat in prompt.seats:
        return None
    if Pass not in match.accepted():
        return None  # Any answer is a reaction, which would drop the queue.
    game = Game(match.rules, match.rules.copy(match.known_to(seat).state))
    at_stake: set[str] = set()
    if not _resumes(game, seat, at_stake):
        return None
    for order in queued:
        trial = game.copy()
        try:
            play.obey(match.rules, trial, seat, order)
        except Refusal:
            continue
        if trial.draws or (match.rules.orders_find_out and any(event.reveals for event in trial.events)):
            at_stake.update(order.stakes())
            continue
        game = trial
        if not _resumes(game, seat, at_stake):
            return None
    return Ahead(Match(match.rules, game.state), frozenset(at_stake))


def _resumes(game: Game[object], seat: Seat, at_stake: set[str]) -> bool:
    """Clear the agenda down to the turn's next question, and say whether it has anything to ask the seat."""
    agenda = game.state.agenda
    while agenda and not (game.question and game.question.kind is Kind.TURN):
        step = agenda.pop()
        at_stake.update(step.at_stake(game))
        step.unopposed(game)
    return game.question is not None and _asks(game, game.question, seat)


def _asks(game: Game[object], question: Question, seat: Seat) -> bool:
    question.asked = question.asked or list(question.asks(game))
    return seat in question.awaits(game) and question.only_answer(game, seat) is None
