"""Orders kept for later: held behind a reaction window, or filed for the next turn."""

import logging
from dataclasses import replace

from bot.model.history import How
from bot.model.records import Chair, Queue
from bot.referee.clocks import absence
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, Ticket
from bot.referee.game.tickets import playing_chair
from bot.referee.play import forewarning, reading
from bot.referee.text.prose import Declined, order_names, order_texts, refusal_text
from engine.core.phrasing import spell
from engine.core.view import Kind
from engine.core.words import counted
from engine.language import Interpreter

log = logging.getLogger(__name__)


def file_plan(game: EditableGame, caller: Caller, text: str) -> str:
    """Keep orders for the seat's next turn, in place of any kept before."""
    chair = playing_chair(game, caller, own=True)
    if chair.seat in game.match.state.out:
        raise Declined("You are out of this game, so you have no next turn.")
    message = reading.message_in(game, text)
    reading.require_readable(game, chair.seat, message)
    if not (lines := reading.lines_of(game, message.clauses)):
        raise reading.no_order(game, message)
    chair.plan = Queue(lines=lines, turns=game.match.state.turns)
    absence.heard_from(game, chair)
    filed = f"Filed for your next turn: {order_texts(lines)}."
    warnings = forewarning.of_kept(game, chair.seat, lines)
    return " ".join([filed, "If one is refused then, the rest stop and you are told.", *warnings])


def clear(game: EditableGame, caller: Caller) -> str:
    chair = playing_chair(game, caller, own=True)
    count = sum(len(queue.lines) for queue in (chair.queue, chair.plan) if queue)
    chair.queue = chair.plan = chair.unconfirmed = None
    return f"Dropped {counted(count, 'queued order')}." if count else "You have no queued orders."


def drop_held(game: EditableGame, caller: Caller, ticket: Ticket) -> str:
    """Only the orders behind a window: those filed for the next turn stay."""
    chair = playing_chair(game, caller, ticket)
    lines = chair.queue.lines if chair.queue else []
    chair.queue = None
    chair.orders += 1
    return f"Dropped {order_names(lines)}." if lines else "You have no queued orders."


def play_all_due(game: EditableGame) -> None:
    while game.is_running and not game.table.paused and (prompt := game.match.prompt):
        if not any(_play_due(game, game.chair(seat)) for seat in prompt.seats):
            return


def _play_due(game: EditableGame, chair: Chair) -> bool:
    """Play the seat's held or advance orders if their moment has come."""
    match = game.match
    assert match.prompt is not None
    if match.prompt.kind is Kind.REACTION:
        return False
    if chair.queue and chair.queue.turns != match.state.turns:
        game.drop_queue(chair, "that turn is over")
    if queue := chair.queue:
        chair.queue = None
        _play(game, chair, queue, is_draft=False)
        return True
    if (plan := chair.plan) and plan.turns < match.state.turns and _suits(game, chair, plan):
        chair.plan = None
        _play(game, chair, plan, is_draft=match.state.round == 0)
        return True
    return False


def _play(game: EditableGame, chair: Chair, queue: Queue, *, is_draft: bool) -> None:
    script = Interpreter(game.match, stakes=set(queue.stakes))
    try:
        clauses = reading.clauses_of(game, queue.lines)
        # In a draft, a bare name that answers nothing yet isn't talk: its turn is still to come.
        clauses = [replace(clause, slight=False) for clause in clauses] if is_draft else clauses
        script.say(chair.seat, clauses).finish(chair.seat)
    except Exception:
        # These run inside someone else's order, which must not fail with them.
        log.exception("Game %s: queued orders could not be played", game.id)
        game.note(chair, f"I couldn't play your queued orders: {'; '.join(queue.lines)}.")
        return
    adopt(game, chair, script, "queued")
    for line, refusal in script.skipped:
        game.note(chair, f"Skipped your queued “{spell(line.order)}”: {refusal_text(refusal)}")
    if is_draft and (script.refused or script.unread) and game.is_running:
        _keep_the_rest(game, chair, script, queue)
    elif script.has_stopped and not script.is_holding:
        game.note(chair, _why_stopped(script))


def _keep_the_rest(game: EditableGame, chair: Chair, script: Interpreter, plan: Queue) -> None:
    """In a draft each line has a turn of its own, and one that comes too late gives way to the next."""
    stop = script.refused or script.unread
    assert stop is not None
    rest = plan.lines[stop[0].number - 1 :]
    if not script.played:
        game.note(chair, f"Skipped your queued “{rest.pop(0)}”: {refusal_text(stop.refusal)}")
    chair.plan = Queue(lines=rest, turns=plan.turns) if rest else None


def _why_stopped(script: Interpreter) -> str:
    if script.unconfirmed:
        warning = refusal_text(script.unconfirmed.refusal)
        why = f"The next needs your say, so give it yourself if you mean it. Its warning is: “{warning}”"
    elif stop := script.refused or script.doubt or script.unread:
        why = refusal_text(stop.refusal)
    else:
        why = "Someone reacted." if script.reacted else "The game is over."
    doubtful = [script.doubt.clause.written] if script.doubt else []
    return f"Your queued orders stopped. {why} Not played: {order_names([*doubtful, *script.unplayed])}."


def _suits(game: EditableGame, chair: Chair, plan: Queue) -> bool:
    """Advance orders wait for the seat's own turn, or for another prompt that takes the first of them."""
    match = game.match
    first = reading.clauses_of(game, plan.lines[:1])[0]
    # Playing a line that can no longer be read tells its author so.
    if match.state.turn == chair.seat or first.fault:
        return True
    return not set(match.offers(chair.seat)).isdisjoint(first.kinds(game.rules.dialect))


def queue_of(game: EditableGame, script: Interpreter) -> Queue:
    return Queue(lines=script.unplayed, stakes=sorted(script.stakes), turns=game.match.state.turns)


def adopt(game: EditableGame, chair: Chair, script: Interpreter, how: How) -> None:
    """Record what a script played, and queue what it held back."""
    for line, _, outcome in script.played:
        game.record(outcome, how, line.seat, line.order)
    chair.orders += len(script.played)
    if script.is_holding:
        held = queue_of(game, script)
        queue = chair.queue
        chair.queue = Queue(
            lines=[*(queue.lines if queue else ()), *held.lines],
            stakes=sorted({*(queue.stakes if queue else ()), *held.stakes}),
            reacted=sorted({*(queue.reacted if queue else ()), *script.reacted}),
            turns=held.turns,
        )
