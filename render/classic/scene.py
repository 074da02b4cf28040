"""What a picture of the classic board shows, in terms of the picture."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from engine.core.view import Trail, View
from render.core.panels import Banner, Card
from render.core.sheet import Sheet
from render.core.tokens import Livery

Fate = Literal["flying", "struck", "shot down"]


class Fogged(NamedTuple):
    """A territory out of sight, as it was last seen. With no round it never was."""

    round: int | None = None
    livery: Livery | None = None
    armies: int = 0
    nukes: int = 0


class Plot(NamedTuple):
    """A territory. With coins it is a wasteland, and `livery` is its marker's. With no livery it is empty."""

    livery: Livery | None
    armies: int = 0
    nukes: int = 0
    coins: int = 0
    planned: int = 0  # starting armies that the viewer has placed here in secret
    fog: Fogged | None = None
    planned_nukes: int = 0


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
    sheet: Sheet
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
    is_plan: bool = False
    """Whether the arrows are the viewer's plan, and not what has happened."""
    fortify: tuple[str, str] | None = None


def is_plan_shown(view: View[Any]) -> bool:
    return view.plan is not None and bool(view.plan.orders)


def shown_trails(view: View[Any]) -> tuple[Trail, ...]:
    """On its author's map, a plan's arrows take the place of the last round's."""
    return view.plan.trails if view.plan and is_plan_shown(view) else view.trails


def planned_fortify(view: View[Any]) -> tuple[str, str] | None:
    return next(((each.source, each.target) for each in shown_trails(view) if each.kind == "fortified"), None)


def attacks(view: View[Any]) -> list[Attack]:
    """One arrow each way over a border: a conquest hides the attempts that failed."""
    kinds = {(trail.source, trail.target, trail.kind) for trail in shown_trails(view)}
    return [
        Attack(source, target, kind == "conquered")
        for source, target, kind in sorted(kinds)
        if kind == "conquered" or (kind == "repelled" and (source, target, "conquered") not in kinds)
    ]
