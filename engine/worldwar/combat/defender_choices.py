"""R27 and R28: a defender's choice is made by standing orders, unless that defender wants to be asked."""

from collections.abc import Collection
from typing import ClassVar, TypeVar

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.refusal import Refusal
from engine.core.standing import AlwaysAsk, Clearing, Exceptions, Filing, drop_standing_orders
from engine.core.view import Kind
from engine.worldwar.board import IMPASSABLE, NEIGHBOURS, Power, Space
from engine.worldwar.combat.fire import ORDER_OF_LOSS
from engine.worldwar.doctrine import (
    DIVES,
    SCRAMBLES,
    DivertTo,
    Doctrine,
    InterceptWhen,
    OrderOfLoss,
    SubmergeWhen,
    UsualDefence,
)
from engine.worldwar.events import DoctrineDeferred
from engine.worldwar.state.war import Phase
from engine.worldwar.state.world import Filed, World

DoctrineT = TypeVar("DoctrineT", bound=Doctrine)


def freeze_doctrines(game: Game[World]) -> None:
    filed = game.state.standing.items()
    game.world.doctrines = {seat: [o for o in orders if isinstance(o, Filed)] for seat, orders in filed}


def _tell_if_too_late(game: Game[World], seat: Seat) -> None:
    if game.world.public.turn.phase is Phase.COMBAT:
        game.tell(DoctrineDeferred(to=(seat,)))


class Decision(Question):
    """When it runs with no answer, it does what `default` says."""

    power: Power
    space: Space

    kind = Kind.REACTION
    silence = "your standing orders decide, or else the usual rule"
    doctrine: ClassVar[type[Doctrine]]

    def asks(self, game: Game[World]) -> list[Seat]:
        return [game.world.commanders[self.power]] if self.wants_asking(game) and self.matters(game) else []

    def wants_asking(self, game: Game[World]) -> bool:
        world = game.world
        filed = world.doctrines.get(world.commanders[self.power], ())
        if any(isinstance(o, Exceptions) and not {*o.names}.isdisjoint(self.concerns(game)) for o in filed):
            return True
        if world.doctrine(self.doctrine, self.power, self.space):
            return False
        on_request = AlwaysAsk() in filed and not world.doctrine(UsualDefence, self.power, self.space)
        return on_request or self.is_grave(game)

    def is_grave(self, game: Game[World]) -> bool:
        """Whether only a standing order of the defender's own may decide it."""
        return False

    def matters(self, game: Game[World]) -> bool:
        """Whether the legal choices differ in result."""
        return True

    def concerns(self, game: Game[World]) -> Collection[str]:
        return self.space, game.turn

    def place(self) -> Space:
        return self.space


class Instructing(Filing[World, DoctrineT]):
    @offers(OrderOfLoss.power)
    def offer_power(self, partial: PartialOrder) -> Choices:
        return [Choice(power) for power in self.world.powers_of(self.seat)]

    def listing(self, chosen: tuple[str, ...], names: Collection[str]) -> Choices:
        return [
            *([Choice(chosen)] if chosen else []),
            *(Choice(name) for name in names if name not in chosen),
        ]

    def obey(self, order: DoctrineT) -> None:
        _, power = order.scope()
        if power is not None and power not in self.world.powers_of(self.seat):
            raise Refusal(f"You don't command {power}.", "R27")
        self.file(order)
        _tell_if_too_late(self.game, self.seat)


class InstructingByPlace(Instructing[DoctrineT]):
    @offers(OrderOfLoss.place)
    def offer_place(self, partial: PartialOrder) -> Choices:
        return [Choice(space) for space in NEIGHBOURS if space not in IMPASSABLE]


class AskingAlways(Clearing):
    """R27: with no standing order a seat defends as usual, so here the wish to be asked is kept on file."""

    def obey(self, order: AlwaysAsk) -> None:
        drop_standing_orders(self.game, self.seat)
        self.file(order)
        _tell_if_too_late(self.game, self.seat)


class DefendingAsUsual(Instructing[UsualDefence]):
    takes = UsualDefence


class OrderingLosses(InstructingByPlace[OrderOfLoss]):
    takes = OrderOfLoss

    @offers(OrderOfLoss.kinds)
    def offer_kinds(self, partial: PartialOrder) -> Choices:
        return self.listing(partial.get("kinds", ()), ORDER_OF_LOSS[1:-1])


class OrderingDives(InstructingByPlace[SubmergeWhen]):
    takes = SubmergeWhen

    @offers(SubmergeWhen.when)
    def offer_when(self, partial: PartialOrder) -> Choices:
        return self.listing((), DIVES.names)


class OrderingScrambles(InstructingByPlace[InterceptWhen]):
    takes = InterceptWhen

    @offers(InterceptWhen.when)
    def offer_when(self, partial: PartialOrder) -> Choices:
        return self.listing((), SCRAMBLES.names)


class OrderingDiversions(Instructing[DivertTo]):
    takes = DivertTo

    @offers(DivertTo.havens)
    def offer_havens(self, partial: PartialOrder) -> Choices:
        own = [
            name
            for name, holder in self.world.public.control.items()
            if self.world.commanders[holder] == self.seat
        ]
        return self.listing(partial.get("havens", ()), own or self.world.public.control)


INSTRUCTIONS = (DefendingAsUsual, OrderingLosses, OrderingDives, OrderingScrambles, OrderingDiversions)
