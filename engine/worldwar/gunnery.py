"""Rolling dice in anger, and B40: AA fire."""

from engine.core.game import Game
from engine.worldwar.battlefield import Losses, Volley
from engine.worldwar.board import Power, Space
from engine.worldwar.casualties import destroy, in_order_of_loss
from engine.worldwar.fire import Shot
from engine.worldwar.odds import flak_in
from engine.worldwar.units import AA_GUN, Unit, some
from engine.worldwar.world import World


def shoot(game: Game[World], by: Power, shot: Shot, volleys: list[Volley]) -> int:
    """Roll, note the dice that count, and return the hits."""
    dice = tuple(min(game.roll(by) for _ in range(shot.dice)) for _ in range(shot.number))
    best = ", the better of two dice" if shot.dice > 1 else ""
    volleys.append(Volley(f"{by}, {some(shot.number, shot.kind)}{best}", shot.need, dice))
    return volleys[-1].hits


def fire_flak(
    game: Game[World], place: Space, groups: list[list[Unit]], volleys: list[Volley], lost: Losses
) -> None:
    """One die for each aircraft, a group at a time."""
    war = game.world.war
    if need := flak_in(war, place):
        gunner = next(unit.power for unit in war.enemies(place) if unit.kind == AA_GUN)
        for planes in filter(None, groups):
            dice = tuple(game.roll(gunner) for _ in planes)
            volleys.append(Volley(f"AA fire at {some(len(planes), planes[0].kind)}", need, dice))
            for plane in in_order_of_loss(game.world, place, planes)[: volleys[-1].hits]:
                destroy(war, place, plane, lost)
