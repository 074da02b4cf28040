"""Missions, the borders attacked this turn and D1's sea link, on top of the regular game's state."""

from typing import Annotated

from msgspec import Meta

from engine.classic.board import Pair, regular_board
from engine.classic.missions import MissionWorld
from engine.classic.world import ClassicOptions

REGULAR = regular_board([("Eastern Australia", "Argentina")])


class DicelessOptions(ClassicOptions, frozen=True, kw_only=True):
    mission_18: Annotated[
        bool, Meta(description="Add the mission to hold 18 territories with 2 or more armies on each")
    ] = False


class DicelessWorld(MissionWorld, kw_only=True):
    options: DicelessOptions
    attacked: list[Pair] = []
    """The source and target of each attack in this turn (D13)."""
