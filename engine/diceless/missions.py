"""D2: the missions, and what meets each."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from engine.classic.board import continents_held
from engine.classic.world import Land
from engine.core.events import Seat
from engine.core.words import listed, titled


class Mission(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Continents to hold, or so many territories with `garrison` armies on each, or a victim to destroy."""

    continents: tuple[str, ...] = ()
    any_third: bool = False
    territories: int = 0
    garrison: int = 1
    victim: Seat | None = None

    @property
    def name(self) -> str:
        """As a position file writes it."""
        if self.victim:
            return f"destroy {self.victim}"
        if self.territories:
            return f"{self.territories} territories"
        return listed([*self.continents, "any"] if self.any_third else self.continents)

    @property
    def aim(self) -> str:
        """What follows “Your mission is to”."""
        if self.victim:
            return f"destroy {titled(self.victim)}"
        each = f" with {self.garrison} or more armies on each" if self.garrison > 1 else ""
        return f"hold {self.name}{each}{' third continent' if self.any_third else ''}"

    def counting(self, lands: Mapping[str, Land], seat: Seat) -> int:
        """How many of the seat's territories count towards `territories`."""
        return sum(land.owner == seat and land.armies >= self.garrison for land in lands.values())

    def is_met(self, lands: Mapping[str, Land], seat: Seat) -> bool:
        if self.victim:
            return all(land.owner != self.victim for land in lands.values())
        if self.territories:
            return self.counting(lands, seat) >= self.territories
        held = continents_held(lambda territory: lands[territory].owner == seat)
        return set(held) >= set(self.continents) and len(held) >= len(self.continents) + self.any_third


TWENTY_FOUR = Mission(territories=24)
EIGHTEEN = Mission(territories=18, garrison=2)

_CONQUESTS = (
    Mission(continents=("Asia", "Africa")),
    Mission(continents=("Asia", "South America")),
    Mission(continents=("North America", "Africa")),
    Mission(continents=("North America", "Australia")),
    Mission(continents=("Europe", "South America"), any_third=True),
    Mission(continents=("Europe", "Australia"), any_third=True),
    TWENTY_FOUR,
)


def mission_cards(seats: Iterable[Seat], *, with_18: bool) -> list[Mission]:
    return [*_CONQUESTS, *([EIGHTEEN] if with_18 else []), *(Mission(victim=seat) for seat in seats)]
