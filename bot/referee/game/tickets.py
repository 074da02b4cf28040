"""Whether a player may act now: the game is under way, and the moment that they answer hasn't passed."""

from bot.model.records import Chair, Stage
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame, Ticket
from bot.referee.text.prose import Declined, command, when


class Stale(Declined):
    """The button or mail was for a moment that has passed."""


def check_ticket(game: LoadedGame, chair: Chair, ticket: Ticket | None) -> None:
    if ticket is None:
        return
    now = game.ticket(chair)
    if ticket.prompt != now.prompt:
        raise Stale("That moment has passed, so nothing was done.")
    if ticket.orders is None and chair.seat not in game.match.waiting:
        raise Stale("The game isn't waiting for you, so nothing was done.")
    if ticket.orders not in (None, now.orders):
        raise Stale("You have given an order since, so this did nothing.")


def playing_chair(
    game: EditableGame, caller: Caller, ticket: Ticket | None = None, *, own: bool = False
) -> Chair:
    """With `own`, never that of an absent teammate."""
    game.require_not_put_away()
    chair = game.own_chair(caller) if own else game.acting_chair(caller)
    game.is_covering = chair.person != caller.person.id
    game.require_stage(Stage.PLAYING)
    check_ticket(game, chair, ticket)
    game.present = chair.seat
    return chair


def require_unpaused(game: EditableGame) -> None:
    if game.table.paused:
        until = f" until {when(game.table.paused_until)}" if game.table.paused_until else ""
        raise Declined(
            f"This game is paused{until}. A vote, or a host with no seat, can {command('resume')} it."
        )
