"""What breaks a pact in the world war: a combat move, a raid or a strike, once it is committed."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.core.actions import Action
from engine.core.breaches import Warfare
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.pact import Hostility
from engine.worldwar.board import NEIGHBOURS
from engine.worldwar.combat.combat_move import CombatMove
from engine.worldwar.drafting import Drafting
from engine.worldwar.orders import Done, Move, Rocket, Sortie, Strike
from engine.worldwar.state.targets import drafted_hostilities
from engine.worldwar.state.world import World


class WorldWarWarfare(Warfare[World]):
    assaults = (Move, Sortie, Rocket, Strike)

    def holder(self, game: Game[World], place: str) -> Seat | None:
        return game.world.commanders.get(game.world.public.control.get(place, ""))

    def neighbours(self, game: Game[World]) -> Mapping[str, Iterable[str]]:
        return NEIGHBOURS

    def powers(self, game: Game[World]) -> Mapping[str, Seat]:
        return game.world.commanders

    def hostilities(self, action: Action[World, Any], order: Order) -> Iterable[Hostility]:
        world = action.world
        if not isinstance(action.question, CombatMove):
            return ()
        if isinstance(order, Done):
            return drafted_hostilities(world.public, world.war, world.commanders)
        if not isinstance(action, Drafting):
            return ()
        trial = action.game.copy()
        type(action)(trial, action.seat).obey(order)
        return drafted_hostilities(world.war, trial.world.war, world.commanders)
