"""What breaks a pact in Nuclear Risk: an attack or a launch. Intercepting doesn't."""

from collections.abc import Iterable
from typing import Any

from engine.classic.warfare import ClassicWarfare
from engine.classic.world import World
from engine.core.actions import Action
from engine.core.orders import Order
from engine.core.pact import Hostility
from engine.nuclear.orders import Nuke


class NuclearWarfare(ClassicWarfare):
    assaults = (*ClassicWarfare.assaults, Nuke)

    def hostilities(self, action: Action[World, Any], order: Order) -> Iterable[Hostility]:
        if isinstance(order, Nuke):
            return [Hostility(self.holder(action.game, order.target), order.target)]
        return super().hostilities(action, order)
