"""The record of the battle in progress."""

from collections import Counter

from msgspec import Struct

from engine.worldwar.board import Power, Space
from engine.worldwar.orders import Fight
from engine.worldwar.state.war import War
from engine.worldwar.units import Unit

Losses = dict[Power, dict[str, int]]


class Volley(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Dice rolled together. Those at or below `need` hit; with no `need` the faces themselves count."""

    what: str
    need: int | None
    dice: tuple[int, ...]
    sure: int = 0
    """L5: the hits that took no die."""

    @property
    def is_heading(self) -> bool:
        return not (self.dice or self.sure)

    @property
    def hits(self) -> int:
        if self.need is None:
            return sum(self.dice)
        return self.sure + sum(die <= self.need for die in self.dice)


class Battle(Struct, omit_defaults=True):
    place: Space
    plan: Fight
    attackers: list[int] = []
    """The ids of the units still in it, like `defenders`."""
    defenders: list[int] = []
    entries: list[Space] = []
    """Where attacking land units and ships came in from."""
    round: int = 0
    planned_at: int = 0
    """The round after which the plan was given."""
    fired: list[int] = []
    doomed: list[int] = []
    """Defenders that were hit, and fire before they go."""
    retreated: bool = False
    lost: Losses = {}
    """Since the last report, like `volleys` and `submerged`."""
    volleys: list[Volley] = []
    submerged: int = 0
    reported: Losses = {}
    """The losses in its reports so far."""

    def side(self, war: War, attacking: bool) -> list[Unit]:
        ids = set(self.attackers if attacking else self.defenders)
        return [unit for unit in war.at(self.place) if unit.id in ids]

    def dismiss(self, unit: Unit) -> None:
        for ids in (self.attackers, self.defenders, self.doomed):
            if unit.id in ids:
                ids.remove(unit.id)


class AirAttack(Struct, omit_defaults=True):
    """A raid, or a nuclear mission flown as one."""

    target: Space
    bombers: int
    """How many set out."""
    lost: Losses = {}
    volleys: list[Volley] = []


def added(one: Losses, other: Losses) -> Losses:
    return {power: dict(Counter(one.get(power)) + Counter(other.get(power))) for power in one | other}


def note_loss(lost: Losses, unit: Unit) -> None:
    kinds = lost.setdefault(unit.power, {})
    kinds[unit.kind] = kinds.get(unit.kind, 0) + 1
