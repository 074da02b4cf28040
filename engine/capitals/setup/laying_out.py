"""B1 to B4 and B8: the board is laid, and the setup that the table chose begins."""

from itertools import cycle

from engine.capitals.board import Terrain
from engine.capitals.events import BoardLaid
from engine.capitals.setup.claiming import Ranking, free_land
from engine.capitals.setup.placing import Founding, NextOutfitting, NextPlacer, unplaced
from engine.capitals.setup.sealed import Garrisoning, Settling
from engine.capitals.state.public import NEUTRAL, Land
from engine.capitals.state.world import World
from engine.capitals.turn_order import ranked_by_dice
from engine.capitals.year import NextYear
from engine.core.game import Game
from engine.core.refusal import Refusal

DEVASTATED = 4
NEUTRAL_TERRITORIES: dict[Terrain, int] = {"land": 16, "water": 6, "lunar": 6}
NEUTRAL_MODS = 3
TOO_MANY_FOR_PLAIN = "Plain 2210 takes 2 to 5 players. Six can play with capitals."


def begin(game: Game[World]) -> None:
    world = game.world
    if world.options.plain and len(game.state.seats) > 5:
        raise Refusal(TOO_MANY_FOR_PLAIN, "B1")
    world.devastated = [game.draw_from(world.territory_decks["land"]) for _ in range(DEVASTATED)]
    if len(game.state.seats) == 2:
        for terrain, count in NEUTRAL_TERRITORIES.items():
            pile = list(world.territory_decks[terrain])
            for _ in range(count):
                world.lands[game.draw_from(pile)] = Land(NEUTRAL, NEUTRAL_MODS)
    first = ranked_by_dice(game, game.state.seats)[0]
    seats = game.state.seats = [first, *game.seats_after(first)[:-1]]
    if quick := world.options.setup == "quick":
        _deal(game)
    game.tell(BoardLaid(tuple(seats), tuple(world.devastated), quick))
    if world.options.setup == "sealed":
        game.begin_turn(None)
        game.push(Ranking(), Garrisoning(), Settling(), NextYear())
    else:
        game.push(NextPlacer(), Founding(), *(NextOutfitting(seat=seat) for seat in seats), NextYear())


def _deal(game: Game[World]) -> None:
    world = game.world
    for territory, seat in zip(game.shuffled(free_land(world)), cycle(game.state.seats)):
        world.lands[territory] = Land(seat, 1)
    for seat in game.state.seats:
        for _, territory in zip(range(unplaced(world, seat)), cycle(game.shuffled(world.held_by(seat)))):
            world.lands[territory].mods += 1
