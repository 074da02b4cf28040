"""Windows: questions that take orders now and carry them out later."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from engine.core.actions import Action, Choices, Offer, PartialOrder, Wanted
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Field, Order
from engine.core.refusal import Refusal
from engine.superpowers.stage_actions import StageAction
from engine.superpowers.state.world import World


class Window(Question):
    def suggestion(self, game: Game[World], seat: Seat) -> Order | None:
        """Closing the window is no way to mend an order."""
        return None

    def bars(self, game: Game[World], seat: Seat, stage: int) -> Refusal | None:
        """Why the seat may give no order for this stage here."""
        return None

    def trial(self, game: Game[World], seat: Seat, action: type[StageAction[Any]]) -> StageAction[Any]:
        """The action in the game as the seat can expect to find it."""
        raise NotImplementedError

    def check(self, game: Game[World], trial: StageAction[Any], order: Order) -> None:
        trial.check(order)

    def warning(self, game: Game[World], seat: Seat, order: Any) -> str | None:
        """What the order would spoil among those already kept."""
        return None

    def keep(self, game: Game[World], seat: Seat, order: Any) -> None:
        raise NotImplementedError


class Deferred(Action[World, Any]):
    """Offers and checks an order as its window foresees it, and leaves the order with the window."""

    action: ClassVar[type[StageAction[Any]]]
    question: Window
    defers = True

    @classmethod
    def gather_offers(cls) -> Mapping[str, Offer]:
        def on_trial(offer: Offer) -> Offer:
            return lambda self, partial: offer(self.trial, partial)

        return {field: on_trial(offer) for field, offer in cls.action.offers.items()}

    @cached_property
    def trial(self) -> StageAction[Any]:
        return self.question.trial(self.game, self.seat, self.action)

    def offered(self) -> bool:
        return self.question.bars(self.game, self.seat, self.action.stage) is None and self.trial.offered()

    def asks(self, field: Field, partial: PartialOrder) -> str:
        return self.trial.asks(field, partial)

    def search(self, field: str, partial: PartialOrder, wanted: Wanted) -> Choices:
        return self.trial.search(field, partial, wanted)

    def warning(self, order: Order) -> str | None:
        warnings = (self.trial.warning(order), self.question.warning(self.game, self.seat, order))
        return " ".join(filter(None, warnings)) or None

    def foresee(self, order: Order) -> str:
        return self.trial.foresee(order)

    def obey(self, order: Order) -> None:
        if refusal := self.question.bars(self.game, self.seat, self.action.stage):
            raise refusal
        self.question.check(self.game, self.trial, order)
        self.question.keep(self.game, self.seat, order)


def deferred(*actions: Any) -> tuple[type[Deferred], ...]:
    """Each action as a window takes it."""
    return tuple(
        type(
            f"Deferred{d.__name__}",
            (Deferred,),
            {"action": d, "takes": d.takes, "aims_anywhere": d.aims_anywhere, "picture": d.picture},
        )
        for d in actions
    )
