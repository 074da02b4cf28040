"""What a picture of the board of 2210 shows, in terms of the picture."""

from typing import NamedTuple

from render.classic.scene import Attack, Continent
from render.core.panels import Banner, Card
from render.core.tokens import Livery


class Plot(NamedTuple):
    """A territory. With no livery it is empty."""

    livery: Livery | None
    mods: int
    ranks: tuple[str, ...]  # each commander's kind, or the Homefront Commander's mode
    station: bool
    capital: Livery | None
    devastated: bool


class Scene(NamedTuple):
    plots: dict[str, Plot]
    regions: list[Continent]
    attacks: list[Attack]
    declared: tuple[str, str] | None  # the source and target of an invasion that is yet to be rolled
    beachheads: list[str]
    banner: Banner
    cards: list[Card]
    goal: str
    has_capitals: bool
