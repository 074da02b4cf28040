"""The computer's plan for a mission: the territories it needs, and the attacks that lead to them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from heapq import heapify, heappop, heappush

from engine.classic.board import Board, Pair
from engine.classic.missions import Mission
from engine.classic.world import Land
from engine.core.events import Seat


class Offensive:
    """A copy of the board on which attacks are tried out, as if no defender had a card."""

    def __init__(
        self,
        board: Board,
        lands: Mapping[str, Land],
        seat: Seat,
        mission: Mission,
        attacked: Collection[Pair],
        lent: Collection[str] = (),
        spares: Callable[[str, str], bool] | None = None,
    ) -> None:
        self.board = board
        self.lands = {territory: Land(land.owner, land.armies) for territory, land in lands.items()}
        self.seat = seat
        self.mission = mission
        self.attacked = attacked
        self.spares = spares
        """Whether a pact bars an attack on a territory from another."""
        self.lent = lent
        """What `lands` shows as the seat's, but is a teammate's, and so launches no attack."""
        self.wanted = self._wanted()
        self.tolls = self._tolls()

    def price(self, territory: str) -> int:
        """The armies that taking it uses up: those who fall, and those who stay."""
        land = self.lands[territory]
        return 0 if land.owner == self.seat else land.armies + self.mission.garrison

    def foreign(self, territory: str) -> list[str]:
        near = [other for other in self.board.neighbours[territory] if self.lands[other].owner != self.seat]
        return [other for other in near if not self.spares(other, territory)] if self.spares else near

    def _wanted(self) -> set[str]:
        mission = self.mission
        if mission.victim:
            return {territory for territory, land in self.lands.items() if land.owner == mission.victim}
        continents = self.board.continents
        names = list(mission.continents or continents)
        if mission.any_third:
            others = (name for name in continents if name not in names)
            names.append(min(others, key=lambda name: sum(map(self.price, continents[name].territories))))
        return {t for name in names for t in continents[name].territories if self.price(t)}

    def _tolls(self) -> dict[str, int]:
        """For each foreign territory, the least it costs to take a wanted one by way of it."""
        tolls: dict[str, int] = {}
        frontier = [(self.price(territory), territory) for territory in self.wanted]
        heapify(frontier)
        while frontier:
            toll, territory = heappop(frontier)
            if territory not in tolls:
                tolls[territory] = toll
                for other in self.board.approaches[territory]:
                    if self.lands[other].owner != self.seat:
                        heappush(frontier, (toll + self.price(other), other))
        return tolls

    def ways_on(self, source: str) -> list[str]:
        """The neighbours that are wanted, or on the cheapest way to one that is."""
        near = [other for other in self.foreign(source) if other in self.tolls]
        least = min((self.tolls[other] for other in near), default=0)
        return [other for other in near if other in self.wanted or self.tolls[other] == least]

    def spare(self, source: str) -> int:
        return self.lands[source].armies - self.mission.garrison

    def possible_attacks(self) -> Iterator[Pair]:
        for source, land in self.lands.items():
            if land.owner == self.seat and land.armies > 2 and source not in self.lent:
                for target in self.ways_on(source):
                    if self.spare(source) >= self.tolls[target] and (source, target) not in self.attacked:
                        yield source, target

    def next_attack(self) -> tuple[str, str, int] | None:
        """Cheap targets first and, among those, corners, so that a stack leaves nothing behind it."""

        def onward(territory: str) -> int:
            return sum(other in self.wanted for other in self.foreign(territory))

        def rank(border: Pair) -> tuple[int, ...]:
            source, target = border
            return target not in self.wanted, self.tolls[target] // 3, onward(target), -self.spare(source)

        if (border := min(self.possible_attacks(), key=rank, default=None)) is None:
            return None
        source, target = border
        dead_end = target in self.wanted and not onward(target) and onward(source) > 1
        return source, target, self.price(target) if dead_end else self.spare(source)

    def carry_out(self) -> int:
        """Make every attack, and count the wanted territories taken."""
        taken = 0
        while attack := self.next_attack():
            source, target, armies = attack
            self.lands[source].armies -= armies
            self.lands[target] = Land(self.seat, armies - self.lands[target].armies)
            if target in self.wanted:
                taken += 1
                self.wanted.remove(target)
            self.tolls = self._tolls()
        return taken

    @property
    def wins(self) -> bool:
        return self.mission.is_met(self.board, self.lands, self.seat)
