"""Missions, and a turn under way, in position files."""

from typing import Any

from engine.classic.board import PLACES, Pair
from engine.classic.position import (
    ClassicPosition,
    Holding,
    classic_keys,
    deal_hands,
    lay_out_lands,
    resume_turn,
    seat_named,
)
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.position import PositionError, named
from engine.diceless.missions import TWENTY_FOUR, Mission, mission_cards
from engine.diceless.turn import Campaigning, Choosing
from engine.diceless.victory import missions
from engine.diceless.world import DicelessWorld


class DicelessPosition(ClassicPosition, kw_only=True):
    missions: dict[str, str] = {}
    attacked: list[Pair] = []
    conquered: bool = False


def resume(game: Game[DicelessWorld], position: DicelessPosition) -> None:
    for territory, holding, keys in lay_out_lands(game, position, Holding):
        if not holding.owner:
            raise PositionError(f"{territory} needs an owner: no territory is empty in this game.", *keys)
    deal_hands(game, position)
    _deal_missions(game, position)
    if position.phase == "start" and (position.attacked or position.conquered):
        key = "attacked" if position.attacked else "conquered"
        raise PositionError(f"“{key}” belongs to a turn under way. Set “phase” to “attack”.", key)
    game.world.attacked = [_border(game.world, pair) for pair in position.attacked]
    game.world.conquered = position.conquered
    resume_turn(game, position)


def _deal_missions(game: Game[DicelessWorld], position: DicelessPosition) -> None:
    cards = {card.name: card for card in mission_cards(game.state.seats, with_18=True)}
    lexicon = Lexicon("mission", cards, {name: _other_names(card) for name, card in cards.items()})
    game.world.missions = dict.fromkeys(game.state.seats, TWENTY_FOUR)
    for holder, text in position.missions.items():
        seat = seat_named(game, holder, "missions", holder)
        game.world.missions[seat] = cards[named(lexicon, text, "missions", holder)]


def _other_names(card: Mission) -> list[str]:
    return [card.aim, card.aim.removeprefix("hold ")]


def _border(world: DicelessWorld, pair: Pair) -> Pair:
    source, target = (named(PLACES, text, "attacked") for text in pair)
    if target not in world.board.neighbours[source]:
        raise PositionError(f"{source} doesn't border {target}.", "attacked")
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
