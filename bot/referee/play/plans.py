"""Simultaneous turns: a whole plan in place of the last, and taking orders back."""

from bot.model.records import Chair
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller
from bot.referee.game.tickets import playing_chair, require_unpaused
from bot.referee.play import orders, reading, replies
from bot.referee.play.replies import Reply
from bot.referee.text.prose import Faults, order_name, order_names
from engine.core.phrasing import spell
from engine.core.plans import Replan
from engine.language import Interpreter


def replace_plan(game: EditableGame, caller: Caller, text: str) -> Reply:
    """The old plan stays unless all of the new one is taken."""
    chair = playing_chair(game, caller)
    require_unpaused(game)
    message = reading.message_in(game, text)
    reading.require_readable(game, chair.seat, message)
    if not message.clauses:
        raise reading.no_order(game, message)
    cleared = game.match.apply(chair.seat, Replan()).match
    trial = Interpreter(cleared, confirmed=reading.MOST_ORDERS).say(chair.seat, message.clauses)
    if trial.has_failed and trial.match.state.turns == cleared.state.turns:
        failure = replies.reply_to(trial, is_queued=False, is_written=True, is_numbered=True).refused
        doubt = trial.doubt.refusal.reason if trial.doubt else ""
        raise Faults([failure or doubt, "Your plan stays as it was."])
    _replan(game, chair, Replan())
    return orders.give(game, caller, text, confirmed=True)


def clear_plan(game: EditableGame, chair: Chair) -> str:
    dropped = [spell(order) for order in game.match.state.plans.get(chair.seat, ())]
    _replan(game, chair, Replan())
    return f"Your plan is empty again. It was: {order_names(dropped)}." if dropped else "Your plan is empty."


def undo_last(game: EditableGame, chair: Chair) -> str:
    """No earlier state is brought back, since others have been planning meanwhile."""
    planned = game.match.state.plans.get(chair.seat, [])
    _replan(game, chair, Replan(last=True))
    return f"Taken out of your plan: {order_name(spell(planned[-1]))}."


def _replan(game: EditableGame, chair: Chair, order: Replan) -> None:
    game.record(game.match.apply(chair.seat, order), "order", chair.seat, order)
    chair.orders += 1
    chair.unconfirmed = None
