"""How a computer player forces an end: one great stack, which mops up as it goes and hunts the weakest rival.

Guarding continents decides a game on the regular board. On a larger or stranger one it can go on for ever.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from engine.classic.board import Board
from engine.classic.fortifying import within_reach
from engine.classic.orders import Attack, End, Fortify, Occupy
from engine.classic.world import NEUTRAL, Land
from engine.core.board import distances
from engine.core.orders import Order

FROM_ROUND = 10
_FULL_DICE = 3


class Spearhead:
    def __init__(self, board: Board, lands: Mapping[str, Land], open_to: Mapping[str, Sequence[str]]) -> None:
        self.board = board
        self.lands = lands
        self.open_to = open_to
        """For each territory of its own, those that it may attack."""
        self.front = [territory for territory, targets in open_to.items() if targets]

    @cached_property
    def steps_to_prey(self) -> dict[str, int]:
        seat = self.lands[next(iter(self.open_to))].owner
        strengths: Counter[str] = Counter()
        for land in self.lands.values():
            if land.owner and land.owner not in (seat, NEUTRAL):
                strengths[land.owner] += land.armies + 1
        prey = min(strengths, key=strengths.__getitem__, default=None)
        held = {territory: land.armies for territory, land in self.lands.items() if land.owner == prey}
        stack = max(held, key=held.__getitem__, default="")
        # Two great stacks that only take empty land from each other go round in circles.
        ours = max(self.lands[territory].armies for territory in self.open_to)
        is_hunted = stack and ours / 2 <= held[stack] <= ours
        return distances(
            self.board.approaches, [stack] if is_hunted else held, lambda t: t not in self.open_to
        )

    def way_to_prey(self, territory: str) -> int:
        ways = self.open_to.get(territory, [territory])
        return min(
            (self.steps_to_prey[way] for way in ways if way in self.steps_to_prey), default=len(self.lands)
        )

    def onward(self, territory: str, owner: str | None) -> int:
        return sum(self.lands[other].owner != owner for other in self.board.neighbours[territory])

    def tip(self) -> str | None:
        """Where new armies go: the largest stack that has someone to attack."""
        free = [territory for territory in self.front if territory not in self.board.reach.dead_ends]
        return max(
            free or self.front, key=lambda t: (self.lands[t].armies, -self.way_to_prey(t)), default=None
        )

    def attack(self) -> Order | None:
        """With the largest stack first. Corners come first too, so that it leaves nothing behind it."""
        for source in sorted(self.front, key=lambda territory: -self.lands[territory].armies):
            home = self.lands[source]
            if targets := [target for target in self.open_to[source] if self.can_break(source, target)]:
                ranks = {t: (self.way_to_prey(t), self.onward(t, home.owner)) for t in targets}
                return Attack(source=source, target=min(targets, key=ranks.__getitem__))
        return None

    def can_break(self, source: str, target: str) -> bool:
        """With three dice, several stacks in turn wear down one that none could take alone."""
        force = self.lands[source].armies - 1
        defenders = self.lands[target].armies
        if force < _FULL_DICE:
            return force > defenders
        helpers = (other for other in self.board.approaches[target] if other in self.open_to)
        return sum(max(0, self.lands[other].armies - _FULL_DICE) for other in helpers) + 2 >= defenders

    def occupy(self, source: str, target: str) -> Order:
        is_trap = target in self.board.reach.dead_ends and source not in self.board.reach.dead_ends
        if is_trap:
            return Occupy(armies="half" if self.open_to[target] else "min")
        return Occupy(armies="all" if self.open_to[target] or not self.open_to[source] else "min")

    def fortify(self, rule: str) -> Order:
        """The largest other stack joins the tip, or gets as near to it as it can."""
        tip = self.tip()
        far = distances(self.board.approaches, [tip] if tip else [])
        spare = [t for t in self.open_to if t in far and t != tip and self.lands[t].armies > 1]
        for source in sorted(spare, key=lambda territory: -self.lands[territory].armies):
            reach = within_reach(self.board.neighbours, self.lands, source, rule)
            nearer = [t for t in reach if far.get(t, far[source]) < far[source]]
            fronts = [t for t in reach if t in self.front and source not in self.front]
            is_greatest = tip and self.lands[source].armies > 2 * self.lands[tip].armies
            if nearer and not (is_greatest and fronts):
                return Fortify(source=source, target=min(nearer, key=far.__getitem__))
            if fronts:
                return Fortify(source=source, target=min(fronts, key=self.way_to_prey))
        return End()
