"""Missions, the borders attacked this turn and D1's sea link, on top of the regular game's state."""

from typing import Annotated, ClassVar

from msgspec import Meta

from engine.classic.board import Board, Pair
from engine.classic.world import ClassicOptions, World
from engine.core.events import Seat
from engine.diceless.missions import Mission


class DicelessOptions(ClassicOptions, frozen=True, kw_only=True):
    mission_18: Annotated[
        bool, Meta(description="Add the mission to hold 18 territories with 2 or more armies on each")
    ] = False


class DicelessWorld(World, kw_only=True):
    options: DicelessOptions
    missions: dict[Seat, Mission] = {}
    """The cards as dealt, before D3."""
    attacked: list[Pair] = []
    """The source and target of each attack in this turn (D13)."""

    board: ClassVar[Board] = Board([("Eastern Australia", "Argentina")])
