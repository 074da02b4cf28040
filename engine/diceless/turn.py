"""D4: a turn is for mobilizing or for attacking."""

from engine.classic.fortifying import Fortifying
from engine.classic.orders import End, Fortify, Place
from engine.classic.reinforcing import NewArmies, income, reinforcements
from engine.classic.turn import Ending
from engine.classic.world import World
from engine.core.actions import Action
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.diceless.orders import Attack, Mobilize


def continents_pay(game: Game[World]) -> bool:
    """In the first round, none has been held for a round."""
    return game.state.round > 1


def levy(game: Game[World], seat: Seat) -> int:
    """What mobilizing would give."""
    continents = game.world.continents(seat) if continents_pay(game) else []
    return income(game.world.board, len(game.world.held_by(seat)), continents)


class Choosing(Question, tag="choose"):
    silence = "armies are mobilized on the most exposed borders"

    def task(self, game: Game[World]) -> str:
        return f"Mobilize {levy(game, game.turn)} armies or attack"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Mobilize()

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        reason = (
            "You have no armies to place. Mobilize, which gives up attacking this turn, or hand in cards."
        )
        return Refusal(reason, "D4") if isinstance(order, Place) else None


class Committed(Question):
    """The rest of a turn, once its kind is chosen."""

    silence = "the turn ends"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return End()

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        return Refusal("You have no armies left to place.", "D4") if isinstance(order, Place) else None


class Campaigning(Committed, tag="campaign"):
    def task(self, game: Game[World]) -> str:
        return "Attack or end the turn"

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        if isinstance(order, Mobilize):
            return Refusal("You have attacked, so you can't mobilize until your next turn.", "D4")
        return super().why_not(game, order)


class Regrouping(Committed, tag="regroup"):
    def task(self, game: Game[World]) -> str:
        return "Fortify or end the turn"

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        return _barred_by_mobilizing(order) or super().why_not(game, order)


class Mobilized(NewArmies, tag="mobilized"):
    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        return _barred_by_mobilizing(order) or super().why_not(game, order)


def _barred_by_mobilizing(order: Order) -> Refusal | None:
    if isinstance(order, Attack):
        return Refusal("You have mobilized, so you can't attack until your next turn.", "D4")
    return Refusal("You have already mobilized this turn.", "D4") if isinstance(order, Mobilize) else None


class Mobilizing(Action[World, Mobilize]):
    takes = Mobilize

    def foresee(self, order: Mobilize) -> str:
        return f"{levy(self.game, self.seat)} armies, and no attack this turn"

    def obey(self, order: Mobilize) -> None:
        armies = reinforcements(self.game, self.seat, with_continents=continents_pay(self.game))
        self.finish()
        self.game.push(Mobilized(left=armies), Regrouping())


def _unused(game: Game[World]) -> str:
    armies = levy(game, game.turn)
    return f"This ends your turn unused. Mobilize first, and you get {armies} armies and can still fortify."


class EndingUnused(Ending):
    def warning(self, order: End) -> str:
        return _unused(self.game)


class FortifyingUnused(Fortifying):
    def warning(self, order: Fortify) -> str:
        return _unused(self.game)
