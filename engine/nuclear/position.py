"""Nukes and wastelands in position files."""

from typing import Any

from engine.classic.position import (
    ClassicPosition,
    Holding,
    Pieces,
    classic_keys,
    deal_hands,
    lay_out_lands,
    resume_turn,
    seat_named,
)
from engine.core.game import Game
from engine.core.position import Count, PositionError
from engine.nuclear.arming import Rearming
from engine.nuclear.world import COINS, NuclearWorld, Wasteland


class NuclearHolding(Holding):
    nukes: Pieces = 0
    coins: Count = 0
    marker: str | None = None


def resume(game: Game[NuclearWorld], position: ClassicPosition) -> None:
    for territory, holding, keys in lay_out_lands(game, position, NuclearHolding):
        if holding.nukes and game.world.lands[territory].owner not in game.state.seats:
            raise PositionError(f"{keys[-1]} has nukes but no player's army.", *keys)
        game.world.add_nukes(territory, holding.nukes)
        if holding.coins or holding.marker:
            if holding.armies or not holding.marker or not 1 <= holding.coins <= COINS:
                raise PositionError(f"A wasteland has 1 or {COINS} coins, a marker and no armies.", *keys)
            game.world.wastelands[territory] = Wasteland(
                holding.coins, seat_named(game, holding.marker, *keys)
            )
    deal_hands(game, position)
    resume_turn(game, position)


def keys_of(game: Game[NuclearWorld]) -> dict[str, Any]:
    keys = classic_keys(game)
    if isinstance(game.question, Rearming):
        keys["phase"] = "reinforce"
    for territory, nukes in game.world.nukes.items():
        keys["territories"][territory]["nukes"] = nukes
    for territory, wasteland in game.world.wastelands.items():
        keys["territories"][territory] = {"coins": wasteland.coins, "marker": wasteland.marker}
    return keys
