"""S2: in a plan no dice are rolled, and every attack is supposed to win without loss."""

from engine.classic.conquest import conquer, move_in
from engine.classic.world import World
from engine.core.game import Game

LOSSES_PER_DEFENDER = 0.85
"""About what an attacker with three dice loses for each army destroyed."""


def suppose_won(game: Game[World], source: str, target: str, committed: int, *, once: bool) -> None:
    world = game.world
    land = world.lands[target]
    most_killed = min(2, committed) if once else land.armies
    if most_killed < land.armies:
        land.armies -= most_killed
        game.trail(game.turn, "repelled", source, target)
        return
    world.hoped_for[target] = world.hoped_for.get(source, 0) + LOSSES_PER_DEFENDER * land.armies
    world.unseen.pop(target, None)
    if land.owner:
        conquer(game, source, target, min(3, committed))
    else:
        game.push(move_in(game, source, target, 1))


def likely_attackers(world: World, source: str) -> int:
    """How many could attack from here, less the likely losses on the way if it is only hoped for."""
    return max(1, world.lands[source].armies - 1 - round(world.hoped_for.get(source, 0)))


def second_tries(game: Game[World], source: str) -> list[str]:
    """The hoped-for conquests that could be attacked from here too, in case the first attack fails."""
    world = game.world
    if not world.hoped_for or source in world.hoped_for or world.lands[source].armies < 2:
        return []
    tried = {trail.target for trail in game.state.trails if trail.source == source}
    return [near for near in world.board.neighbours[source] if near in world.hoped_for and near not in tried]
