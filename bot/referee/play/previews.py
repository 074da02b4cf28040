"""What orders would do, read as they would be in play. Nothing changes, and no die or secret is told."""

from collections.abc import Sequence

from bot.model.records import Chair
from bot.referee.game.editable import is_final
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.play import doubts, reading, replies
from bot.referee.text.prose import order_text, order_texts, refusal_text, who
from engine import Match
from engine.core.orders import Order
from engine.core.phrasing import spell
from engine.core.script import Line
from engine.language import Clause, Interpreter, Message


class _Rehearsal(Interpreter):
    """Stops at the first order whose outcome the player can't know."""

    unknown: Order | None = None

    def _play(self, line: Line) -> bool:
        begun = len(self.played)
        went_on = super()._play(line)
        for at, (given, before, outcome) in enumerate(self.played[begun:], begun):
            if is_final(before, outcome) or line.seat not in outcome.match.waiting:
                self.match = before
                self.unknown = given.order
                self.refused = None
                del self.played[at:]
                return False
        return went_on


def preview(game: LoadedGame, caller: Caller, text: str) -> list[str]:
    chair = game.acting_chair(caller)
    message = reading.message_in(game, text)
    reading.require_readable(game, chair.seat, message)
    script = _Rehearsal(game.match, confirmed=reading.MOST_ORDERS)
    script.say(chair.seat, _clauses_meant(game, chair, message))
    if not (script.understood or script.has_stopped):
        raise reading.no_order(game, message)
    played = replies.played_orders(script)
    read_as = [f"Read as {order_texts(played)}."] if played else []
    told = _told(game, chair, script)
    aside = replies.Reply(set_aside=replies.set_aside(message)).lines
    return [*read_as, *aside, *(told or ["All of that is legal."]), *replies.unheeded_warnings(script)]


def _rehearse(game: LoadedGame, chair: Chair, text: str) -> _Rehearsal:
    script = _Rehearsal(game.match, confirmed=reading.MOST_ORDERS)
    script.say(chair.seat, reading.message_in(game, text).clauses)
    return script


def outcome_of(game: LoadedGame, chair: Chair, text: str) -> list[str]:
    """For orders that have been read before."""
    return _told(game, chair, _rehearse(game, chair, text))


def rehearsed(game: LoadedGame, chair: Chair, text: str) -> Match:
    """The game after as many of the orders as have a sure outcome."""
    return _rehearse(game, chair, text).match


def _told(game: LoadedGame, chair: Chair, script: _Rehearsal) -> list[str]:
    events = [event for each in script.played for event in each.outcome.events if event.seen_by(chair.seat)]
    told = [*game.wording.report(events, who), *replies.skipped(script), *_how_it_stops(script)]
    if script.unknown:
        told += game.wording.foretell(script.match.view(chair.seat), script.unknown)
    return told


def _clauses_meant(game: LoadedGame, chair: Chair, message: Message) -> Sequence[Clause]:
    question = doubts.open_question(game, chair)
    if question is None or (answer := doubts.answer_in(question, message)) is None:
        return message.clauses
    return [] if answer.number == doubts.NONE_OF_THEM else doubts.settled(game, question, answer)


def _how_it_stops(script: _Rehearsal) -> list[str]:
    if script.unknown:
        return [f"Legal, and from there it depends on chance or on others: {order_texts(script.unplayed)}."]
    if script.refused:
        line, refusal = script.refused
        return [f"{order_text(spell(line.order))} would be refused: {refusal_text(refusal)}"]
    if stop := script.doubt or script.unread:
        fate = "would be asked about" if script.doubt else "would be refused"
        return [f"{order_text(stop.clause.written)} {fate}: {refusal_text(stop.refusal)}"]
    if script.is_holding:
        return [f"Queued until the others have answered, if you send it: {order_texts(script.unplayed)}."]
    return []
