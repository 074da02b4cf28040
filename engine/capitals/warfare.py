"""What breaks a pact in Capitals: an invasion or a hostile card."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.capitals.board import NEIGHBOURS
from engine.capitals.cards.hostile import hostilities_of
from engine.capitals.cards.playing import prepared
from engine.capitals.combat.invading import Invading
from engine.capitals.orders import Attack, Play
from engine.capitals.state.world import World
from engine.core.actions import Action
from engine.core.breaches import Warfare
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.pact import Hostility


class CapitalsWarfare(Warfare[World]):
    assaults = (Attack,)

    def holder(self, game: Game[World], place: str) -> Seat | None:
        return game.world.lands[place].owner

    def neighbours(self, game: Game[World]) -> Mapping[str, Iterable[str]]:
        return NEIGHBOURS

    def hostilities(self, action: Action[World, Any], order: Order) -> Iterable[Hostility]:
        if isinstance(action, Invading) and isinstance(order, Attack):
            return [Hostility(self.holder(action.game, order.target), order.target, action.source_of(order))]
        return hostilities_of(*prepared(action.game, action.seat, order)) if isinstance(order, Play) else ()
