"""What was done to a game besides orders: organisers' acts, the table's decisions and changes of player.

They name people by id, so a person who is forgotten leaves no name here.
"""

from typing import Any

from bot.model.records import Act, ActKind
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller


def enter(game: EditableGame, kind: ActKind, caller: Caller | None, **details: Any) -> str:
    """Put an act in the game's history, and return its line. With no `caller`, nobody decided it."""
    act = Act(kind=kind, after=game.table.logged, at=game.now, **details)
    if caller:
        game.admit(caller.person)
        act.by = caller.person.id
        act.by_seat = (game.seat_of(caller.person) or "") if game.is_masked else ""
        act.voted = caller.voted and game.has_voters_besides(caller.person.id)
    game.table.acts.append(act)
    return game.describe(act)
