"""B53, B54 and B57-B59: what the nukes that get through destroy, and nuclear winter."""

from collections.abc import Iterable

from engine.core.events import Seat
from engine.core.game import Game
from engine.superpowers.board import LSTARS, TERRITORIES
from engine.superpowers.economy.homes import counting_the_loss
from engine.superpowers.events import Blasted, Detonated, WinterRolled
from engine.superpowers.state.holdings import release_garrisons, tidy
from engine.superpowers.state.world import World
from engine.superpowers.units import Owner

WINTER = "nuclear winter"
CERTAIN_WINTER = 18


def detonate(game: Game[World], targets: Iterable[str]) -> None:
    """R8: one cloud a territory, in the declared order, until winter comes."""
    for target in dict.fromkeys(targets):
        with counting_the_loss(game, target):
            _devastate(game, target)
        if target in TERRITORIES and _winter_comes(game):
            game.end((), WINTER)
            return
    tidy(game)


def _devastate(game: Game[World], target: str) -> None:
    world = game.world
    holder = world.holder(target)
    if holder and target in world.powers[holder].homes:
        world.powers[holder].conqueror = None
    killed = {owner: force.units for owner, force in world.forces.pop(target, {}).items()}
    companies = tuple(world.companies_in(target))
    for company in companies:
        del world.companies[company]
    if target in TERRITORIES:
        world.clouds.append(target)
    game.tell(Detonated(target, killed, companies, len(world.clouds) if target in TERRITORIES else 0))
    if world.neutrals.pop(target, None):
        release_garrisons(game, target)


def _winter_comes(game: Game[World]) -> bool:
    clouds = len(game.world.clouds)
    options = game.world.options
    if clouds < options.winter_at or options.winter == "fixed":
        return clouds >= options.winter_at
    roll = game.roll("winter")
    needed = CERTAIN_WINTER - clouds + 1
    game.tell(WinterRolled(roll, needed))
    return roll >= needed


def blast(game: Game[World], firer: Owner, victim: Seat, nukes: int) -> None:
    if nukes:
        rolls = tuple(game.roll(firer, 3) for _ in range(nukes))
        destroyed = min(sum(rolls), game.world.powers[victim].stock[LSTARS])
        game.world.powers[victim].receive(LSTARS, -destroyed)
        game.tell(Blasted(victim, rolls, destroyed))
