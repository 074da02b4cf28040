"""Placing new MODs (B6, B14), and giving up MODs that a card demands (B45, C26)."""

from engine.capitals.events import Force
from engine.capitals.orders import Remove
from engine.capitals.questions import Moment, Reaction, Wait
from engine.capitals.state.consequences import apply_consequences
from engine.capitals.state.forces import (
    add_mods,
    friendly_choices,
    largest_stack,
    lose,
    require_friendly,
    require_held,
    stack_choices,
)
from engine.capitals.state.public import PublicWorld
from engine.capitals.state.world import World
from engine.classic.orders import Place
from engine.core.actions import Action, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order, how_many
from engine.core.refusal import Refusal
from engine.core.words import counted


class NewMods(Wait, tag="new_mods"):
    """MODs from the setup or a card. No card can be played until they are placed (R25)."""

    left: int

    silence = "your MODs join your largest stack"

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return self.left > 0

    def task(self, game: Game[World]) -> str:
        return f"Place {counted(self.left, 'MOD')}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Place(territory=largest_stack(game.world, game.world.held_by(seat)), armies=self.left)

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        return Refusal(f"First place your {counted(self.left, 'new MOD')}.", "B14")


class Deployment(NewMods, tag="deploy"):
    """Step 1 of a turn."""

    moment = Moment.DEPLOYING


class Placing(Action[World, Place]):
    takes = Place
    question: NewMods

    @offers(Place.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        world = self.world
        sites = world.friendly_land(self.seat) if self.game.state.round else world.held_by(self.seat)
        return friendly_choices(world, self.seat, sites)

    @offers(Place.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return range(1, self.question.left + 1)

    def obey(self, order: Place) -> None:
        require = require_friendly if self.game.state.round else require_held
        require(self.world, self.seat, order.territory)
        mods = how_many(order.armies, self.offer_armies({}))
        if mods > self.question.left:
            raise Refusal(f"You have {counted(self.question.left, 'MOD')} left to place, not {mods}.", "B14")
        self.question.left -= mods
        add_mods(self.game, order.territory, mods, self.seat)


def removable(world: PublicWorld, seat: Seat) -> dict[str, int]:
    """The seat's MODs outside capitals."""
    lands = world.lands.items()
    return {
        name: land.mods for name, land in lands if land.owner == seat and land.mods and not world.immune(name)
    }


class Removal(Reaction, tag="removal"):
    """With `defect`, the MODs join those that the turn's player is about to place."""

    left: int
    defect: bool = False

    silence = "they are taken from your largest stacks"

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return self.left > 0 and bool(removable(game.world, seat))

    def task(self, game: Game[World]) -> str:
        return f"Remove {counted(self.left, 'MOD')}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Remove(territory=largest_stack(game.world, removable(game.world, seat)))

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        mods = removable(game.world, seat)
        if len(mods) > 1 and sum(mods.values()) > self.left:
            return None
        return Remove(territory=next(iter(mods)), armies="all")


class Removing(Action[World, Remove]):
    takes = Remove
    question: Removal

    @offers(Remove.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        return stack_choices(self.world, removable(self.world, self.seat))

    @offers(Remove.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return range(1, min(self.question.left, self.world.lands[partial["territory"]].mods) + 1)

    def obey(self, order: Remove) -> None:
        territory = order.territory
        land = require_held(self.world, self.seat, territory)
        if self.world.immune(territory):
            raise Refusal(f"{territory} has a capital, so no card removes its MODs.", "C3")
        legal = self.offer_armies({"territory": territory})
        mods = how_many(order.armies, legal)
        if mods not in legal:
            owed = f"you owe {self.question.left}"
            raise Refusal(f"{territory} has {counted(land.mods, 'MOD')} and {owed}.", "B45")
        self.question.left -= mods
        lose(self.game, territory, Force(mods))
        if self.question.defect and (levy := self.game.find(NewMods)):
            levy.left += mods
        apply_consequences(self.game)
