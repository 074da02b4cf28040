"""B22 to B28 and C10: where a player may invade, and with which dice."""

from collections.abc import Collection

from engine.capitals.board import LANDING_SITES, NEIGHBOURS, TERRAIN
from engine.capitals.state.cards import DECK_FOR
from engine.capitals.state.forces import whose
from engine.capitals.state.public import DIPLOMAT, FIELD, HOMEFRONT, NAVAL, NUCLEAR, SPACE, PublicWorld
from engine.core.board import distances
from engine.core.events import Seat
from engine.core.refusal import Refusal
from engine.core.words import counted, listed, titled

HOMEFRONT_RANGE = 2


def within_range(world: PublicWorld, source: str) -> tuple[str, ...]:
    """The neighbours, the landing sites from a station (B24), and Invade Earth's land from the Moon (B67)."""
    if world.lands[source].station:
        return (*NEIGHBOURS[source], *LANDING_SITES)
    if TERRAIN[source] == "lunar":
        return (*NEIGHBOURS[source], *(land for land in world.turn.beachheads if not world.immune(land)))
    return NEIGHBOURS[source]


def no_invasion(world: PublicWorld, seat: Seat, source: str, target: str) -> Refusal | None:
    """Why the seat can't invade from this territory of its own."""
    defender = world.lands[target].owner
    terrains = (TERRAIN[source], TERRAIN[target])
    if defender == seat:
        return Refusal(f"{target} is already yours.", "B22", hinges_on=[target])
    if world.is_friendly(seat, target):
        return Refusal(f"{target} is your teammate {whose(world.lands[target])}.", "T4", hinges_on=[target])
    if target in world.devastated:
        return Refusal(f"{target} is devastated, and nobody can enter it.", "B2")
    if target not in within_range(world, source):
        return _out_of_range(source, target)
    if (units := world.lands[source].units) < 2:
        reason = f"{source} has {counted(units, 'unit')}, and it takes 2 to invade."
        return Refusal(reason, "B22", hinges_on=[source])
    if "water" in terrains and NAVAL not in world.posts(seat):
        return Refusal(
            "Invading from or into water needs your Naval Commander on the board.", "B23", hinges_on=[source]
        )
    if "lunar" in terrains and SPACE not in world.posts(seat):
        return Refusal(
            "Invading from or to the Moon needs your Space Commander on the board.", "B24", hinges_on=[source]
        )
    if defender in world.turn.ceasefires:
        return Refusal(f"{titled(defender)}'s Cease Fire holds for the rest of this turn.", "B40")
    return None


def _out_of_range(source: str, target: str) -> Refusal:
    if TERRAIN[source] != "lunar" and TERRAIN[target] == "lunar":
        return Refusal(f"The Moon is invaded from a station, at {listed(LANDING_SITES, 'or')}.", "B24")
    if TERRAIN[source] == "lunar" and TERRAIN[target] != "lunar":
        return Refusal("The Moon can invade only the land that an Invade Earth card has drawn.", "B25")
    return Refusal(f"{source} doesn't border {target}.", "B22")


def targets(world: PublicWorld, seat: Seat, source: str) -> list[str]:
    if world.lands[source].units < 2:
        return []
    foreign = (target for target in within_range(world, source) if not world.holds(seat, target))
    return [target for target in foreign if not no_invasion(world, seat, source, target)]


def sources(world: PublicWorld, seat: Seat) -> list[str]:
    return [source for source in world.held_by(seat) if targets(world, seat, source)]


def leaders_of(world: PublicWorld, source: str, target: str, spared: Collection[str] = ()) -> tuple[str, ...]:
    """The commanders in the source who attack this target with a d8."""
    land = world.lands[source]
    able = {NUCLEAR, DECK_FOR[TERRAIN[source]], DECK_FOR[TERRAIN[target]]}
    seat = land.owner or ""
    if HOMEFRONT in land.commanders and world.players[seat].mode == FIELD and near_home(world, seat, target):
        able.add(HOMEFRONT)
    assault = world.turn.assault
    under_way = assault is not None and (assault.source, assault.target) == (source, target)
    if assault.bluff if assault and under_way else world.turn.bluffs:
        able.add(DIPLOMAT)
    return tuple(name for name in land.commanders if name in able and name not in spared)


def near_home(world: PublicWorld, seat: Seat, target: str) -> bool:
    """R15."""
    own = [territory for territory, colour in world.capitals().items() if colour == seat]
    steps = distances(NEIGHBOURS, own, lambda territory: territory not in world.devastated)
    return target in steps and steps[target] <= HOMEFRONT_RANGE


def defending_d8s(world: PublicWorld, target: str) -> int:
    """B28 and C9."""
    land = world.lands[target]
    return 2 if land.station or world.garrisoned(target) else min(2, len(land.commanders))
