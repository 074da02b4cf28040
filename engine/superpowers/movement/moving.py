"""B40-B44: moves, in stage 5, to reinforce (B38) and to retreat (B32)."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import ceil

from engine.core.actions import Choice, Choices, PartialOrder, Wanted, any_name, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.superpowers.board import NEIGHBOURS, PORTS, TERRITORIES
from engine.superpowers.events import Moved
from engine.superpowers.movement.routes import AIR, LAND, SEA, Routes, party_of, passengers, require_load
from engine.superpowers.orders import Move
from engine.superpowers.stage_actions import Limit, StageAction
from engine.superpowers.state.descriptions import contents, force_in_words
from engine.superpowers.state.holdings import tidy
from engine.superpowers.state.public import BERTHS
from engine.superpowers.state.world import World
from engine.superpowers.units import Force


def _sails(order: Move) -> bool:
    return order.source not in TERRITORIES and order.target not in TERRITORIES


class Moving(StageAction[Move]):
    takes = Move
    stage = 5

    @cached_property
    def routes(self) -> Routes:
        return Routes(self.game, self.seat)

    def hinges(self, order: Move) -> Iterable[str]:
        return (order.source, order.target)

    def moves_to(self, source: str, target: str) -> Iterator[Move]:
        overland = source in TERRITORIES and target in TERRITORIES
        moves = (
            Move(source=source, target=target, way=way) for way in (None, SEA, AIR)[: 3 if overland else 1]
        )
        return filter(self.most, moves)

    def moves_from(self, source: str, wanted: Wanted = any_name) -> Iterator[Move]:
        """The first legal way to each wanted space, neighbours first."""
        alike = (place for place in NEIGHBOURS if (place in TERRITORIES) == (source in TERRITORIES))
        for target in dict.fromkeys((*PORTS[source], *NEIGHBOURS[source], *alike)):
            if wanted(target) and (move := next(self.moves_to(source, target), None)):
                yield move

    def offered(self) -> bool:
        allowed = self.world.stage != 4 or self.power.may_reinforce
        return allowed and any(any(self.moves_from(source)) for source in self.world.deployed(self.seat))

    @offers(Move.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        forces = sorted(self.world.deployed(self.seat).items(), key=lambda item: -item[1].units)
        return [
            Choice(place, force_in_words(force)) for place, force in forces if any(self.moves_from(place))
        ]

    @offers(Move.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        return self.targets(partial["source"], any_name)

    def search(self, field: str, partial: PartialOrder, wanted: Wanted) -> Choices:
        return self.targets(partial["source"], wanted) if field == "target" else self.choices(field, partial)

    def targets(self, source: str, wanted: Wanted) -> Choices:
        def distance(move: Move) -> tuple[bool, int, str]:
            fare = self.routes.route(move.source, move.target, move.way).fare
            return move.way == AIR, fare or 2, move.target

        return [
            Choice(
                move.target,
                f"{self.fare(move)}; {contents(self.world, move.target, self.seat, as_guest=True)}",
            )
            for move in sorted(self.moves_from(source, wanted), key=distance)
        ]

    @offers(Move.way)
    def offer_way(self, partial: PartialOrder) -> Choices:
        usual = LAND if partial["source"] in TERRITORIES and partial["target"] in TERRITORIES else SEA
        moves = self.moves_to(partial["source"], partial["target"])
        return [Choice(move.way or usual, self.fare(move)) for move in moves]

    @offers(Move.count)
    def offer_count(self, partial: PartialOrder) -> range:
        return range(1, self.most(Move(**partial)) + 1)

    @offers(Move.carrying)
    def offer_carrying(self, partial: PartialOrder) -> Choices:
        order = Move(**partial)
        force = self.world.force(self.seat, partial["source"])
        return passengers(force, self.most(order)) if _sails(order) and force.armies else ()

    def fare(self, order: Move) -> str:
        route = self.routes.route(order.source, order.target, order.way)
        unit = "a navy" if route.way == SEA else "an army"
        return f"{route.fare} {route.good} {unit}" if route.fare else "free"

    def foresee(self, order: Move) -> str:
        route = self.routes.route(order.source, order.target, order.way)
        return self.price_tag(route.cost(self.most(order)))

    def limits(self, order: Move) -> Iterator[Limit]:
        if self.world.stage == 4 and not self.power.may_reinforce:
            raise Refusal("In the attack stage you may move only after a battle, to reinforce.", "B38")
        return self.travel_limits(order)

    def travel_limits(self, order: Move) -> Iterator[Limit]:
        source = order.source
        target = order.target
        force = self.world.force(self.seat, source)
        there = force.navies if _sails(order) else force.armies
        have = f"You have {counted(there, 'navy' if _sails(order) else 'army')} in {source}."
        if not there:
            raise Refusal(have, "B40")
        yield Limit(there, have, "B40")
        route = self.routes.route(source, target, order.way)
        load = BERTHS if route.convoy else 1
        if route.fare:
            what = f"the trip, for each {'navy' if route.way == SEA else 'army'},"
            paid_for = self.affordable(route.good, route.fare, what, "B41" if route.way == AIR else "B40")
            yield paid_for._replace(most=paid_for.most * load)
        if route.convoy:
            room = BERTHS * self.routes.empty_navies(route.convoy[0])
            yield Limit(room, f"Your empty navies in {route.convoy[0]} can carry {room}.", "B42")
        elif source in TERRITORIES and target not in TERRITORIES:
            fleet = self.world.force(self.seat, target)
            room = BERTHS * fleet.navies - fleet.armies
            yield Limit(room, f"Your navies in {target} have room for {counted(room, 'army')}.", "B42")

    def check(self, order: Move) -> int:
        count = super().check(order)
        require_load(
            self.world.force(self.seat, order.source) if _sails(order) else Force(), count, order.carrying
        )
        return count

    def warning(self, order: Move) -> str | None:
        world = self.world
        target = order.target
        count = self.most(order)
        is_guest = world.is_free(target) and target not in self.power.entering
        if is_guest and world.force(target, target).armies:
            welcome = world.welcome(self.seat, target)
            if world.force(self.seat, target).armies + count > welcome:
                return f"{target} lets you keep {counted(welcome, 'army')} there, and will attack any more."
        leaving = count == world.force(self.seat, order.source).armies
        if leaving and order.source in world.neutrals and world.holder(order.source) == self.seat:
            return f"{order.source} goes free when your last army leaves."
        return None

    def carry_out(self, order: Move, count: int) -> None:
        self.travel(order, count)
        tidy(self.game)

    def travel(self, order: Move, count: int, *, retreat: bool = False) -> None:
        world = self.world
        source = order.source
        target = order.target
        route = self.routes.route(source, target, order.way)
        party = (
            party_of(world.force(self.seat, source), count, order.carrying) if _sails(order) else Force(count)
        )
        if route.convoy:
            navies = ceil(count / BERTHS)
            world.station(self.seat, route.convoy[0], navies=-navies)
            world.station(self.seat, route.convoy[1], navies=navies)
        world.station(self.seat, source, -party.armies, -party.navies)
        world.station(self.seat, target, party.armies, party.navies)
        cost = self.pay(route.cost(count))
        self.game.trail(self.seat, "moved", source, target)
        self.game.tell(Moved(self.seat, source, target, party, route.way, cost, retreat))


def retreat(game: Game[World], seat: Seat, place: str) -> bool:
    """R10: every unit leaves. False if they can't all go."""
    force = game.world.force(seat, place)
    if move := way_out(game, seat, place):
        Moving(game, seat).travel(move, force.navies or force.armies, retreat=True)
    return move is not None


def way_out(game: Game[World], seat: Seat, place: str) -> Move | None:
    """To the nearest of the power's own spaces if it can, or else to any that it can pay to reach."""
    moving = Moving(game, seat)
    world = game.world
    force = world.force(seat, place)
    everyone = force.navies or force.armies
    ways = (LAND, AIR) if place in TERRITORIES else (SEA,)
    refuges: list[tuple[bool, bool, int, str, str]] = []
    for target in (other for other in NEIGHBOURS if (other in TERRITORIES) == (place in TERRITORIES)):
        for way in ways:
            try:
                limits = list(moving.travel_limits(Move(source=place, target=target, way=way)))
            except Refusal:
                continue
            if all(limit.most >= everyone for limit in limits):
                foreign = place in TERRITORIES and world.holder(target) != seat
                refuges.append(
                    (foreign, way == AIR, moving.routes.route(place, target, way).fare, target, way)
                )
    if not refuges:
        return None
    *_, target, way = min(refuges)
    return Move(source=place, target=target, way=way)
