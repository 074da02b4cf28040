"""A player's orders, given now: written, tapped, confirmed or picked from among several readings."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.model.records import Chair, Queue
from bot.referee.clocks import absence
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, Ticket
from bot.referee.game.tickets import Stale, playing_chair, require_unpaused
from bot.referee.play import doubts, forewarning, lessons, pacts, queues, reading, replies
from bot.referee.play.replies import Reply
from bot.referee.text import planning
from bot.referee.text.prose import Declined, order_texts, who
from engine.core.orders import Order, Resign, Standing
from engine.core.script import vet
from engine.core.standing import PassTurn
from engine.language import Clause, Interpreter, Message

Given = str | Order | tuple[Order, ...]
"""What a player wrote, or the typed orders of one tap."""

_EVERY_WARNING = 10_000


class _Source(Enum):
    TAPPED = auto()
    WRITTEN = auto()
    KEPT = auto()
    """Written earlier, so that their lines' numbers mean nothing to the player."""


def give(
    game: EditableGame,
    caller: Caller,
    orders: Given,
    ticket: Ticket | None = None,
    *,
    confirmed: bool = False,
) -> Reply:
    """Play what a player wrote, or tapped. With `confirmed`, no warning stops it."""
    chair = playing_chair(game, caller, ticket)
    script = Interpreter(game.match, confirmed=_EVERY_WARNING if confirmed else 0)
    question = doubts.open_question(game, chair)
    if not isinstance(orders, str):
        tapped = (orders,) if isinstance(orders, Order) else orders
        for order in tapped:
            vet(game.match, chair.seat, order)
        clauses = [Clause(exact=(order,)) for order in tapped]
        if question:
            doubts.require_answer_before_closing(game, question, clauses)
        return _play(game, chair, clauses, script, _Source.TAPPED)
    message = reading.message_in(game, pacts.as_answer(game, chair, orders))
    reading.require_readable(game, chair.seat, message)
    if question and (answer := doubts.answer_in(question, message)):
        reply = _settle(game, chair, question, answer, script)
    else:
        if question:
            doubts.require_answer_before_closing(game, question, message.clauses)
        reply = _play_message(game, chair, message, script)
        if reply.refused and not script.played:
            reply.unplayed = orders
    if confirmed:
        reply.remarks += replies.unheeded_warnings(script)
    return reply


def choose(game: EditableGame, caller: Caller, number: int, ticket: Ticket | None = None) -> Reply:
    """Play the orders that stopped at a doubt, with the reading of this number."""
    chair = playing_chair(game, caller, ticket)
    if (question := doubts.open_question(game, chair)) is None:
        raise doubts.closed()
    return _settle(game, chair, question, doubts.Picked(number), Interpreter(game.match))


def confirm(game: EditableGame, caller: Caller, ticket: Ticket | None = None) -> Reply:
    """Carry on with the orders that stopped at a warning."""
    chair = playing_chair(game, caller, ticket)
    if (waiting := chair.unconfirmed) is None:
        raise Stale("There is nothing to confirm.")
    if waiting.readings:
        return choose(game, caller, doubts.only_reading(waiting))
    clauses = reading.clauses_of(game, waiting.lines)
    if waiting.turns != game.match.state.turns and Resign not in clauses[0].kinds(game.rules.dialect):
        raise Stale("Those orders were for a turn that is over, so nothing was done.")
    script = Interpreter(game.match, confirmed=1, stakes=set(waiting.stakes))
    return _play(game, chair, clauses, script, _Source.KEPT if len(clauses) > 1 else _Source.TAPPED)


def take_notes(chair: Chair) -> list[str]:
    """The private words kept for the holder, which count as seen once the game is saved."""
    notes = chair.unread
    chair.notes = []
    chair.talk = []
    chair.inbox = [message for message in chair.inbox if message.is_in_the_mail]
    return notes


def _play_message(game: EditableGame, chair: Chair, message: Message, script: Interpreter) -> Reply:
    if not message.clauses:
        raise reading.no_order(game, message)
    reply = _play(game, chair, message.clauses, script, _Source.WRITTEN)
    reply.set_aside = replies.set_aside(message)
    reply.passed_over = replies.passed_over(script)
    return reply


