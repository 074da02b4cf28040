"""P45-P55 and R44-R48: coups, in controlled neutrals and in superpowers that fired nukes."""

from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.superpowers.board import NEIGHBOURS, SUPPLIES
from engine.superpowers.combat.sides import Side, defence, fight
from engine.superpowers.economy.homes import counting_the_loss
from engine.superpowers.events import CoupsChecked
from engine.superpowers.state.elimination import CheckEliminations
from engine.superpowers.state.holdings import NEW_TREASURY, found_neutral, set_free, tidy
from engine.superpowers.state.unrest import coup_roll_at_home, coup_roll_in_neutral
from engine.superpowers.state.world import World
from engine.superpowers.units import Force, Owner

REBELS = "rebels"


class Coups(Step, tag="coups"):
    def run(self, game: Game[World]) -> None:
        for name, neutral in sorted(game.world.neutrals.items()):
            if neutral.controller:
                _check_neutral(game, name, neutral.controller)
        for seat in game.playing:
            if game.world.powers[seat].fired_last_cycle:
                _check_power(game, seat)
        tidy(game)
        game.push(CheckEliminations())


def _check_neutral(game: Game[World], name: str, occupier: Owner) -> None:
    """P48-P50."""
    world = game.world
    neutral = game.world.neutrals[name]
    if game.roll(name) > coup_roll_in_neutral(world, name, occupier):
        return
    rebels = _rise(game, name, occupier, game.roll(name, 3) * neutral.ideology)
    if not world.force(occupier, name).armies:
        neutral.cash = NEW_TREASURY
        neutral.stock = dict.fromkeys(SUPPLIES, 0)
        set_free(game, name, rebels)


def _check_power(game: Game[World], seat: Seat) -> None:
    """P51-P54 and R45: all the checks, then all the sizes, then the fights."""
    world = game.world
    power = game.world.powers[seat]
    highest = coup_roll_at_home(world, seat, power.fired_last_cycle)
    rolls = {home: game.roll(seat) for home in world.homes_held(seat)}
    game.tell(CoupsChecked(seat, rolls, highest))
    rising = [home for home, roll in rolls.items() if roll <= highest]
    sizes = {}
    for home in rising:
        sizes[home] = game.roll(REBELS, 3) * power.ideology
        if any(neighbour in rising for neighbour in NEIGHBOURS[home]):
            sizes[home] += game.roll(REBELS, 3)
    for home, size in sizes.items():
        with counting_the_loss(game, home):
            if rebels := _rise(game, home, seat, size):
                power.homes.remove(home)
                power.conqueror = None
                found_neutral(game, home, rebels)


def _rise(game: Game[World], place: str, ruler: Owner, size: int) -> int:
    """How many rebels are left when one side has nobody."""
    rebels = Side({REBELS: Force(size)}, None, bare=True)
    fight(game, "coup", place, rebels, defence(game, place, ruler, REBELS))
    return rebels.size
