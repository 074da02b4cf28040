"""A computer player's judgement of the board, from its seat's view alone."""

from functools import cached_property
from typing import Generic, TypeVar

from engine.classic.cards import sets_in
from engine.classic.fortifying import within_reach
from engine.classic.guessing import supposed_lands
from engine.classic.holdings import threat
from engine.classic.odds import rough_chance
from engine.classic.orders import Attack, Claim, End, Fortify, Occupy, Place
from engine.classic.spearhead import FROM_ROUND, Spearhead
from engine.classic.view import VisibleWorld
from engine.classic.world import NEUTRAL, pooled
from engine.core.board import distances
from engine.core.orders import Order
from engine.core.pact import Hostility
from engine.core.view import View

S = TypeVar("S", bound=VisibleWorld)


class Strategist(Generic[S]):
    def __init__(self, view: View[S]) -> None:
        assert view.seat is not None and view.prompt is not None
        self.view = view
        self.seat = view.seat
        self.topic = view.prompt.topic
        self.visible = view.visible
        self.lands = pooled(supposed_lands(view), view.teams, view.seat)
        """It judges the board for its team, so a teammate's land counts as its own here."""
        self.board = view.visible.board
        self.held = view.visible.held_by(view.seat)

    def foreign(self, territory: str) -> list[str]:
        near = [other for other in self.board.neighbours[territory] if self.lands[other].owner != self.seat]
        return [other for other in near if not self.spares(other, territory)] if self.view.pacts else near

    def spares(self, target: str, source: str | None = None) -> bool:
        return self.view.has_sworn_off(Hostility(self.lands[target].owner, target, source))

    def threat(self, territory: str) -> int:
        return threat(self.board, self.lands, territory)

    @cached_property
    def front(self) -> list[str]:
        return [territory for territory in self.held if self.foreign(territory)]

    @cached_property
    def team_land(self) -> list[str]:
        return [territory for territory, land in self.lands.items() if land.owner == self.seat]

    @cached_property
    def team_front(self) -> list[str]:
        return [territory for territory in self.team_land if self.foreign(territory)]

    @cached_property
    def spearhead(self) -> Spearhead | None:
        """Once a game on another board has gone on for long."""
        if self.board.is_regular or self.view.round < FROM_ROUND:
            return None
        return Spearhead(self.board, self.lands, {t: self.foreign(t) for t in self.held})

    @cached_property
    def holders(self) -> dict[str, str | None]:
        return {name: self.visible.holder(name) for name in self.board.continents}

    @cached_property
    def goal(self) -> str:
        """The continent to take next: the one where it is strongest for the least effort."""

        def promise(name: str) -> float:
            lands = [self.lands[territory] for territory in self.board.continents[name].territories]
            ours = sum(land.armies for land in lands if land.owner == self.seat)
            theirs = sum(land.armies + 1 for land in lands if land.owner != self.seat)
            return (ours + 1) / (theirs + 3) if theirs else -1

        return max(self.board.continents, key=promise)

    @cached_property
    def territory_counts(self) -> dict[str | None, int]:
        counts: dict[str | None, int] = {}
        for land in self.lands.values():
            counts[land.owner] = counts.get(land.owner, 0) + 1
        return counts

    def worth(self, target: str) -> float:
        """How much it wants a territory. 1 is any territory."""
        owner = self.lands[target].owner
        continent = self.board.continent_of[target]
        worth = 0.6 if owner == NEUTRAL else 1.0
        worth += 2.0 * (continent == self.goal)
        if owner is not None and owner != NEUTRAL:
            worth += self.board.continents[continent].bonus / 2 * (self.holders[continent] == owner)
            worth += (1 + self.visible.hand_sizes[owner]) * (self.territory_counts[owner] <= 3)
        return worth

    def staging_post(self) -> str:
        """Where new armies would do most."""

        def promise(source: str) -> float:
            force = self.lands[source].armies + self.visible.to_place
            chances = (
                self.worth(t) * min(2.0, force / (self.lands[t].armies + 2)) for t in self.foreign(source)
            )
            return max(chances, default=0) + min(self.lands[source].armies, 20) / 20

        return max(self.front or self.team_front or self.held, key=promise)

    def weak_gate(self) -> str | None:
        """A border of one of its continents that would fall to the stack next door."""
        continents = [
            name for member in self.view.side(self.seat) for name in self.visible.continents(member)
        ]
        gates = [
            territory for territory in self.team_front if self.board.continent_of[territory] in continents
        ]
        gaps = {t: max(self.lands[o].armies for o in self.foreign(t)) - self.lands[t].armies for t in gates}
        return max(gaps, key=gaps.__getitem__) if any(gap > 1 for gap in gaps.values()) else None

    def best_set(self) -> tuple[str, ...] | None:
        return next(iter(sets_in(self.board, self.visible.hand, self.held, self.visible.set_values)), None)

    def claim(self) -> Order:
        def promise(territory: str) -> float:
            owners = [
                self.lands[other].owner
                for other in self.board.continents[self.board.continent_of[territory]].territories
            ]
            return (2 * owners.count(self.seat) + owners.count(None) + 1) / len(owners)

        return Claim(
            max((territory for territory, land in self.lands.items() if not land.owner), key=promise)
        )

    def deploy(self) -> Order:
        posts = sorted(
            self.front or self.held, key=lambda t: -max(map(self.worth, self.foreign(t)), default=0)
        )[:3]
        post = min(posts, key=lambda territory: self.visible.plan.get(territory, 0))
        return Place(territory=post, armies=min(self.visible.to_place, self.board.scaled(4)))

    def place(self) -> Order:
        if self.spearhead and (tip := self.spearhead.tip()):
            return Place(territory=tip, armies=self.visible.to_place)
        gate = self.weak_gate()
        if gate and self.visible.to_place > 4:
            return Place(territory=gate, armies=self.visible.to_place // 4)
        return Place(territory=self.staging_post(), armies=self.visible.to_place)

    def attack(self) -> Order | None:
        if self.spearhead:
            return self.spearhead.attack()
        best = 0.0
        order = None
        for source in self.front:
            force = self.lands[source].armies - 1 - round(self.visible.hoped_for.get(source, 0))
            for target in self.foreign(source) if force > 0 else ():
                chance = rough_chance(force, self.lands[target].armies)
                worth = self.worth(target)
                # The first conquest earns a card, and a big stack gains nothing by waiting.
                needed = 0.6 if worth > 1 or not self.visible.conquered or force > 12 else 0.85
                if chance >= needed and chance * worth > best:
                    best = chance * worth
                    order = Attack(source=source, target=target)
        return order

    def occupy(self) -> Order:
        assert self.visible.moving_in is not None
        if self.spearhead:
            return self.spearhead.occupy(*self.visible.moving_in)
        behind, ahead = map(self.threat, self.visible.moving_in)
        if not behind or ahead > 2 * behind:
            return Occupy(armies="all")
        return Occupy(armies="half" if ahead else "min")

    def fortify(self) -> Order:
        """Bring the largest idle stack towards the front, or just end the turn."""
        if self.spearhead:
            return self.spearhead.fortify(self.visible.options.fortify)
        idle = [t for t in self.held if self.lands[t].armies > 1 and t not in self.front]
        far = distances(self.board.approaches, self.team_front)

        def remoteness(territory: str) -> tuple[float, float, int]:
            prize = max(map(self.worth, self.foreign(territory)), default=0)
            return far.get(territory, len(self.lands)), -prize, -self.threat(territory)

        # Wastelands can wall a stack in.
        for source in sorted(idle, key=lambda territory: -self.lands[territory].armies):
            reach = within_reach(self.board.neighbours, self.lands, source, self.visible.options.fortify)
            if reach and source in far:
                return Fortify(source=source, target=min(reach, key=remoteness))
        return End()
