"""The computer's reading of the board: which capital to march on, and by what road."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from engine.capitals.board import LANDING_SITES, NEIGHBOURS, REGION_OF, REGIONS, TERRAIN
from engine.capitals.movement.borders import defending_d8s
from engine.capitals.state.public import DIPLOMAT, HOMEFRONT, NAVAL, SPACE, PublicWorld
from engine.core.events import Seat
from engine.core.teams import teammates

_LOSSES_PER_DEFENDER = (0.9, 1.15, 1.45)
"""By how many of the defender's dice are d8s."""
_HOMESICKNESS = 15
_UNHIRED = 3
_LONG_WAR = 10


class March(NamedTuple):
    """A road from a territory of ours to a goal. `margin` is the units that should be left at its end."""

    margin: float
    source: str
    road: tuple[str, ...]


class Campaign:
    def __init__(self, world: PublicWorld, seat: Seat, year: int) -> None:
        self.world = world
        self.seat = seat
        self.held = world.held_by(seat)
        self.posts = world.posts(seat)
        self.homes = world.homes(seat)
        self.year = year

    def is_ours(self, territory: str) -> bool:
        return self.world.is_friendly(self.seat, territory)

    def goals(self) -> list[str]:
        """The capitals that we lack; in plain 2210, what we lack of the region nearest to ours."""
        world = self.world
        if not world.options.plain:
            capitals = [territory for territory in world.capitals() if not self.is_ours(territory)]
            return self.prey() or capitals
        lacking = (
            [t for t in region.territories if not self.is_ours(t) and t not in world.devastated]
            for region in REGIONS.values()
            if any(world.holds(self.seat, territory) for territory in region.territories)
        )
        return min(filter(None, lacking), key=lambda goals: sum(map(self.toll, goals)), default=[])

    def prey(self) -> list[str]:
        """Equals can trade capitals for ever.

        So in a long war, with no win in sight, finish the weakest off.
        """
        world = self.world
        lacking = world.capitals_needed(self.seat) - world.capitals_taken(self.seat)
        if self.year <= _LONG_WAR or not self.homes or lacking <= 2:
            return []
        weakest = min(filter(None, map(world.held_by, world.players)), key=len)
        return [] if self.is_ours(weakest[0]) else weakest

    def toll(self, territory: str) -> float:
        """The units that it takes to pass through a territory."""
        needed = {"water": NAVAL, "lunar": SPACE}.get(TERRAIN[territory])
        unhired = _UNHIRED if needed and needed not in self.posts else 0
        defenders = self.world.lands[territory].units
        return 1 + unhired + defenders * _LOSSES_PER_DEFENDER[defending_d8s(self.world, territory)]

    def threat(self, territory: str) -> int:
        """The largest force that could arrive here soon, by a rough count over two steps."""
        lands = self.world.lands
        worst = 0
        for near in NEIGHBOURS[territory]:
            for far in (near, *NEIGHBOURS[near]):
                if not self.is_ours(far) and lands[far].owner in self.world.players:
                    between = 0 if lands[near].owner == lands[far].owner else lands[near].units + 1
                    worst = max(worst, lands[far].units - 1 - between)
        return worst

    def guard(self, territory: str) -> int:
        """How many units should stay here."""
        land = self.world.lands[territory]
        if not land.capital:
            return 1
        return max(1, min(land.units // 2, self.threat(territory) + 3))

    def exposed(self) -> list[str]:
        """The capitals that we or our teammates hold against a larger force."""
        capitals = filter(self.is_ours, self.world.capitals())
        return [capital for capital in capitals if self.threat(capital) > self.world.lands[capital].units]

    def stragglers(self, spearhead: str) -> list[str]:
        """The commanders whose d8s would be of more use in the spearhead."""
        stay = (spearhead, *self.exposed())
        return [
            name
            for name, post in self.posts.items()
            if name not in (DIPLOMAT, HOMEFRONT) and post not in stay and self.world.lands[post].units > 1
        ]

    def marches(self) -> list[March]:
        """The best march from each territory of ours that has one, best first."""
        world = self.world
        best = dict[str, March]()
        lost_home = not self.homes
        frontier: list[tuple[float, tuple[str, ...]]] = []
        for goal in self.goals():
            later = _HOMESICKNESS if lost_home and world.lands[goal].capital not in (None, self.seat) else 0
            heappush(frontier, (self.toll(goal) + later, (goal,)))
        seen = set()
        while frontier:
            cost, road = heappop(frontier)
            if road[0] in seen:
                continue
            seen.add(road[0])
            for before in self._approaches(road[0]):
                if world.holds(self.seat, before):
                    if before not in best:
                        best[before] = March(
                            world.lands[before].units - self.guard(before) - cost, before, road
                        )
                elif before not in seen and before not in world.devastated and not self.is_ours(before):
                    heappush(frontier, (cost + self.toll(before), (before, *road)))
        return sorted(best.values(), reverse=True)

    def teammates_spearhead(self) -> str | None:
        """Where a teammate's best march sets out, for when we have none."""
        mates = teammates(self.world.teams, self.seat)
        marches = [march for mate in mates for march in Campaign(self.world, mate, self.year).marches()[:1]]
        return max(marches).source if marches else None

    def _approaches(self, territory: str) -> Iterator[str]:
        yield from NEIGHBOURS[territory]
        if territory in LANDING_SITES:
            yield from self.world.stations(self.seat)

    def worth(self, target: str) -> float:
        """What a side conquest is worth: most where it nearly completes a region."""
        region = REGIONS[REGION_OF[target]]
        lands = (self.world.lands[t] for t in region.territories if t not in self.world.devastated)
        return 1 + region.bonus / sum(land.owner != self.seat for land in lands) ** 2
