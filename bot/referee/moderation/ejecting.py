"""Putting a player out of a game, without their consent or a vote."""

from bot.model.records import Chair, Person
from bot.referee.clocks import absence
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.moderation import offers
from bot.referee.text.prose import Declined, command, who
from engine.core.words import titled


def may_eject(game: LoadedGame, caller: Caller) -> bool:
    return game.is_moderator(caller) and not game.has_played(caller.person)


def eject(game: EditableGame, caller: Caller, chair: Chair, successor: Person | None) -> str:
    """The computer keeps the seat warm for a substitute, and any successor is offered it."""
    table = game.table
    if table.stakes:
        ways = f"{command('tournament disqualify')} or {command('tournament replace')}"
        raise Declined(
            f"This game counts for “{table.stakes.title}”. Its organiser or a referee can use {ways}."
        )
    if not may_eject(game, caller):
        raise Declined(
            "Only a referee or moderator who has had no seat in this game can eject a player. "
            f"{command('substitute')} puts it to the table."
        )
    if chair.person is None:
        raise Declined(f"The computer plays {who(chair.seat)}, so there is nobody to eject.")
    if successor and successor.id == caller.person.id:
        raise Declined("You can't take the seat of a player whom you eject.")
    if successor:
        absence.check_offer(game, chair, successor)
    line = absence.hand_over(game, caller, chair, None, "ejection")
    table.barred.append(chair.person)
    if table.host == chair.person:
        table.host = caller.person.id
    vacant = game.chair(chair.seat)
    if successor:
        vacant.caretaker = True
        return f"{line} {offers.make(game, caller, vacant, successor)}"
    absence.offer_seat(game, vacant, f"{titled(chair.seat)} has no player.")
    return line
