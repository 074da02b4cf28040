"""The war as it stands on the table. All of it is public once a phase is committed (B4)."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.worldwar.board import (
    BLACK_SEA,
    CANALS,
    CAPITALS,
    CHINA,
    CITIES,
    IMPASSABLE,
    SIDE,
    UNITED_STATES,
    Power,
    Space,
    is_sea,
)
from engine.worldwar.options import HouseRules
from engine.worldwar.units import (
    AA_GUN,
    AIRCRAFT,
    ARMAGEDDON,
    LAND_UNITS,
    LONG_RANGE,
    PROFILES,
    SURFACE_WARSHIPS,
    Duty,
    Unit,
)

_GATES = {frozenset(canal.zones): canal.gates for canal in CANALS.values()}
_CANAL_ZONES = {zone for canal in CANALS.values() for zone in canal.zones}


class Phase(StrEnum):
    BID = "bid"
    RESEARCH = "research"
    PURCHASE = "purchase"
    COMBAT_MOVE = "combat move"
    COMBAT = "combat"
    NONCOMBAT_MOVE = "noncombat move"
    MOBILISE = "mobilise"


class Nation(Struct, omit_defaults=True):
    """What a power has off the board."""

    money: int = 0
    tokens: int = 0
    technologies: list[str] = []
    reserve: dict[str, int] = {}
    """Units bought and not yet placed."""


class NuclearStrike(Struct, frozen=True):
    kind: str
    """`strategic` (by bomber), `rocket` (strategic, by rocket), `tactical` or `armageddon`."""
    target: Space


class Capture(Struct, frozen=True, omit_defaults=True):
    territory: Space
    captor: Power
    holder: Power
    """Who controls it now: the captor, or the ally that it was freed for."""
    plunder: int | None = None
    """The money taken, if it is an enemy's capital."""
    returned: tuple[Space, ...] = ()
    """What went back to the owner along with a freed capital."""
    tokens: int = 0
    """The research tokens lost with an enemy's capital."""
    forgone: int | None = None
    """The income that the loser of a capital can no longer collect."""


class Arrow(Struct, frozen=True, omit_defaults=True):
    """One drafted order, for the map."""

    kind: str
    """`move`, `attack`, `amphibious`, `paradrop`, `raid` (escorts too), `rocket` or `nuclear`."""
    path: tuple[Space, ...]
    """Every space on the way, from the start to the end. Aircraft and rockets give only those two."""
    units: dict[str, int]
    transports: dict[Space, int] = {}
    """Those that carry the units, by where they lay."""
    cargo: dict[str, int] = {}
    """What else is aboard the ships, and stays there."""


class Turn(Struct, omit_defaults=True):
    """What the rules remember until the active power's turn ends."""

    power: Power
    force: Power
    """Who makes the combat move: the power itself, or China in the turn of the United States (B78)."""
    phase: Phase = Phase.RESEARCH
    hostile_seas: list[Space] = []
    """The zones that were hostile when the turn began."""
    former: dict[Space, Power] = {}
    """Who held each territory that has changed hands."""
    researched: bool = False
    repaired: int = 0
    arrows: list[Arrow] = []
    """The moves of the phase that is being drafted."""
    blitzed: list[Capture] = []
    engaged: list[Space] = []
    """Zones with only submarines or transports that are to be attacked (B30)."""
    strike: NuclearStrike | None = None
    battles: list[Space] = []
    """Those still to be fought."""
    fought: list[Space] = []
    placed: dict[Space, int] = {}
    built: list[Space] = []
    launched: list[Space] = []
    """B69: where new carriers were placed under waiting fighters, until a `place` names them."""
    bid: int = 0
    """L2: what the Allies have left to spend before the first turn."""


