"""What a power has on the board, to tell it what it has lost between its turns."""

from collections import Counter

from msgspec import Struct

from engine.worldwar.board import Power, Space
from engine.worldwar.state.war import War
from engine.worldwar.units import muster


class Holdings(Struct, frozen=True, array_like=True):
    territories: tuple[Space, ...]
    units: dict[str, int]

    def less(self, other: "Holdings") -> "Holdings":
        gone = tuple(territory for territory in self.territories if territory not in other.territories)
        return Holdings(gone, dict(Counter(self.units) - Counter(other.units)))


def holdings(war: War, power: Power) -> Holdings:
    army = (unit for units in war.units.values() for unit in units if unit.power == power)
    return Holdings(tuple(war.held_by(power)), muster(army))
