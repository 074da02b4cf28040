"""Asking for a colour, power or side, and who then gets which seat."""

from collections.abc import Sequence
from itertools import permutations

from bot.model.records import Chair, Stage
from bot.referee.game import table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.lobby import anonymity
from bot.referee.lobby.tables import from_position
from bot.referee.text.prose import Declined, command
from engine.core.events import Seat
from engine.core.lexicon import Lexicon
from engine.core.ruleset import Side
from engine.core.words import listed, titled

ANY = "Any"


def offered(game: LoadedGame) -> Sequence[Side]:
    if game.table.pace.anonymous:
        return []
    if game.table.position is None:
        return game.rules.sides(table_options.chosen(game.table))
    state = from_position(game.table.position, "trial", game.rules.board_data).match.state
    return [Side(titled(seat)) for seat in state.seats if seat not in state.out]


def asking_for(game: LoadedGame, side: str) -> list[Chair]:
    return [chair for chair in game.table.chairs if chair.side == side]


def free(game: LoadedGame) -> list[str]:
    return [side.name for side in offered(game) if len(asking_for(game, side.name)) < side.room]


def named(game: LoadedGame, text: str) -> str:
    if game.table.pace.anonymous:
        raise Declined(anonymity.NO_CHOICE)
    if not (sides := [side.name for side in offered(game)]):
        raise Declined("With these rules, sides are settled after the start.")
    names = Lexicon(game.wording.guide.side, [*sides, ANY])
    if not names.look_up(text).sure:
        raise Declined(f"Choose {listed([*sides, ANY.lower()], 'or')}.")
    return names.resolve(text)


def choose(game: EditableGame, caller: Caller, text: str) -> str:
    game.require_stage(Stage.LOBBY)
    side = named(game, text)
    if (chair := game.chair_of(caller.person)) is None:
        raise Declined(f"Take a seat first, with {command('join')}.")
    if side == ANY:
        chair.side = ""
        return "You will take whichever seat is left."
    if side not in (chair.side, *free(game)):
        first = listed(map(game.name_of, asking_for(game, side)))
        raise Declined(f"{side} is taken by {first}. Still free: {listed(free(game))}.")
    chair.side = side
    return f"You have chosen {side}."


def deal(game: EditableGame, usual: Sequence[Seat]) -> list[Seat]:
    """A seat for each chair. Where wishes clash, whoever joined first has theirs, and the other is told."""
    chairs = game.table.chairs
    suiting = [_suiting(game, chair, usual) for chair in chairs]
    possible = dict.fromkeys([*usual, *(seat for seats in suiting for seat in seats)])

    def granted(seats: Sequence[Seat]) -> list[bool]:
        return [seat in suited for seat, suited in zip(seats, suiting, strict=True)]

    best = max(permutations(possible, len(chairs)), key=granted)
    for chair, seat, is_granted in zip(chairs, best, granted(best), strict=True):
        if chair.side and not is_granted:
            game.note(chair, f"{chair.side} couldn't be yours at this table, so you play {titled(seat)}.")
    return list(best)


def _suiting(game: LoadedGame, chair: Chair, usual: Sequence[Seat]) -> Sequence[Seat]:
    if game.table.position is not None:
        return [seat for seat in usual if titled(seat) == chair.side]
    if chair.side not in (side.name for side in offered(game)):
        return []
    return game.rules.seats_of_side(chair.side, len(usual), table_options.chosen(game.table))