class War(Struct, kw_only=True):
    turn: Turn
    nations: dict[Power, Nation]
    control: dict[Space, Power]
    """Who holds each territory. Impassable ones and wastelands are absent."""
    units: dict[Space, list[Unit]] = {}
    """Cargo is listed in its ship's zone. Empty spaces are absent."""
    factories: dict[Space, int] = {}
    """Each factory's damage. It belongs to whoever controls the territory."""
    wastelands: list[Space] = []
    last_id: int = 0
    rules: HouseRules = HouseRules()

    def copy(self) -> War:
        """Menus try many moves on copies, so the two large parts skip the encoding. A unit is flat."""
        rest = replace(self, control={}, units={})
        war = _DECODER.decode(msgspec.msgpack.encode(rest))
        war.control = self.control.copy()
        war.units = {space: [replace(unit) for unit in units] for space, units in self.units.items()}
        return war

    @property
    def side(self) -> str:
        """The active side, from which `friendly`, `hostile` and `enemy` are meant."""
        return SIDE[self.turn.power]

    @property
    def movers(self) -> tuple[Power, ...]:
        """Whose units may move now."""
        if self.turn.power == UNITED_STATES and self.turn.phase in (Phase.NONCOMBAT_MOVE, Phase.MOBILISE):
            return (UNITED_STATES, CHINA)
        return (self.turn.force,)

    @property
    def attacking(self) -> bool:
        return self.turn.phase is Phase.COMBAT_MOVE

    @property
    def closed(self) -> frozenset[Space]:
        """B9 and R17: what nothing may enter or cross."""
        return IMPASSABLE.union(self.wastelands) if self.wastelands else IMPASSABLE

    @property
    def doomed(self) -> Space | None:
        """The target of this turn's Armageddon strike."""
        strike = self.turn.strike
        return strike.target if strike and strike.kind == ARMAGEDDON else None

    def has(self, power: Power, technology: str) -> bool:
        return technology in self.nations[power].technologies

    def has_capital(self, power: Power) -> bool:
        return power in CAPITALS and SIDE[self.control[CAPITALS[power]]] == SIDE[power]

    def held_by(self, power: Power) -> list[Space]:
        return [territory for territory, holder in self.control.items() if holder == power]

    def cities(self, side: str) -> list[Space]:
        return [territory for territory in CITIES if SIDE[self.control[territory]] == side]

    def at(self, space: Space) -> list[Unit]:
        return self.units.get(space, [])

    def own(self, space: Space, *kinds: str) -> list[Unit]:
        """The movers' units there, of these kinds or of all."""
        movers = self.movers
        return [unit for unit in self.at(space) if unit.power in movers and (not kinds or unit.kind in kinds)]

    def everywhere(self, *kinds: str) -> Iterator[tuple[Space, Unit]]:
        """The movers' units of these kinds, or of all, and where each is."""
        movers = self.movers
        for space, units in self.units.items():
            for unit in units:
                if unit.power in movers and (not kinds or unit.kind in kinds):
                    yield space, unit

    def enemies(self, space: Space) -> list[Unit]:
        side = self.side
        return [unit for unit in self.at(space) if SIDE[unit.power] != side]

    def defenders(self, space: Space) -> list[Unit]:
        """The enemy units that would fight a battle there."""
        out = LAND_UNITS if is_sea(space) else (AA_GUN,)
        return [
            unit for unit in self.enemies(space) if unit.kind not in out and unit.duty is not Duty.INTERCEPT
        ]

    def attackers(self, space: Space) -> list[Unit]:
        """The active force's units that would fight a battle there."""
        away = (Duty.RAID, Duty.ESCORT)
        return [unit for unit in self.own(space) if not unit.aboard and unit.duty not in away]

    def cargo(self, space: Space, ship: Unit) -> list[Unit]:
        return [unit for unit in self.at(space) if unit.aboard == ship.id]

    def hostile(self, space: Space) -> bool:
        """B7 and B8."""
        side = self.side
        if space in self.control:
            return SIDE[self.control[space]] != side
        # Every route asks this of every zone, and a loop takes half the time of `any`.
        for unit in self.at(space):  # noqa: SIM110
            if unit.kind in SURFACE_WARSHIPS and SIDE[unit.power] != side:
                return True
        return False

    def friendly(self, territory: Space) -> bool:
        return territory in self.control and SIDE[self.control[territory]] == self.side

    def friendly_all_turn(self, territory: Space) -> bool:
        former = self.turn.former.get(territory)
        return self.friendly(territory) and (former is None or SIDE[former] == self.side)

    def held_all_turn(self, territory: Space) -> bool:
        return self.control.get(territory) == self.turn.power and territory not in self.turn.former

    def may_sail(self, zone: Space, onward: Space) -> bool:
        """B11, R19 and L8: whether any canal between two adjacent zones is open to the active side."""
        if not self.rules.dardanelles_open and BLACK_SEA in (zone, onward):
            return False
        return zone not in _CANAL_ZONES or all(
            map(self.friendly_all_turn, _GATES.get(frozenset((zone, onward)), ()))
        )

    def moves_left(self, unit: Unit) -> int:
        extra = 2 if unit.kind in AIRCRAFT and self.has(unit.power, LONG_RANGE) else 0
        return PROFILES[unit.kind].move + extra - unit.used

    def add(self, space: Space, kind: str, power: Power) -> Unit:
        self.last_id += 1
        self.units.setdefault(space, []).append(unit := Unit(self.last_id, kind, power))
        return unit

    def remove(self, space: Space, unit: Unit) -> None:
        self.units[space] = [other for other in self.units[space] if other is not unit]
        if not self.units[space]:
            del self.units[space]

    def shift(self, unit: Unit, source: Space, target: Space) -> None:
        """Put a unit, with whatever it carries, in another space."""
        for piece in (unit, *self.cargo(source, unit)):
            self.remove(source, piece)
            self.units.setdefault(target, []).append(piece)


_DECODER = msgspec.msgpack.Decoder(War)
