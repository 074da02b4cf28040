"""What a seat can see: the committed board, or the mover's own draft of it."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from engine.core.events import Seat
from engine.core.orders import Pass
from engine.worldwar.board import SIDE, Power, Space
from engine.worldwar.economy.income import income, objectives_met
from engine.worldwar.orders import Divert, Intercept, Lose, Submerge
from engine.worldwar.state.battlefield import Volley
from engine.worldwar.state.holdings import Holdings
from engine.worldwar.state.war import Arrow, War
from engine.worldwar.units import PROFILES


class Stack(NamedTuple):
    power: Power
    kind: str
    number: int


class Engagement(Struct, frozen=True):
    """The battle in progress."""

    place: Space
    round: int
    attackers: dict[str, int]
    defenders: dict[str, int]
    retreats: tuple[Space, ...]
    """Where the attacker's land units or ships could retreat to."""
    doomed: dict[str, int] = {}
    """The defenders that have been hit, and fire before they go."""


class VisibleWorld(Struct, frozen=True, kw_only=True):
    """`View.trails` holds the committed moves, with the kinds of an `Arrow`."""

    war: War
    """Read it, never change it: `control`, `factories` (with damage), `wastelands`, `nations` (money, tokens,
    technologies, reserve), `cities(side)`, and `turn` (`power`, `phase`, `battles`, `strike`)."""
    year: int
    order: tuple[Power, ...]
    """The six powers in order of play."""
    commands: dict[Seat, tuple[Power, ...]]
    """The powers that each seat commands, China among them. A seat that resigned has none."""
    cities_to_win: int
    objectives: bool
    """Whether national objectives pay."""
    battle: Engagement | None = None
    usual: Lose | Submerge | Intercept | Divert | Pass | None = None
    """When the viewer is asked to choose in a battle: what its standing orders would choose."""
    may_research: bool = False
    """Whether the active power could still research in this turn."""
    dice: tuple[Volley, ...] = ()
    """While losses are chosen: what has been rolled in this round of the battle, or in this raid."""
    setbacks: dict[Power, Holdings] = {}
    """What those whose turn it is lost while the others moved."""

    @property
    def draft(self) -> list[Arrow]:
        """The viewer's own uncommitted moves. `war` already shows the units at the arrows' heads."""
        return self.war.turn.arrows

    def seat_of(self, power: Power) -> Seat | None:
        return next((seat for seat, powers in self.commands.items() if power in powers), None)

    def stacks(self, space: Space) -> list[Stack]:
        """The units in a space, cargo too, by power and then in the order of the unit table."""
        counts = Counter((unit.power, unit.kind) for unit in self.war.at(space))
        return [
            Stack(power, kind, counts[power, kind])
            for power in SIDE
            for kind in PROFILES
            if (power, kind) in counts
        ]

    def income(self, power: Power) -> int:
        """The value of the power's territories."""
        return income(self.war, power)

    def bonus(self, power: Power) -> int:
        """What its national objectives would pay now."""
        return sum(objectives_met(self.war, power).values()) if self.objectives else 0
