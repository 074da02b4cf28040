"""Making a correction of the position. `votes` sees to it that the other side has agreed."""

from bot.model.records import Chair
from bot.referee.clocks import waits
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.history import acts, results
from engine.core import edits


def parties(game: LoadedGame, proposer: Chair | None, electors: list[Chair]) -> list[Chair]:
    """Of those who could vote, the proposer and the other side. If it has no person, all of them decide."""
    seats = edits.other_side(game.match, proposer.seat) if proposer else []
    rivals = [chair for chair in electors if chair.seat in seats]
    return [chair for chair in electors if chair is proposer or chair in rivals or not rivals]


def consequences(game: LoadedGame) -> str:
    is_voided = results.is_rated(game.table) and results.can_be_voided(game)
    return " The game would no longer be rated." if is_voided else ""


def make(game: EditableGame, caller: Caller, text: str) -> None:
    table = game.table
    outcome = edits.edited(game.match, text)
    stays_rated = results.is_rated(table) and not results.can_be_voided(game)
    game.announce(acts.enter(game, "edit", caller, edit=text, stays_rated=stays_rated))
    if stays_rated:
        game.announce("It stays rated, since not everyone who began it was still playing.")
    game.record(outcome, "referee", order=f"edit {text}")
    game.mark("edited")
    table.undoable = []
    table.map_owed = True
    for chair in table.chairs:
        chair.unconfirmed = None
        waits.ask_again(game, chair)
