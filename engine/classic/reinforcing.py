"""R3 to R5: new armies, trading sets for more, and placing them."""

from engine.classic.board import JOKER, Board
from engine.classic.cards import hand_in_set, set_value, sets_in
from engine.classic.events import Placed, Reinforced, Traded
from engine.classic.holdings import friendly_choices, most_exposed, require_friendly
from engine.classic.orders import Place, Trade
from engine.classic.world import World
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order, how_many
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.words import counted

FULL_HAND = 5
EXTRA_ARMIES = 2


def income(board: Board, territories: int, continents: list[str]) -> int:
    return max(3, territories // 3) + sum(board.continents[name].bonus for name in continents)


def reinforcements(game: Game[World], seat: Seat, *, with_continents: bool = True) -> int:
    """R3, announced."""
    world = game.world
    continents = world.continents(seat) if with_continents else []
    armies = income(world.board, len(world.held_by(seat)), continents)
    game.tell(Reinforced(seat, armies, tuple(continents)))
    return armies


class NewArmies(Question, tag="new_armies"):
    """Armies that must be placed before anything else is done."""

    left: int

    silence = "the armies go to the most exposed borders"

    def must_trade(self, game: Game[World]) -> bool:
        return False

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return self.left > 0 or self.must_trade(game)

    def task(self, game: Game[World]) -> str:
        return "Trade a set of cards" if self.must_trade(game) else f"Place {counted(self.left, 'army')}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        if self.must_trade(game):
            return Trade(own_sets(game.world, seat)[0])
        return Place(territory=most_exposed(game.world, seat), armies=min(self.left, max(3, self.left // 3)))

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        if self.must_trade(game):
            return self.trade_first(game)
        return Refusal(f"First place your {counted(self.left, 'new army')}.", "R3")

    def trade_first(self, game: Game[World]) -> Refusal:
        reason = f"With {len(game.world.hands[game.turn])} cards you must trade a set first."
        return Refusal(reason, "R5", instead=spell(self.default(game, game.turn)))


class Reinforcing(NewArmies, tag="reinforce"):
    """The start of a turn. `total` counts R3's armies and the sets traded."""

    total: int

    def must_trade(self, game: Game[World]) -> bool:
        return len(game.world.hands[game.turn]) >= FULL_HAND


class Spoils(Reinforcing, tag="spoils"):
    """R10: a hand swollen by a kill is traded down at once."""


def own_sets(world: World, seat: Seat) -> list[tuple[str, ...]]:
    return sets_in(world.board, world.hands[seat], world.held_by(seat), world.set_values)


class Placing(Action[World, Place]):
    takes = Place
    surveys_board = True
    question: NewArmies

    @offers(Place.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        return (
            []
            if self.question.must_trade(self.game)
            else friendly_choices(self.world, self.seat, self.world.friendly_land(self.seat))
        )

    @offers(Place.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return range(1, self.question.left + 1)

    def obey(self, order: Place) -> None:
        if self.question.must_trade(self.game):
            raise self.question.trade_first(self.game)
        land = require_friendly(self.world, self.seat, order.territory)
        armies = how_many(order.armies, self.offer_armies({}))
        if armies > self.question.left:
            raise Refusal(
                f"You have {counted(self.question.left, 'army')} left to place, not {armies}.", "R3"
            )
        land.armies += armies
        self.question.left -= armies
        self.game.tell(Placed(self.seat, order.territory, armies))


class Trading(Action[World, Trade]):
    takes = Trade
    question: Reinforcing

    def may_trade(self) -> bool:
        return not isinstance(self.question, Spoils) or self.question.must_trade(self.game)

    def extra_on(self, cards: tuple[str, ...]) -> str | None:
        shown = (card for card in cards if card != JOKER and self.world.holds(self.seat, card))
        return None if self.world.extra_armies_taken else next(shown, None)

    @offers(Trade.cards)
    def offer_cards(self, partial: PartialOrder) -> Choices:
        def note(cards: tuple[str, ...]) -> str:
            world = self.world
            armies = counted(set_value(world.board, cards, world.set_values, world.sets_traded), "army")
            return f"{armies}, and {EXTRA_ARMIES} on {extra}" if (extra := self.extra_on(cards)) else armies

        sets = own_sets(self.world, self.seat) if self.may_trade() else []
        return [Choice(cards, note(cards)) for cards in sets]

    def obey(self, order: Trade) -> None:
        if not self.may_trade():
            raise Refusal("After a kill you trade only until you hold 4 cards or fewer.", "R10")
        armies = hand_in_set(self.world, self.seat, order.cards)
        self.question.left += armies
        self.question.total += armies
        if extra_on := self.extra_on(order.cards):
            self.world.lands[extra_on].armies += EXTRA_ARMIES
            self.world.extra_armies_taken = True
        self.game.tell(Traded(self.seat, order.cards, armies, extra_on))
