"""What breaks a pact in Superpowers: a battle, a nuke, a strike in space, or joining a neutral's invasion."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.core.actions import Action
from engine.core.breaches import Warfare
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.pact import Hostility
from engine.superpowers.board import DEEP_SEAS, NEIGHBOURS
from engine.superpowers.orders import Attack, Blast, Clash, Nuke
from engine.superpowers.politics.neutral_wars import Assisting
from engine.superpowers.state.world import World


class SuperpowersWarfare(Warfare[World]):
    assaults = (Attack, Nuke)

    def holder(self, game: Game[World], place: str) -> Seat | None:
        return game.world.holder(place)

    def neighbours(self, game: Game[World]) -> Mapping[str, Iterable[str]]:
        return NEIGHBOURS

    def powers(self, game: Game[World]) -> Mapping[str, Seat]:
        return {power.name: seat for seat, power in game.world.powers.items()}

    def hostilities(self, action: Action[World, Any], order: Order) -> Iterable[Hostility]:
        world = action.world
        if isinstance(action, Assisting):
            return _against_all_in(world, action.question.enemy, action.question.host)
        match order:
            case Attack(against=str(rival)) if order.target in DEEP_SEAS:
                return [Hostility(world.seat_of(rival), order.target, order.source)]
            case Attack():
                return _against_all_in(world, order.target, None if order.air else order.source)
            case Nuke():
                return [act for target in order.stakes() for act in _against_all_in(world, target)]
            case Clash() | Blast():
                return [Hostility(world.seat_of(order.rival))]
        return ()


def _against_all_in(world: World, target: str, source: str | None = None) -> list[Hostility]:
    return [Hostility(seat, target, source) for seat in world.stakeholders(target)]