def _settle(
    game: EditableGame, chair: Chair, question: Queue, answer: doubts.Picked, script: Interpreter
) -> Reply:
    if answer.number != doubts.NONE_OF_THEM:
        script.stakes.update(question.stakes)
        return _play(game, chair, doubts.settled(game, question, answer), script, _Source.KEPT)
    chair.unconfirmed = None
    chair.orders += 1
    remarks = ["The orders that waited for your answer are dropped."]
    remarks += (
        [f"Besides the one in doubt, they were: {order_texts(question.lines)}."] if question.lines else []
    )
    return Reply(remarks=remarks, unplayed="\n".join(question.lines))


def _play(
    game: EditableGame, chair: Chair, clauses: Sequence[Clause], script: Interpreter, source: _Source
) -> Reply:
    if not all(_is_allowed_in_a_pause(game, clause) for clause in clauses):
        require_unpaused(game)
    if game.is_covering and any(_is_for_the_holder(game, clause) for clause in clauses):
        raise Declined(
            f"You are playing for {who(chair.seat)} just now, so nothing was done. You can't resign or file "
            "standing orders for them, and your own must wait until that seat has moved."
        )
    script.say(chair.seat, clauses).finish(chair.seat)
    if not (script.has_stopped or script.understood or replies.skipped(script)):
        raise reading.no_order(game, Message())
    seen = len(game.events)
    planned = game.match.state.plans.get(chair.seat, [])
    turns = game.match.state.turns
    _record(game, chair, script)
    queues.play_all_due(game)
    pacts.answer_for_computers(game)
    # Behind a window that only computers answer, the rest is played at once.
    is_kept_waiting = any(game.chair(seat).is_person for seat in game.match.waiting)
    reply = replies.reply_to(
        script,
        is_queued=chair.queue is not None and is_kept_waiting,
        is_written=source is not _Source.TAPPED,
        is_numbered=source is _Source.WRITTEN,
    )
    if script.is_holding and chair.queue and not is_kept_waiting and source is not _Source.TAPPED:
        reply.understood += script.unplayed
    if script.is_holding and chair.queue:
        reply.remarks += forewarning.of_kept(game, chair.seat, script.unplayed)
    events = [event for event in game.events[seen:] if event.seen_by(chair.seat)]
    reply.happened = game.wording.report(events, who)
    if game.match.state.plans.get(chair.seat, []) != planned and game.match.state.turns == turns:
        reply.happened += planning.plan(game.match, chair.seat)
    reply.happened += lessons.follow(game, [played.line.order for played in script.played])
    return reply


def _is_allowed_in_a_pause(game: EditableGame, clause: Clause) -> bool:
    kinds = clause.kinds(game.rules.dialect)
    return bool(kinds) and all(issubclass(kind, Standing | Resign) for kind in kinds)


def _is_for_the_holder(game: EditableGame, clause: Clause) -> bool:
    kinds = clause.kinds(game.rules.dialect)
    return any(issubclass(kind, Standing | Resign) and kind is not PassTurn for kind in kinds)


def _record(game: EditableGame, chair: Chair, script: Interpreter) -> None:
    queued = len(chair.queue.lines) if chair.queue else 0
    if queued and script.is_holding and queued + len(script.unplayed) > reading.MOST_LINES:
        raise Declined(f"At most {reading.MOST_LINES} orders can be queued, so nothing was done.")
    queues.adopt(game, chair, script, "order")
    chair.unconfirmed = _awaiting_answer(game, chair, script)
    if chair.unconfirmed or script.is_holding:
        chair.orders += 1
    if script.played:
        absence.heard_from(game, chair)


def _awaiting_answer(game: EditableGame, chair: Chair, script: Interpreter) -> Queue | None:
    if not (script.unconfirmed or script.doubt):
        return None
    queue = queues.queue_of(game, script)
    if script.doubt:
        queue.readings = [str(each) for each in script.doubt.readings]
        queue.doubt_at = len(script.dropped)
        queue.prompt = game.ticket(chair).prompt
    return queue
