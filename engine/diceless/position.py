"""Missions, and a turn under way, in position files."""

from typing import Any

from engine.classic.attacking import no_border
from engine.classic.board import Pair
from engine.classic.position import (
    MissionPosition,
    classic_keys,
    deal_hands,
    hand_out_missions,
    lay_out_full_board,
    resume_turn,
)
from engine.classic.victory import missions
from engine.core.game import Game
from engine.core.position import PositionError, named
from engine.diceless.turn import Campaigning, Choosing
from engine.diceless.world import DicelessWorld


class DicelessPosition(MissionPosition, kw_only=True):
    attacked: list[Pair] = []
    conquered: bool = False


def resume(game: Game[DicelessWorld], position: DicelessPosition) -> None:
    lay_out_full_board(game, position)
    deal_hands(game, position)
    hand_out_missions(game, position)
    if position.phase == "start" and (position.attacked or position.conquered):
        key = "attacked" if position.attacked else "conquered"
        raise PositionError(f"“{key}” belongs to a turn under way. Set “phase” to “attack”.", key)
    game.world.attacked = [_border(game.world, pair) for pair in position.attacked]
    game.world.conquered = position.conquered
    resume_turn(game, position)


def _border(world: DicelessWorld, pair: Pair) -> Pair:
    source, target = (named(world.board.places, text, "attacked") for text in pair)
    if target not in world.board.neighbours[source]:
        raise PositionError(no_border(world.board, source, target).reason, "attacked")
    return source, target


def keys_of(game: Game[DicelessWorld]) -> dict[str, Any]:
    keys = classic_keys(game)
    if isinstance(game.question, Choosing | Campaigning):
        keys["phase"] = "start" if isinstance(game.question, Choosing) else "attack"
    return keys | {
        "missions": {seat: mission.name for seat, mission in missions(game).items()},
        "attacked": [list(border) for border in game.world.attacked],
        "conquered": game.world.conquered,
    }
