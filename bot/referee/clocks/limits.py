"""A game with something at stake always ends, and with a place for every seat."""

from collections.abc import Sequence

from bot.model.records import Chair, Stage, Stakes
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.store import competitions
from engine.core.events import Seat
from engine.core.teams import sides_among


def review(game: EditableGame, stakes: Stakes) -> None:
    """Stop it when its time is up, or when no two sides have anyone playing."""
    if game.table.stage is not Stage.PLAYING or (game.has_match and game.match.ending):
        return
    if stakes.ends_by <= game.now:
        stop(game, game.match.leaders() if game.has_match else [], "ahead at the time limit")
    elif game.has_match:
        present = [chair for chair in game.people_playing() if not _has_gone(game, chair)]
        seats = [chair.seat for chair in present]
        if not present:
            stop(game, [], "nobody is left playing")
        # Someone who has missed their own last turn must first show that they are there.
        elif len(sides_among(game.match.teams, seats)) == 1 and any(not c.missed_in_a_row for c in present):
            stop(game, seats, "no rival is left playing")


def stop(game: EditableGame, winners: Sequence[Seat], reason: str) -> None:
    for chair in game.table.chairs:
        chair.caretaker |= _has_gone(game, chair)
    if game.has_match:
        game.record(game.match.stop(winners, reason), "referee", order="end")
    else:
        game.table.stage = Stage.OVER


def _has_gone(game: LoadedGame, chair: Chair) -> bool:
    """The last person in a game keeps their seat, however many turns they miss."""
    misses = game.table.pace.misses
    return misses is not None and chair.missed_in_a_row >= misses and not chair.is_out


def settle(game: EditableGame, stakes: Stakes) -> None:
    """As the game ends. Its competition is woken in the same transaction."""
    chairs = game.table.chairs
    stakes.places = game.match.places() if game.has_match else [[chair.seat for chair in chairs]]
    stakes.forfeits = [chair.seat for chair in chairs if not chair.is_person or _has_gone(game, chair)]
    competitions.wake(game.transaction, stakes.competition, game.now)
