"""Nukes and wastelands, on top of the regular game's state."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.classic.world import NEUTRAL, DiceOptions, SetsOption, SetValues, World
from engine.core.events import Seat
from engine.core.words import counted, titled

COINS = 2


class NuclearOptions(DiceOptions, frozen=True, kw_only=True):
    sets: SetsOption = "rising"
    last_strike: Annotated[
        bool, Meta(description="A conquered territory fires half of its nukes as it falls")
    ] = False


class Wasteland(Struct, frozen=True):
    coins: int
    marker: Seat


class NuclearWorld(World, kw_only=True):
    options: NuclearOptions
    nukes: dict[str, int] = {}
    """Only the territories that have any."""
    wastelands: dict[str, Wasteland] = {}

    @property
    def set_values(self) -> SetValues:
        return self.options.sets

    def add_nukes(self, territory: str, count: int) -> None:
        self.nukes[territory] = self.nukes.get(territory, 0) + count
        if not self.nukes[territory]:
            del self.nukes[territory]

    def abandon(self, territory: str) -> None:
        super().abandon(territory)
        self.nukes.pop(territory, None)

    def silos(self, seat: Seat) -> list[str]:
        return sorted(territory for territory in self.nukes if self.holds(seat, territory))

    def bonus_through(self, territory: str) -> str | None:
        """The continent whose bonus its holder would lose with it."""
        name = self.board.continent_of[territory]
        return None if self.holder(name) in (None, NEUTRAL) else name

    def closed(self, territory: str) -> str | None:
        """Why no army may enter the territory, if none may (N4)."""
        if (wasteland := self.wastelands.get(territory)) is None:
            return None
        return f"{territory} is a wasteland for {wasteland.coins} more of {titled(wasteland.marker)}'s turns."

    def describe(self, territory: str) -> str:
        """Its public state in a few words."""
        land = self.lands[territory]
        if last := self.unseen.get(territory):
            return f"out of sight; {titled(last.owner or 'nobody')}'s {last.armies} {last.when}"
        if territory in self.unseen:
            return "out of sight"
        if land.owner is None:
            return "wasteland" if territory in self.wastelands else "empty"
        nukes = f", {counted(self.nukes[territory], 'nuke')}" if territory in self.nukes else ""
        return f"{titled(land.owner)}, {counted(land.armies, 'army')}{nukes}"
