"""Taking an order back. It gives no time back, and has nobody pinged twice."""

from msgspec.structs import replace

from bot.model.records import Chair
from bot.referee.clocks import waits
from bot.referee.game.editable import UNDO_WINDOW, EditableGame
from bot.referee.game.loaded import Caller, LoadedGame, Ticket
from bot.referee.game.tickets import playing_chair, require_unpaused
from bot.referee.play import plans
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import Declined, order_name, who
from bot.store import history
from engine import Match
from engine.core.events import Seat
from engine.core.view import Kind


def can_undo(game: LoadedGame, chair: Chair) -> bool:
    if game.match.is_planning:
        return bool(game.match.state.plans.get(chair.seat))
    return _gave_last_order(game, chair) and not _is_too_late(game, chair)


def _gave_last_order(game: LoadedGame, chair: Chair) -> bool:
    return game.is_running and bool(game.table.undoable) and game.table.undoable[-1].seat == chair.seat


def _is_too_late(game: LoadedGame, chair: Chair) -> bool:
    last = game.table.undoable[-1]
    if last.until is not None:
        return last.until <= game.now
    # Version 0.1.0 didn't note when a turn had ended.
    prompt = game.match.prompt
    return prompt is not None and prompt.kind is Kind.TURN and chair.seat not in prompt.seats


async def _witnesses(game: EditableGame, number: int) -> set[Seat]:
    """Who saw something of a log entry through the fog."""
    [entry] = await history.entries(await game.connect(), game.id, number - 1, number)
    events = game.rules.codec.load_events(entry.events)
    return {seat for event in events if event.fog for seat in event.to or ()}


async def undo(game: EditableGame, caller: Caller, ticket: Ticket | None = None) -> str:
    chair = playing_chair(game, caller, ticket)
    table = game.table
    require_unpaused(game)
    if game.match.is_planning:
        return plans.undo_last(game, chair)
    if not _gave_last_order(game, chair):
        raise Declined(
            "There is nothing to undo. Undo stops at a die, a revealed secret or another player's answer."
        )
    if _is_too_late(game, chair):
        raise Declined(
            "It is too late to undo that. Once you have passed play on, you have "
            f"{spell_duration(UNDO_WINDOW)} to take it back, and only while your own clock lasts."
        )
    last = table.undoable.pop()
    earlier = Match.load(game.rules, await game.undo_state(last.number))
    witnesses = await _witnesses(game, last.number) if game.is_foggy else set()
    await game.strike_after(last.number - 1)
    game.record(earlier.restored(table.draws, table.prompts, game.match), "referee", chair.seat, "undo")
    waits.take_back(game, chair, last.wait and replace(last.wait, undo_until=last.until))
    chair.orders += 1
    chair.queue = chair.unconfirmed = None
    told = f"{who(chair.seat)} takes back {'an order' if game.is_foggy else order_name(last.text)}."
    if last.public:
        game.announce(told)
    else:
        for seat in witnesses - {chair.seat}:
            game.note(game.chair(seat), told)
    return f"Undone: {order_name(last.text)}."
