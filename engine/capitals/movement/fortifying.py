"""B35, B36 and R14: the fortify move."""

from engine.capitals.board import LANDING_SITES, NEIGHBOURS
from engine.capitals.movement.columns import Column, capital_warning, column, mobile
from engine.capitals.orders import Fortify
from engine.capitals.state.forces import friendly_choices, move, require_friendly, require_held, stack_choices
from engine.capitals.state.public import GARRISON, HOMEFRONT, PublicWorld, Stage
from engine.capitals.state.world import World
from engine.core.actions import Action, Choices, PartialOrder, offers, the_only
from engine.core.board import distances
from engine.core.events import Seat
from engine.core.refusal import Refusal
from engine.core.words import listed


def chained(world: PublicWorld, seat: Seat, source: str) -> list[str]:
    """The seat's other territories that a chain of its own joins to this one, station links included.

    A teammate's land counts as its own (T3).
    """
    stations = [t for t in world.friendly_land(seat) if world.lands[t].station]
    links = {station: (*NEIGHBOURS[station], *LANDING_SITES) for station in stations}
    links |= {site: (*NEIGHBOURS[site], *stations) for site in LANDING_SITES}
    return list(distances(NEIGHBOURS | links, [source], lambda place: world.is_friendly(seat, place)))[1:]


def routes(world: PublicWorld, seat: Seat, source: str) -> dict[str, Column]:
    """Where units from here can be fortified to, and which of them."""
    if world.lands[source].units < 2:
        return {}
    able = {
        target: mobile(world, source, target) if world.holds(seat, target) else ()
        for target in chained(world, seat, source)
    }
    if world.players[seat].mode == GARRISON and source in (homes := world.homes(seat)):
        for twin in homes:
            if twin != source:
                able.setdefault(twin, (HOMEFRONT,) if world.garrisoned(source) else ())
    columns = {target: column(world, source, commanders, "B35") for target, commanders in able.items()}
    return {target: going for target, going in columns.items() if going.span}


class Fortifying(Action[World, Fortify]):
    takes = Fortify

    def routes(self, source: str) -> dict[str, Column]:
        return routes(self.world, self.seat, source)

    def offered(self) -> bool:
        return self.world.turn.fortifies > 0 and any(map(self.routes, self.world.held_by(self.seat)))

    @offers(Fortify.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        return stack_choices(self.world, filter(self.routes, self.world.held_by(self.seat)))

    @offers(Fortify.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        return friendly_choices(self.world, self.seat, self.routes(partial["source"]))

    @offers(Fortify.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return self.routes(partial["source"])[partial["target"]].span

    @offers(Fortify.commanders)
    def offer_commanders(self, partial: PartialOrder) -> Choices:
        return self.routes(partial["source"])[partial["target"]].commander_choices(partial)

    def warning(self, order: Fortify) -> str | None:
        try:
            source = order.source or self._only_source(order)
            going = self.routes(source).get(order.target)
            moving = going.force(order.armies, order.commanders).units if going else 0
        except Refusal:
            return None
        return capital_warning(self.world, self.seat, source, self.world.lands[source].units - moving)

    def obey(self, order: Fortify) -> None:
        world = self.world
        target = order.target
        if not world.turn.fortifies:
            if world.turn.stage is Stage.FORTIFY:
                raise Refusal("You have made this turn's fortify move.", "B35")
            raise Refusal("Infrastructure Improvements used up this turn's fortify move.", "C18")
        require_friendly(world, self.seat, target)
        if order.commanders and not world.holds(self.seat, target):
            raise Refusal("Only MODs can go to a teammate. Your commanders stay on your own land.", "T3")
        source = order.source or self._only_source(order)
        land = require_held(world, self.seat, source)
        if land.units < 2:
            raise Refusal(f"{source} has no unit to spare: 1 must stay.", "B35", hinges_on=[source])
        if target not in (reach := self.routes(source)):
            way_out = f" From {source} you can fortify {listed(reach, 'or')}." if reach else ""
            # A territory that an invasion failed to take may be the missing link.
            rim = {other for own in (source, *reach) for other in NEIGHBOURS[own]} - {source, *reach}
            raise Refusal(
                f"No chain of your territories leads from {source} to {target}.{way_out}",
                "B35",
                hinges_on=rim,
            )
        move(self.game, self.seat, source, target, reach[target].force(order.armies, order.commanders))
        world.turn.fortifies -= 1
        world.turn.stage = Stage.FORTIFY
        world.turn.salvage = False

    def _only_source(self, order: Fortify) -> str:
        held = self.world.held_by(self.seat)
        named = set(order.commanders or ())
        able = [
            s for s in held if named <= set(self.world.lands[s].commanders) and order.target in self.routes(s)
        ]
        return the_only(
            able, Refusal(f"No such units of yours can reach {order.target}.", "B35", hinges_on=held)
        )
