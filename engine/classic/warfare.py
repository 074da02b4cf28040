"""What breaks a pact in the regular game: an attack."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from engine.classic.attacking import Assaulting
from engine.classic.orders import Assault
from engine.classic.world import World
from engine.core.actions import Action
from engine.core.breaches import Warfare
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.pact import Hostility


class ClassicWarfare(Warfare[World]):
    assaults: ClassVar[tuple[type[Order], ...]] = (Assault,)

    def holder(self, game: Game[World], place: str) -> Seat | None:
        return game.world.lands[place].owner

    def neighbours(self, game: Game[World]) -> Mapping[str, Iterable[str]]:
        return game.world.board.neighbours

    def hostilities(self, action: Action[World, Any], order: Order) -> Iterable[Hostility]:
        if isinstance(action, Assaulting) and isinstance(order, Assault):
            return [Hostility(self.holder(action.game, order.target), order.target, action.source_of(order))]
        return ()
