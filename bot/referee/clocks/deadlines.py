"""What happens when a deadline falls: the default is played, and after too many the computer steps in."""

from bot.model.records import Chair
from bot.referee.clocks import absence
from bot.referee.game.editable import EditableGame, clock_key
from bot.referee.text.prose import command, who
from engine import Refusal
from engine.core.view import Kind

_MOST_DEFAULTS = 1000


def play_defaults(game: EditableGame) -> None:
    """Play the defaults of every seat whose time has run out."""
    for chair in game.table.chairs:
        wait = chair.wait
        if wait is None or wait.deadline is None or wait.deadline > game.now or not game.is_running:
            continue
        if not _still_awaited(game, chair, wait.key):
            continue
        outcome = "their plan is played as it stands" if game.match.is_planning else "the default is played"
        game.announce(f"{who(chair.seat)}'s time is up, so {outcome}.")
        chair.deadlines_missed += 1
        chair.orders += 1
        for _ in range(_MOST_DEFAULTS):
            if not _still_awaited(game, chair, wait.key):
                break
            order = game.match.default(chair.seat)
            game.record(game.match.silence(chair.seat), "default", chair.seat, order)
        else:
            raise Refusal("The default orders don't end this turn.")
        if wait.kind is not Kind.REACTION:
            _missed_turn(game, chair)


def _still_awaited(game: EditableGame, chair: Chair, key: str) -> bool:
    return chair.seat in game.match.waiting and clock_key(game.match) == key


def _missed_turn(game: EditableGame, chair: Chair) -> None:
    chair.missed_in_a_row += 1
    limit = game.table.pace.misses
    people = game.people_playing()
    # The last person keeps their seat: computers alone would finish the game before anyone could come back.
    if limit is None or chair.missed_in_a_row < limit or chair not in people or len(people) == 1:
        return
    turns = "a turn" if chair.missed_in_a_row == 1 else f"{chair.missed_in_a_row} turns in a row"
    missed = f"{who(chair.seat)} has missed {turns}, and can return with {command('back')}."
    absence.step_away(game, chair, missed, telling=chair.person)
