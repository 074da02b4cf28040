"""A move as it was asked for, and the pieces that could make it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.core.orders import Share
from engine.worldwar.board import CHINA, Power, Space
from engine.worldwar.movement.routes import mid_blitz
from engine.worldwar.state.war import War
from engine.worldwar.units import AIRCRAFT, SHIPS, TRANSPORT, Unit, muster


def shares(force: Mapping[str, int]) -> tuple[Share, ...]:
    return tuple(Share(count, kind) for kind, count in force.items() if count)


@dataclass
class MoveRequest:
    war: War
    source: Space
    target: Space
    via: tuple[Space, ...] = ()
    power: Power | None = None
    load: Mapping[str, int] | None = None
    """Only transports with just this cargo may take part."""

    @cached_property
    def barred(self) -> frozenset[int]:
        """The ids of the transports that had another load as the order began."""
        if self.load is None:
            return frozenset()
        war = self.war
        ships = (
            (zone, unit) for zone, units in war.units.items() for unit in units if unit.kind == TRANSPORT
        )
        return frozenset(ship.id for zone, ship in ships if muster(war.cargo(zone, ship)) != self.load)

    def ready(self, kind: str) -> list[Unit]:
        """The units of a kind that have yet to move, in the order in which they are picked."""
        war = self.war
        source = self.source
        units = [u for u in war.own(source, kind) if self.power in (None, u.power) and self.is_free(u)]
        if kind in AIRCRAFT:
            return sorted(units, key=war.moves_left)
        if kind not in SHIPS:
            return sorted(units, key=lambda unit: unit.power == CHINA)
        # Loaded transports sail first, and carriers with an ally's fighters last. A ship under way goes on.
        sign = -1 if kind == TRANSPORT else 1
        return sorted(units, key=lambda ship: (sign * len(war.cargo(source, ship)), -ship.used))

    def is_free(self, unit: Unit) -> bool:
        if not self.barred.isdisjoint((unit.id, unit.aboard)):
            return False
        if unit.done:
            return mid_blitz(self.war, unit, self.source)
        return unit.aboard > 0 or self.war.moves_left(unit) > 0
