"""Obeying an order, then working through the agenda until a person is needed."""

from typing import Any

from engine.core.actions import Action
from engine.core.breaches import Breach
from engine.core.events import Seat, StandingOrderFired
from engine.core.game import Game, Question
from engine.core.orders import Order, Pass
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.ruleset import Ruleset
from engine.core.standing import standing_answer
from engine.core.view import Kind
from engine.core.words import after_name, as_clause, listed, titled


def faced(game: Game[Any], seat: Seat) -> tuple[Game[Any], Question]:
    """The question that the seat's orders answer, and its game: this one, unless the seat has gone ahead."""
    assert game.question is not None
    if game.question.hears(game, seat):
        game = game.question.supposed(game, seat) or game
    assert game.question is not None
    return game, game.question


def prompted_actions(rules: Ruleset[Any], game: Game[Any], seat: Seat) -> list[Action[Any, Any]]:
    if game.question is None or not game.question.hears(game, seat):
        return []
    game, question = faced(game, seat)
    return [action(game, seat) for action in rules.questions[type(question)]]


def unprompted_actions(rules: Ruleset[Any], game: Game[Any], seat: Seat) -> list[Action[Any, Any]]:
    if game.state.ending or seat not in game.playing:
        return []
    return [action(game, seat) for action in rules.unprompted]


def action_for(
    rules: Ruleset[Any], game: Game[Any], seat: Seat, kind: type[Order]
) -> Action[Any, Any] | None:
    for actions in (prompted_actions, unprompted_actions):
        for action in actions(rules, game, seat):
            if action.takes is kind:
                return action
    return None


def obey(rules: Ruleset[Any], game: Game[Any], seat: Seat, order: Order) -> None:
    action = action_for(rules, game, seat, type(order))
    if action is None:
        raise _not_now(rules, game, seat, order)
    question = action.question
    if question is not None and type(action) in rules.questions.get(type(question), ()):
        game.answered.add(seat)
        is_reaction = question.kind is Kind.REACTION and not (
            isinstance(order, Pass) or question.is_compulsory
        )
        if is_reaction and _is_noticed(rules, game, question):
            game.reacted.add(seat)
    is_real = action.game is game
    breach = Breach(rules.warfare, action, order)
    breach.require_allowed()
    if is_real and not action.defers:
        breach.commit()
    else:
        breach.intend(game)
    if is_real or game.question is None:
        action.obey(order)
    else:
        order = action.pinned(order)
        action.obey(order)
        game.question.adopt(game, seat, action.game, order)


def breach_by(rules: Ruleset[Any], game: Game[Any], seat: Seat, order: Order) -> Breach | None:
    """None if the order would break no pact."""
    action = action_for(rules, game, seat, type(order)) if game.state.pacts else None
    breach = Breach(rules.warfare, action, order) if action else None
    return breach if breach and breach.pacts else None


def _is_noticed(rules: Ruleset[Any], game: Game[Any], question: Question) -> bool:
    """A reaction stops the turn's queued orders, which would tell of one that is out of sight."""
    return not (game.is_foggy and rules.fog) or rules.fog.sees(game, game.state.turn, question.place())


def would_obey(rules: Ruleset[Any], game: Game[Any], seat: Seat, order: Order) -> bool:
    try:
        obey(rules, game.copy(), seat, order)
    except Refusal:
        return False
    return True


def advance(rules: Ruleset[Any], game: Game[Any], beneath: int = 0) -> None:
    """Run steps, and answer what needs no person, until the game waits or is over.

    It stops short of the last so many steps `beneath`.
    """
    state = game.state
    while state.ending is None and len(state.agenda) > beneath:
        question = game.question
        if question is not None and not question.id:
            question.asked = list(question.asks(game))
            if question.asked and question.kind is not Kind.TURN:
                game.hide_prompt_count()
            state.prompts += 1
            question.id = state.prompts
        if question is None or not question.awaits(game):
            state.agenda.pop().run(game)
        elif not _answer_unasked(rules, game, question):
            if question.kind is Kind.TURN:
                rules.review(game)
            return


def _answer_unasked(rules: Ruleset[Any], game: Game[Any], question: Question) -> bool:
    for seat in question.awaits(game):
        if (order := question.only_answer(game, seat)) is not None:
            obey(rules, game, seat, order)
            return True
        # A standing order is checked again as it fires. If it no longer applies or would break a pact,
        # its owner is asked.
        order = standing_answer(game, question, seat)
        if (
            order is not None
            and would_obey(rules, game, seat, order)
            and not breach_by(rules, game, seat, order)
        ):
            game.tell(StandingOrderFired(seat, spell(order), to=(seat,)))
            obey(rules, game, seat, order)
            return True
    return False


def _not_now(rules: Ruleset[Any], game: Game[Any], seat: Seat, order: Order) -> Refusal:
    question = game.question
    if question is None:
        return Refusal("The game is over.")
    if seat not in game.playing:
        return Refusal(titled(seat) + after_name(titled(seat), " is out of the game."))
    game, question = faced(game, seat)
    task = question.task(game)
    task = task[:1].lower() + task[1:]
    if not question.hears(game, seat):
        awaited = listed(map(titled, question.awaits(game)))
        return Refusal(f"It isn't your move. The game waits for {awaited}: {as_clause(task)}.")
    if seat not in question.awaits(game):
        awaited = listed(map(titled, question.awaits(game)))
        reason = f"You have answered, and “{order.verb()}” must wait. The game waits for {awaited}."
        return Refusal(f"{reason} {question.to_change}".strip())
    if refusal := question.why_not(game, order):
        return refusal
    verbs = [action.takes.verb() for action in prompted_actions(rules, game, seat) if action.offered()]
    return Refusal(
        f"“{order.verb()}” can't be given now. You are asked to {task}, with {listed(verbs, 'or')}."
    )
