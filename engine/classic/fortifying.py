"""R8: the one move that ends a turn."""

from collections.abc import Mapping

from engine.classic.attacking import no_border
from engine.classic.events import Fortified
from engine.classic.holdings import friendly_choices, own_choices, require_friendly, require_held
from engine.classic.orders import Fortify
from engine.classic.world import Land, World
from engine.core.actions import Action, Choices, PartialOrder, offers, the_only
from engine.core.board import Borders, distances
from engine.core.orders import how_many
from engine.core.plans import is_supposed
from engine.core.refusal import Refusal
from engine.core.words import counted, listed


def within_reach(borders: Borders, lands: Mapping[str, Land], source: str, rule: str) -> list[str]:
    """The owner's other territories that armies from here can be moved to, nearest first."""
    steps = distances(borders, [source], lambda territory: lands[territory].owner == lands[source].owner)
    return [territory for territory, far in steps.items() if far == 1 or (far and rule == "connected")]


class Fortifying(Action[World, Fortify]):
    takes = Fortify

    def reach(self, source: str) -> list[str]:
        world = self.world
        return within_reach(world.board.neighbours, world.pooled(self.seat), source, world.options.fortify)

    def sources(self) -> list[str]:
        world = self.world
        spare = (source for source in world.held_by(self.seat) if world.lands[source].armies > 1)
        return [
            s
            for s in spare
            if any(world.is_friendly(self.seat, other) for other in world.board.neighbours[s])
        ]

    def offered(self) -> bool:
        return bool(self.sources())

    @offers(Fortify.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        return sorted(
            own_choices(self.world, self.sources()), key=lambda c: -self.world.lands[c.value].armies
        )

    @offers(Fortify.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        return friendly_choices(self.world, self.seat, self.reach(partial["source"]))

    @offers(Fortify.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return range(1, self.world.lands[partial["source"]].armies)

    def obey(self, order: Fortify) -> None:
        world = self.world
        target = order.target
        land = require_friendly(world, self.seat, target)
        near = within_reach(world.board.approaches, world.pooled(self.seat), target, world.options.fortify)
        none = Refusal(f"No spare army of yours can reach {target}.", "R8", hinges_on=near)
        spare = [other for other in near if world.lands[other].armies > 1 and world.holds(self.seat, other)]
        source = order.source or the_only(spare, none)
        home = require_held(world, self.seat, source)
        if source not in near:
            raise self.out_of_reach(source, target)
        armies = how_many(order.armies, range(1, home.armies))
        if not 0 < armies < home.armies:
            reason = (
                f"{source} has {counted(home.armies, 'army')} and 1 must stay, so {home.armies - 1} can move."
            )
            raise Refusal(reason, "R8", hinges_on=[source])
        home.armies -= armies
        land.armies += armies
        self.game.tell(Fortified(self.seat, source, target, armies))
        if is_supposed(self.game):
            self.game.trail(self.seat, "fortified", source, target)
        self.finish()

    def out_of_reach(self, source: str, target: str) -> Refusal:
        reach = self.reach(source)
        adjacent = self.world.options.fortify == "adjacent"
        reason = f"No chain of your territories joins {source} to {target}."
        if source == target or adjacent:
            reason = (
                "Name two different territories."
                if source == target
                else no_border(self.world.board, source, target).reason
            )
        elif source in self.reach(target):
            reason = f"A one-way border bars the way from {source} to {target}."
        way_out = f" From {source} you can fortify {listed(reach, 'or')}." if reach else ""
        # A territory that an attack failed to take may be the missing link.
        rim = {other for own in (source, *reach) for other in self.world.board.neighbours[own]} - {
            source,
            *reach,
        }
        return Refusal(reason + way_out, "R8", hinges_on=() if adjacent else rim)
