"""T6: an order for a stage is checked when it is given, and again when its time comes."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, TypeVar

from engine.core.actions import Action
from engine.core.breaches import Breach, forbids_order
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order, how_many
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.words import titled
from engine.superpowers.board import CASH
from engine.superpowers.events import Goods, Skipped
from engine.superpowers.orders import STRIKES
from engine.superpowers.state.descriptions import amount, in_words
from engine.superpowers.state.world import World

O = TypeVar("O", bound=Order)  # noqa: E741

_BY_ORDER: "dict[type[Order], type[StageAction[Any]]]" = {}


class Limit(NamedTuple):
    """How much of an order one rule allows. A `soft` limit cuts an order, but refuses none that it cuts."""

    most: int
    reason: str
    rule: str | None = None
    soft: bool = False


class Guess(Enum):
    """What a rehearsal makes of the dice and the cards."""

    SURE = auto()
    """Only what is certain happens."""
    HOPEFUL = auto()
    """Every battle is won at the first roll."""
    COMMITTED = auto()
    """Every order takes all that it may. Attackers move in, but their targets may still need attacking."""


class StageAction(Action[World, O]):
    """With a `foe`, it is a counterattack on that seat."""

    stage: ClassVar[int]
    is_a_gamble: ClassVar[bool] = False
    """Whether what it costs depends on luck."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "takes" in vars(cls):
            _BY_ORDER[vars(cls)["takes"]] = cls

    def __init__(self, game: Game[World], seat: Seat, foe: Seat | None = None) -> None:
        super().__init__(game, seat)
        self.power = game.world.powers[seat]
        self.foe = foe

    def limits(self, order: O) -> Iterable[Limit]:
        """What bounds the order's quantity. Raises a `Refusal` for one that is illegal at any quantity."""
        raise NotImplementedError

    def carry_out(self, order: O, count: int) -> None:
        raise NotImplementedError

    def wanted(self, order: O) -> int | str:
        count: int | str = getattr(order, "count", 1)
        return count

    def hinges(self, order: O) -> Iterable[str]:
        return order.stakes()

    def rehearse(self, order: O, guess: Guess) -> None:
        """Do as much of the order as can be foreseen, with no dice."""
        self.resolve(order)

    def doubt(self, order: O) -> tuple[int, str]:
        """How much of the order is legal and why, if that isn't all of it."""
        try:
            count, cut = self.extent(order)
        except Refusal as refusal:
            return 0, refusal.reason
        return (count, cut.reason) if cut else (0, "")

    def extent(self, order: O) -> tuple[int, Limit | None]:
        """How much of the order is legal, and the limit that cuts it, if one does."""
        try:
            limits = list(self.limits(order))
            tightest = min(limits, key=lambda limit: limit.most, default=Limit(1, ""))
            if tightest.most < 1:
                raise Refusal(tightest.reason, tightest.rule)
        except Refusal as refusal:
            refusal.hinges_on = frozenset(self.hinges(order))
            raise
        wanted = how_many(self.wanted(order), range(1, tightest.most + 1))
        broken = [limit for limit in limits if limit.most < wanted]
        return min(wanted, tightest.most), min(broken, key=lambda cut: (cut.soft, cut.most), default=None)

    def most(self, order: O) -> int:
        """How much of the order is legal: 0 if none."""
        try:
            allowed = min((limit.most for limit in self.limits(order)), default=1)
        except Refusal:
            return 0
        return min(how_many(self.wanted(order), range(1, allowed + 1)), allowed) if allowed > 0 else 0

    def check(self, order: O) -> int:
        count, cut = self.extent(order)
        if cut and not cut.soft:
            raise Refusal(cut.reason, cut.rule, hinges_on=self.hinges(order))
        return count

    def is_on_offer(self, order: O) -> bool:
        """Whether some of it is legal, and no truce forbids it."""
        return bool(self.most(order)) and not forbids_order(self, order)

    def allows(self, order: O) -> bool:
        try:
            self.check(order)
        except Refusal:
            return False
        return True

    def obey(self, order: O) -> None:
        self.carry_out(order, self.check(order))

    def resolve(self, order: O) -> bool:
        """Carry out as much as is still legal, and tell the author about the rest."""
        breach = Breach(self.game.rules.warfare, self, order)
        try:
            count, cut = self.extent(order)
            breach.require_intended()
        except Refusal as refusal:
            self.skip(order, refusal.reason)
            return False
        breach.commit()
        if cut:
            self.skip(order, cut.reason, count)
        self.carry_out(order, count)
        return True

    def skip(self, order: O, reason: str, cut_to: int = 0) -> None:
        self.game.tell(Skipped(self.seat, spell(order), reason, cut_to, to=(self.seat,)))

    def affordable(self, good: str, each: int, what: str, rule: str, *, beyond: int = 0) -> Limit:
        """How many the power can pay for, `beyond` what it must keep. `what` names one of them."""
        has = self.power.has(good)
        price = f"{each:,}" if good == CASH else amount(each, good)
        kept = f", of which {beyond:,} is needed besides" if beyond else ""
        way_out = " You may borrow first." if good == CASH else ""
        reason = f"{titled(what)} costs {price}, and you have {has:,}{kept}.{way_out}"
        return Limit((has - beyond) // each, reason, rule)

    def price_tag(self, cost: Goods) -> str:
        """For a menu: a cost, and what is left of the same goods."""
        spent = {good: count for good, count in cost.items() if count}
        left = {good: self.power.has(good) - count for good, count in spent.items()}
        return f"{in_words(spent)}; leaves {in_words(left)}" if spent else "free"

    def pay(self, cost: Goods) -> Goods:
        for good, count in cost.items():
            self.power.receive(good, -count)
        return {good: count for good, count in cost.items() if count}


def stage_action_for(kind: type[Order]) -> type[StageAction[Any]]:
    return _BY_ORDER[kind]


def can_strike(game: Game[World], seat: Seat, foe: Seat | None = None) -> bool:
    return any(stage_action_for(kind)(game, seat, foe).offered() for kind in STRIKES)


def rival_named(game: Game[World], seat: Seat, name: str) -> Seat:
    """The other living power that an order names."""
    rival = game.world.seat_of(name)
    if rival == seat:
        raise Refusal(f"{titled(name)} is you. Name another power.")
    if rival is None or rival not in game.playing:
        raise Refusal(f"{titled(name)} isn't in the game.")
    return rival


def by_lot(game: Game[World], seats: Sequence[Seat]) -> list[Seat]:
    """B12: highest die first, and those who tie roll again."""
    if len(seats) < 2:
        return list(seats)
    rolls = {seat: game.roll(seat) for seat in seats}
    ties = ([seat for seat in seats if rolls[seat] == roll] for roll in range(6, 0, -1))
    return [seat for tied in ties for seat in by_lot(game, tied)]
