"""B40-B43 and R30: where a power's units may go, and at what cost."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from engine.core.board import distances
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.refusal import Refusal
from engine.core.words import listed
from engine.superpowers.board import GRAIN, NEIGHBOURS, OIL, PORTS, TERRITORIES
from engine.superpowers.doctrine import Passage, policy
from engine.superpowers.state.public import BERTHS
from engine.superpowers.state.world import World
from engine.superpowers.units import Force

LAND = "land"
AIR = "air"
SEA = "sea"
WAYS = Lexicon("way to travel", (LAND, AIR, SEA), {LAND: ["foot"], AIR: ["airlift"], SEA: ["ship", "convoy"]})
AIRLIFT_OIL = 2

ALIKE = {
    place: tuple(other for other in others if (other in TERRITORIES) == (place in TERRITORIES))
    for place, others in NEIGHBOURS.items()
}
"""A territory's neighbours by land, and a sea's by sea."""


class Route(NamedTuple):
    """`fare` of `good` is paid for each army that marches or flies, and for each navy that sails."""

    way: str
    good: str
    fare: int
    convoy: tuple[str, str] | None = None
    """Between which seas navies carry armies from one territory to another."""

    def cost(self, count: int) -> dict[str, int]:
        return {self.good: self.fare * (ceil(count / BERTHS) if self.convoy else count)}


def passengers(force: Force, navies: int) -> range:
    """B42: how many armies so many of a force's navies can take along, leaving none without a berth."""
    return range(
        max(0, force.armies - BERTHS * (force.navies - navies)), min(force.armies, BERTHS * navies) + 1
    )


def party_of(force: Force, count: int, carrying: int | None) -> Force:
    """So many armies of a force on land, or so many navies and the nearest legal load."""
    if not force.navies:
        return Force(count)
    load = passengers(force, count)
    return Force(load[-1] if carrying is None else min(max(carrying, load[0]), load[-1]), count)


def require_load(force: Force, count: int, carrying: int | None) -> None:
    if carrying is not None and not force.navies:
        raise Refusal("Only navies carry armies.", "B42")
    if carrying is not None and carrying not in (load := passengers(force, count)):
        raise Refusal(f"Those navies can take {load[0]} to {load[-1]} armies along: {BERTHS} each.", "B42")


class Routes:
    """Good until the board next changes."""

    def __init__(self, game: Game[World], seat: Seat) -> None:
        self.game = game
        self.world = game.world
        self.seat = seat
        self._reach: dict[str, dict[str, int]] = {}

    def closed(self, place: str) -> Refusal | None:
        """Why the power's units may not stop there."""
        world = self.world
        if place in world.clouds:
            return Refusal(f"{place} is under a cloud.", "B43")
        if place in world.powers[self.seat].entering:
            return None
        if (holder := world.holder(place)) not in (None, self.seat):
            return Refusal(f"{world.name_of(holder or '')} holds {place}. It must be attacked.", "B43")
        if place in world.neutrals and holder is None:
            if controller := world.neutrals[place].controller:
                return Refusal(f"{controller} controls {place}, and admits no guests.", "R29")
            if (guest := world.guest(place)) not in (None, self.seat):
                return Refusal(f"{world.name_of(guest or '')} already has armies in {place}.", "P28")
        return None

    def may_cross(self, place: str) -> bool:
        holder = self.world.holder(place)
        if holder is not None:
            return holder == self.seat or policy(self.game, holder, Passage, place, self.seat) == "allow"
        hostile = place in self.world.neutrals and self.world.gap(self.seat, place) == 2
        return not hostile and self.closed(place) is None

    def steps(self, source: str, target: str) -> int | None:
        if source not in self._reach:
            self._reach[source] = distances(ALIKE, [source], self.may_cross)
        reach = self._reach[source]
        return (
            0 if source == target else min((reach[n] + 1 for n in ALIKE[target] if n in reach), default=None)
        )

    def route(self, source: str, target: str, way: str | None) -> Route:
        if source == target:
            raise Refusal(f"They are in {target} already.")
        if refusal := self.closed(target):
            raise refusal
        overland = source in TERRITORIES and target in TERRITORIES
        if overland and way == AIR:
            return Route(AIR, OIL, AIRLIFT_OIL)
        if overland and way == SEA:
            if best := min(self._convoys(source, target), key=lambda route: route.fare, default=None):
                return best
            raise Refusal(
                f"No empty navy of yours at a port of {source} can reach a port of {target}.", "B42"
            )
        if not overland and way not in (None, SEA):
            raise Refusal(f"Only armies that go from one territory to another go by {way}.", "B41")
        if (source in TERRITORIES) != (target in TERRITORIES):
            land, sea = (source, target) if source in TERRITORIES else (target, source)
            if sea not in PORTS[land]:
                ports = f"Its ports are on {listed(PORTS[land])}." if PORTS[land] else "It has no coast."
                raise Refusal(f"{land} has no port on {sea}. {ports}", "B42")
            return Route(SEA, OIL, 0)
        steps = self.steps(source, target)
        if steps is None:
            others = " Armies can also go by air or by sea." if overland else ""
            flight = f"move {source} -> {target} by air" if overland else None
            raise Refusal(f"No way from {source} to {target} is open to you.{others}", "B43", instead=flight)
        return Route(LAND, GRAIN, steps) if overland else Route(SEA, OIL, steps)

    def empty_navies(self, sea: str) -> int:
        force = self.world.force(self.seat, sea)
        return force.navies - ceil(force.armies / BERTHS)

    def _convoys(self, source: str, target: str) -> Iterator[Route]:
        for start in sorted(filter(self.empty_navies, PORTS[source]), key=self.empty_navies, reverse=True):
            for end in PORTS[target]:
                if self.closed(end) is None and (steps := self.steps(start, end)) is not None:
                    yield Route(SEA, OIL, steps, (start, end))
