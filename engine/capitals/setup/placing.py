"""B6, B7 and C2: the starting MODs, the capitals and the free pieces."""

from collections.abc import Iterable

from engine.capitals.economy.deploying import NewMods
from engine.capitals.economy.hiring import Building, Hiring, station_sites
from engine.capitals.events import CapitalFounded, CapitalPicked
from engine.capitals.orders import Build, Hire, PickCapital
from engine.capitals.questions import Wait
from engine.capitals.setup.claiming import Claiming, free_land
from engine.capitals.state.capital_sites import capital_sites, first_capital_sites, no_capital
from engine.capitals.state.cards import commander_title
from engine.capitals.state.forces import largest_stack, require_held, stack_choices
from engine.capitals.state.public import DIPLOMAT, LAND, NEUTRAL, PublicWorld
from engine.capitals.state.world import World
from engine.core.actions import Action, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.core.words import listed

STARTING_MODS = {2: 30, 3: 35, 4: 30, 5: 25, 6: 20}
MODS_A_GO = 3
FREE_COMMANDERS = (LAND, DIPLOMAT)


def unplaced(world: PublicWorld, seat: Seat) -> int:
    return STARTING_MODS[len(world.players)] - world.units(seat)


class NextPlacer(Step, tag="next_placer"):
    """B5, then B6, round the table."""

    def run(self, game: Game[World]) -> None:
        world = game.world
        if not (claiming := bool(free_land(world))):
            world.rankings.clear()
        for seat in game.seats_after(game.state.turn or game.state.seats[-1]):
            if seat in game.playing and (claiming or unplaced(world, seat) > 0):
                game.begin_turn(seat)
                asked = Claiming() if claiming else NewMods(left=min(MODS_A_GO, unplaced(world, seat)))
                game.push(asked, NextPlacer())
                return
        game.begin_turn(None)


class Founding(Wait, tag="founding"):
    """C2 and R2."""

    picks: dict[Seat, str] = {}

    kind = Kind.SEALED
    replaceable = True
    silence = "your largest stack becomes your capital"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return [] if game.world.options.plain else game.playing

    def task(self, game: Game[World]) -> str:
        return "Pick your capital"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return PickCapital(largest_stack(game.world, first_capital_sites(game.world, seat)))

    def run(self, game: Game[World]) -> None:
        """A player who resigned leaves a capital on neutral land, so the count can still be reached."""
        world = game.world
        for seat in [] if world.options.plain else game.state.seats:
            sites = [self.picks[seat]] if seat in game.playing else capital_sites(world, NEUTRAL)
            if sites:
                territory = largest_stack(world, sites)
                world.lands[territory].capital = seat
                game.tell(CapitalFounded(seat, territory))


class PickingCapital(Action[World, PickCapital]):
    takes = PickCapital
    question: Founding

    @offers(PickCapital.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        return stack_choices(self.world, first_capital_sites(self.world, self.seat))

    def obey(self, order: PickCapital) -> None:
        require_held(self.world, self.seat, order.territory)
        if (refusal := no_capital(self.world, order.territory)) and capital_sites(self.world, self.seat):
            raise refusal
        self.question.picks[self.seat] = order.territory
        self.game.tell(CapitalPicked(order.territory, to=(self.seat,)))
        self.finish()


class NextOutfitting(Step, tag="outfitter"):
    seat: Seat

    def run(self, game: Game[World]) -> None:
        if self.seat in game.playing:
            game.begin_turn(self.seat)
            game.push(Outfitting())


def missing_commanders(world: PublicWorld, seat: Seat) -> list[str]:
    return [name for name in FREE_COMMANDERS if name not in world.posts(seat)]


class Outfitting(Wait, tag="outfit"):
    """B7."""

    silence = "they join your largest stack"

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return bool(missing_commanders(game.world, seat)) or not game.world.stations(seat)

    def task(self, game: Game[World]) -> str:
        station = [] if game.world.stations(game.turn) else ["station"]
        commanders = map(commander_title, missing_commanders(game.world, game.turn))
        return f"Place your free {listed([*commanders, *station])}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        world = game.world
        if missing := missing_commanders(world, seat):
            return Hire(commander=missing[0], territory=largest_stack(world, world.held_by(seat)))
        return Build(largest_stack(world, station_sites(world, seat)))


class HiringFree(Hiring):
    price = 0

    def caption(self) -> str:
        return "Place commander"

    def barred(self, commander: str) -> Refusal | None:
        if commander not in FREE_COMMANDERS:
            return Refusal("You start with a Land Commander and a Diplomat. Hire others on your turn.", "B7")
        return super().barred(commander)


class BuildingFree(Building):
    price = 0

    def caption(self) -> str:
        return "Place station"

    def barred(self) -> Refusal | None:
        return Refusal("You start with one station.", "B7") if self.world.stations(self.seat) else None
