"""B15: how near a seat is to a region's bonus."""

from engine.capitals.board import REGION_OF, REGIONS, TERRAIN
from engine.capitals.state.public import PublicWorld
from engine.core.events import Seat


def completes(world: PublicWorld, seat: Seat, territory: str) -> bool:
    """Whether it is all that the seat lacks of its region."""
    region = REGIONS[REGION_OF[territory]].territories
    return [t for t in region if not world.is_friendly(seat, t) and t not in world.devastated] == [territory]


def region_note(world: PublicWorld, seat: Seat, territory: str) -> str:
    """Players know the continents, so only a colony is named when it isn't about to be won."""
    name = REGION_OF[territory]
    if completes(world, seat, territory):
        return f"completes {name} +{REGIONS[name].bonus}"
    return "" if TERRAIN[territory] == "land" else f"in {name}"
