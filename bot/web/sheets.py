"""The longer texts that a page can ask for by name."""

from bot.referee import briefing
from bot.referee.game import how_to_play
from bot.referee.game.loaded import LoadedGame
from bot.referee.text.prose import Declined
from engine.core.events import Seat

_HOW_TO_PLAY = "how to play"
_OPTIONS = "options"
_HAND = "whole hand"


def names(game: LoadedGame, seat: Seat | None) -> list[str]:
    own = [_HAND] if seat and game.is_running else []
    return [_HOW_TO_PLAY, _OPTIONS, *own, *(briefing.sheets(game, seat) if game.has_match else ())]


def named(game: LoadedGame, seat: Seat | None, name: str) -> list[str]:
    if name not in names(game, seat):
        raise Declined("This game has no such sheet.")
    if name == _HOW_TO_PLAY:
        return how_to_play.at(game.table)
    if name == _OPTIONS:
        return briefing.options(game)
    if name == _HAND and seat:
        return briefing.whole_hand(game, game.chair(seat))
    return briefing.sheets(game, seat)[name]
