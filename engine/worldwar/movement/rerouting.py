"""The `reroute` order: the last move of a draft, made again by another route or on other transports."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.refusal import Refusal
from engine.core.words import listed
from engine.worldwar.board import is_sea
from engine.worldwar.drafting import WarAction
from engine.worldwar.events import Rerouted
from engine.worldwar.movement.moving import make
from engine.worldwar.movement.request import shares
from engine.worldwar.orders import Reroute
from engine.worldwar.state.war import Arrow, War
from engine.worldwar.state.world import LastMove
from engine.worldwar.units import TRANSPORT, some, spelt


def _redone(last: LastMove, order: Reroute) -> War:
    war = last.before.copy()
    make(war, replace(last.order, via=order.via, carrying=order.carrying, empty=order.empty))
    return war


def _note(arrows: Sequence[Arrow], war: War, last: LastMove) -> str:
    """What the way would change."""
    blitzed = [f"blitzes {each.territory}" for each in war.turn.blitzed[len(last.before.turn.blitzed) :]]
    ships = [
        f"{some(count, TRANSPORT)} from {zone}, ending in {next(filter(is_sea, reversed(arrow.path)))}"
        for arrow in arrows
        for zone, count in arrow.transports.items()
        if arrow.path != (zone, arrow.path[-1])
    ]
    return "; ".join([*blitzed, *ships])


class Rerouting(WarAction[Reroute]):
    takes = Reroute

    def offered(self) -> bool:
        return any(self.routes()) or any(self.loads())

    def differing(self, orders: Sequence[Reroute]) -> Iterator[tuple[Reroute, str]]:
        """Those that are legal, and leave the board otherwise than the draft and each other do."""
        last = self.world.last_move
        assert last is not None
        seen = [self.war.units]
        for order in orders:
            try:
                war = _redone(last, order)
            except Refusal:
                continue
            if war.units not in seen:
                seen.append(war.units)
                yield order, _note(war.turn.arrows[len(last.before.turn.arrows) :], war, last)

    def routes(self) -> Iterator[Choice]:
        if last := self.world.last_move:
            for order, note in self.differing([Reroute(via=(space,)) for space in last.vias]):
                is_direct = order.via == (last.order.source,)
                yield Choice(order.via, note, "Directly" if is_direct else f"Via {listed(order.via or ())}")

    def loads(self) -> Iterator[Choice]:
        if last := self.world.last_move:
            orders = [Reroute(carrying=shares(load) or None, empty=not load) for load in last.loads]
            for order, note in self.differing(orders):
                load = spelt({share.name: share.count for share in order.carrying or ()})
                yield Choice(order.carrying, note, f"The transport that carries {load}")

    @offers(Reroute.via)
    def offer_via(self, partial: PartialOrder) -> Choices:
        others = [Choice(None, label="Another transport, by its load")] if any(self.loads()) else []
        return [*routes, *others] if (routes := list(self.routes())) else ()

    @offers(Reroute.carrying)
    def offer_carrying(self, partial: PartialOrder) -> Choices:
        return () if partial.get("via") else list(self.loads())

    @offers(Reroute.empty)
    def offer_empty(self, partial: PartialOrder) -> Choices:
        return () if partial.get("via") or partial.get("carrying") else [Choice(True)]

    def obey(self, order: Reroute) -> None:
        if (last := self.world.last_move) is None:
            raise Refusal(
                "Only your last order can be rerouted, and only a move that had another way.", "R26"
            )
        war = self.world.war = _redone(last, order)
        self.game.tell(Rerouted(war.turn.arrows[len(last.before.turn.arrows) :], to=(self.seat,)))
