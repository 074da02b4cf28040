"""B30 to B34: taking a territory, moving in, and the 3-territory bonus."""

from engine.capitals.board import TERRAIN
from engine.capitals.economy.hiring import MOST_STATIONS, deck_note, open_decks, require_cards, take_cards
from engine.capitals.events import CapitalLost, Conquered, Force, Occupied
from engine.capitals.movement.columns import Column, capital_warning, column, mobile
from engine.capitals.orders import Occupy, TakeCard
from engine.capitals.questions import Wait
from engine.capitals.state.consequences import apply_consequences, gain_energy
from engine.capitals.state.forces import shift
from engine.capitals.state.public import NAVAL
from engine.capitals.state.world import World
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.orders import Order
from engine.core.refusal import Refusal

CONQUESTS_FOR_BONUS = 3


def conquer(game: Game[World], loser: Seat | None, dice: int = 1, leaders: tuple[str, ...] = ()) -> None:
    """The fewest allowed move in at once, so that the board is whole while the rest are asked about."""
    world = game.world
    seat = game.turn
    assault = game.world.assault
    source = assault.source
    target = assault.target
    land = world.lands[assault.target]
    kept = len(world.stations(seat)) < MOST_STATIONS if land.station else None
    land.station = bool(kept)
    able = column(world, source, mobile(world, source, target), "B30")
    most = able.span[-1]
    if assault.dice and (source, target) in world.turn.low_gravity and not world.immune(source):
        most = min(most, assault.dice)
    moving_in = MovingIn(source=source, target=target, free=able.free, least=dice, most=most, leaders=leaders)
    shift(world, seat, source, target, moving_in.vanguard)
    game.tell(Conquered(seat, source, target, loser, land.capital, kept))
    game.trail(seat, "conquered", source, target)
    world.turn.taken += assault.contested
    earned = assault.contested and world.turn.taken == CONQUESTS_FOR_BONUS and world.turn.earns_bonus
    game.push(moving_in, *([Bonus()] if earned else []))
    apply_consequences(game)
    founder = land.capital
    is_enemys = founder not in game.side(seat)
    if founder in game.playing and is_enemys and loser in (founder, None) and not game.state.ending:
        taken = world.capitals_taken(seat)
        game.tell(CapitalLost(founder, tuple(world.homes(founder)), seat, taken, world.capitals_needed(seat)))


class MovingIn(Wait, tag="occupy"):
    source: str
    target: str
    free: Force
    least: int
    most: int
    leaders: tuple[str, ...]

    silence = "the fewest allowed move in"

    @property
    def column(self) -> Column:
        return Column(self.source, self.free, range(self.least, self.most + 1), "B30", self.leaders)

    @property
    def vanguard(self) -> Force:
        return self.column.force("min")

    def task(self, game: Game[World]) -> str:
        return f"Move into {self.target}"

    def place(self) -> str:
        return self.target

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Occupy(armies="min")

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        return Occupy() if self.column.settled else None

    def implied(self, game: Game[World], following: type[Order] | None) -> Order | None:
        return Occupy() if following is not None else None


class Occupying(Action[World, Occupy]):
    takes = Occupy
    foreseen = ("armies",)
    question: MovingIn

    @offers(Occupy.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return self.question.column.span

    @offers(Occupy.commanders)
    def offer_commanders(self, partial: PartialOrder) -> Choices:
        return self.question.column.commander_choices(partial)

    @property
    def units(self) -> int:
        """All that were in the source, since the fewest allowed have moved already."""
        return self.world.lands[self.question.source].units + self.question.least

    @property
    def is_from_home(self) -> bool:
        return self.question.source in self.world.homes(self.seat)

    def force(self, order: Occupy) -> Force:
        if order.leave and order.armies:
            raise Refusal("Say how many move in or how many stay, not both.", "B30")
        armies = self.units - order.leave if order.leave else order.armies
        return self.question.column.force(armies, order.commanders)

    def foresee(self, order: Occupy) -> str:
        return f"leaves {self.units - self.force(order).units} in your capital" if self.is_from_home else ""

    def warning(self, order: Occupy) -> str | None:
        """Whoever says how many stay needs no telling."""
        try:
            moving = self.force(order).units
        except Refusal:
            return None
        if order.leave or moving == self.question.least:
            return None
        return capital_warning(self.world, self.seat, self.question.source, self.units - moving)

    def obey(self, order: Occupy) -> None:
        world = self.world
        source = self.question.source
        target = self.question.target
        force = self.force(order)
        shift(world, self.seat, target, source, self.question.vanguard)
        shift(world, self.seat, source, target, force)
        world.turn.salvage = TERRAIN[target] == "water" and NAVAL in force.commanders
        self.game.tell(Occupied(self.seat, target, force))
        self.finish()


class Bonus(Step, tag="bonus"):
    def run(self, game: Game[World]) -> None:
        if game.turn in game.playing:
            gain_energy(game, game.turn, 1, "three conquests")
            game.push(BonusCard())


class BonusCard(Wait, tag="bonus_card"):
    silence = "you draw from the first deck that you can"

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return bool(open_decks(game.world, seat))

    def task(self, game: Game[World]) -> str:
        return "Draw a bonus card"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return TakeCard(open_decks(game.world, seat)[0])

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        return self.default(game, seat) if len(open_decks(game.world, seat)) == 1 else None

    def implied(self, game: Game[World], following: type[Order] | None) -> Order | None:
        """A written turn that doesn't name a deck carries on with the default."""
        unsaid = following is not None and following is not TakeCard
        return self.default(game, game.turn) if unsaid else None


class TakingCard(Action[World, TakeCard]):
    takes = TakeCard

    @offers(TakeCard.deck)
    def offer_deck(self, partial: PartialOrder) -> Choices:
        return [Choice(deck, deck_note(self.world, deck)) for deck in open_decks(self.world, self.seat)]

    def obey(self, order: TakeCard) -> None:
        require_cards(self.world, self.seat, order.deck, 1, "B34")
        take_cards(self.game, self.seat, [order.deck])
        self.finish()
