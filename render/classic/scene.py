"""What a picture of the classic board shows, in terms of the picture."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from render.core.panels import Banner, Card
from render.core.tokens import Livery

Fate = Literal["flying", "struck", "shot down"]


class Plot(NamedTuple):
    """A territory. With coins it is a wasteland, and `livery` is its marker's. With no livery it is empty."""

    livery: Livery | None
    armies: int = 0
    nukes: int = 0
    coins: int = 0


class Attack(NamedTuple):
    source: str
    target: str
    conquered: bool


class Declared(NamedTuple):
    """An attack that waits for its defender."""

    source: str
    target: str
    armies: int


class Missile(NamedTuple):
    source: str
    target: str
    fate: Fate


class Continent(NamedTuple):
    name: str
    bonus: int
    holder: Livery | None


class Scene(NamedTuple):
    plots: dict[str, Plot]
    continents: list[Continent]
    attacks: list[Attack]
    banner: Banner
    cards: list[Card]
    borders: Mapping[str, tuple[str, ...]]
    at_stake: str | None  # the territory over which a reaction is awaited
    missiles: tuple[Missile, ...] = ()
    declared: Declared | None = None
    has_nukes: bool = False
