"""D5 to D8: the three uses of cards in one's own turn."""

from collections.abc import Sequence

from engine.classic.board import JOKER, Board
from engine.classic.cards import FIXED, hand_in, hand_in_set, set_value
from engine.classic.events import Traded
from engine.classic.orders import Trade
from engine.classic.reinforcing import NewArmies, own_sets
from engine.classic.world import World
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.diceless.events import CardPlayed
from engine.diceless.orders import Play

JOKER_ARMIES = 10


def value_alone(board: Board, card: str) -> int:
    return board.card_scale * (JOKER_ARMIES if card == JOKER else FIXED[board.symbols[card]])


def playable(board: Board, hand: Sequence[str], held: Sequence[str]) -> list[str]:
    """The cards that may be handed in alone, best first."""
    usable = (card for card in hand if card == JOKER or card in held)
    return sorted(usable, key=lambda card: value_alone(board, card), reverse=True)


class CardArmies(NewArmies, tag="card_armies"):
    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        return Refusal(f"First place your {counted(self.left, 'new army')}.", "D5")


def receive(game: Game[World], armies: int) -> None:
    """Armies to place anywhere. Mobilized armies that are still in hand join them."""
    if isinstance(mobilized := game.question, NewArmies):
        armies = armies + mobilized.left
        mobilized.left = 0
    game.push(CardArmies(left=armies))


class TradingSet(Action[World, Trade]):
    takes = Trade

    @offers(Trade.cards)
    def offer_cards(self, partial: PartialOrder) -> Choices:
        board = self.world.board
        held = self.world.held_by(self.seat)

        def alone(cards: tuple[str, ...]) -> int:
            return sum(value_alone(board, card) for card in playable(board, cards, held))

        def note(cards: tuple[str, ...]) -> str:
            otherwise = f"; played one by one they give {alone(cards)}" if alone(cards) else ""
            return f"{set_value(board, cards, 'fixed', 0)} armies anywhere{otherwise}"

        sets = sorted(
            own_sets(self.world, self.seat), key=lambda s: alone(s) - set_value(board, s, "fixed", 0)
        )
        return [Choice(cards, note(cards)) for cards in sets]

    def obey(self, order: Trade) -> None:
        armies = hand_in_set(self.world, self.seat, order.cards)
        self.game.tell(Traded(self.seat, order.cards, armies))
        receive(self.game, armies)


class PlayingCards(Action[World, Play]):
    takes = Play

    @offers(Play.cards)
    def offer_cards(self, partial: PartialOrder) -> Choices:
        board = self.world.board
        cards = dict.fromkeys(playable(board, self.world.hands[self.seat], self.world.held_by(self.seat)))
        return [
            Choice((card,), f"{value_alone(board, card)} armies {'anywhere' if card == JOKER else 'there'}")
            for card in cards
        ]

    def obey(self, order: Play) -> None:
        hand_in(self.world, self.seat, order.cards)
        for card in order.cards:
            armies = value_alone(self.world.board, card)
            if card == JOKER:
                self.game.tell(CardPlayed(self.seat, card, armies))
            elif self.world.holds(self.seat, card):
                self.world.lands[card].armies += armies
                self.game.tell(CardPlayed(self.seat, card, armies, card))
            else:
                reason = f"{card} isn't yours, so its card can only be traded in a set of three."
                raise Refusal(reason, "D7", hinges_on=[card])
        if jokers := order.cards.count(JOKER):
            receive(self.game, jokers * value_alone(self.world.board, JOKER))
