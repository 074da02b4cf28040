"""B60-B65 and R9: how powers go out, and how the game ends."""

from collections.abc import Collection

from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.superpowers.board import CASH, SUPPLIES
from engine.superpowers.events import Eliminated, Valued
from engine.superpowers.state.holdings import found_neutral, tidy
from engine.superpowers.state.public import Power
from engine.superpowers.state.world import World


class CheckEliminations(Step, tag="reckoning"):
    """A power with no home territory is out, once it has had its counterattack."""

    answering: list[Seat] = []
    """Who is spared until this step comes. Any step on the agenda spares the seats in its `answering`."""

    def run(self, game: Game[World]) -> None:
        world = game.world
        spared = {seat for step in game.state.agenda for seat in getattr(step, "answering", ())}
        fallen = [seat for seat in game.playing if seat not in spared and not world.homes_held(seat)]
        game.state.out.extend(fallen)
        for seat in fallen:
            conqueror = world.powers[seat].conqueror
            heir = conqueror if conqueror in game.playing else None
            game.tell(Eliminated(seat, "captured" if heir else "destroyed", heir))
            if heir:
                capture(game, seat, heir)
        remove(game, fallen)


def capture(game: Game[World], seat: Seat, heir: Seat) -> None:
    """B60."""
    world = game.world
    power = world.powers[seat]
    taker = world.powers[heir]
    taker.centres += power.centres
    for good in (CASH, *SUPPLIES):
        taker.receive(good, power.has(good))
    world.companies.update(dict.fromkeys(world.owned(seat), heir))
    for place, force in world.deployed(seat).items():
        world.station(heir, place, force.armies, force.navies)
    for neutral in world.neutrals.values():
        if neutral.controller == seat:
            neutral.controller = heir


def remove(game: Game[World], seats: Collection[Seat]) -> None:
    """B61 and B63: clear away what is left of seats that are out."""
    if not seats:
        return
    world = game.world
    homes = sorted(home for seat in seats for home in world.powers[seat].homes if home not in world.clouds)
    for seat in seats:
        for place, force in world.deployed(seat).items():
            world.station(seat, place, -force.armies, -force.navies)
        for company in world.owned(seat):
            del world.companies[company]
        world.plans.pop(seat, None)
        world.drafts.pop(seat, None)
        world.deals = [deal for deal in world.deals if seat not in (deal.seat, deal.partner)]
        power = world.powers[seat]
        world.powers[seat] = Power(name=power.name, homes=[], ideology=power.ideology)
    if world.options.overlay:
        for home in homes:
            found_neutral(game, home, armies=1)
    tidy(game)
    check_supremacy(game)


def check_supremacy(game: Game[World]) -> None:
    if len(game.playing) < 2:
        # A power that was spared only for its counterattack has outlasted nobody.
        standing = [seat for seat in game.playing if game.world.homes_held(seat)]
        game.end(standing, "the last superpower standing" if standing else "no superpower is left")


def richest(game: Game[World]) -> list[Seat]:
    worths = {seat: game.world.worth(seat) for seat in game.playing}
    return [seat for seat, worth in worths.items() if worth == max(worths.values())]


def detente(game: Game[World]) -> None:
    """B64."""
    game.tell(Valued({seat: game.world.worth(seat) for seat in game.playing}))
    game.end(richest(game), "the highest worth at détente")
