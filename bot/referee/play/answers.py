"""The whole orders that answer a call, such as an offer of a deal."""

from bot.model.notices import Call
from bot.referee.game.loaded import LoadedGame
from engine.core.actions import Shortcut
from engine.core.shortcuts import shortcuts


def answers_to(game: LoadedGame, call: Call) -> list[Shortcut]:
    """As the game stands when the call is delivered."""
    chairs = [chair for chair in game.table.chairs if chair.person in call.people]
    if not (call.answers and chairs and game.is_running):
        return []
    seat = chairs[0].seat
    kinds = [kind for kind in game.match.offers_anytime(seat) if kind.verb() in call.answers]
    return [shortcut for kind in kinds for shortcut in shortcuts(game.match, seat, kind)]
