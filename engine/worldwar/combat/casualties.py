"""B51, R12, R29 and R30: choosing and removing losses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order, Share
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.core.words import counted
from engine.worldwar.board import CHINA, SETUPS, Power, Space
from engine.worldwar.combat.defender_choices import Decision
from engine.worldwar.combat.fire import ARMOUR, ORDER_OF_LOSS, Hits, absorb
from engine.worldwar.doctrine import OrderOfLoss
from engine.worldwar.drafting import WarAction
from engine.worldwar.orders import Lose
from engine.worldwar.state.battlefield import Losses, note_loss
from engine.worldwar.state.war import War
from engine.worldwar.state.world import World
from engine.worldwar.units import AIRCRAFT, BATTLESHIP, FIGHTER, TRANSPORT, TROOPS, Duty, Unit, spelt, worth


class Loss(NamedTuple):
    kind: str
    """The unit's own, or `ARMOUR`."""
    unit: Unit


def seniority(world: World, units: Sequence[Unit]) -> list[Power]:
    """R30: the powers among these units, the one with the most at stake first."""
    powers = [p for p in (*SETUPS[world.options.setup].order, CHINA) if any(u.power == p for u in units)]
    return sorted(powers, key=lambda power: -worth(unit for unit in units if unit.power == power))


def in_order_of_loss(
    world: World, place: Space, units: Sequence[Unit], first: Iterable[str] = (), best: bool = False
) -> list[Unit]:
    war = world.war
    powers = seniority(world, units)
    kinds = list(dict.fromkeys([*(kind for kind in first if kind != TRANSPORT), *ORDER_OF_LOSS]))

    def dearness(unit: Unit) -> tuple[bool, int, bool]:
        if unit.kind in AIRCRAFT:
            held = war.moves_left(unit)
        elif unit.kind in TROOPS:
            held = 0
        else:
            held = worth(war.cargo(place, unit))
        return unit.duty is Duty.TACTICAL, held, unit.duty is not Duty.SEABORNE

    left = Counter((unit.power, unit.kind) for unit in units)
    ranks = {}
    for unit in sorted(units, key=dearness, reverse=best):
        ranks[unit.id] = kinds.index(unit.kind), -left[unit.power, unit.kind], powers.index(unit.power)
        left[unit.power, unit.kind] -= 1
    return sorted(units, key=lambda unit: ranks[unit.id])


def destroy(war: War, place: Space, unit: Unit, lost: Losses) -> None:
    """Cargo goes down with it. B59: the fighters of a defending carrier are in the air."""
    for passenger in war.cargo(place, unit):
        if passenger.kind == FIGHTER and passenger in war.enemies(place):
            passenger.aboard = 0
        else:
            destroy(war, place, passenger, lost)
    war.remove(place, unit)
    note_loss(lost, unit)


def tally(losses: Iterable[Loss]) -> Counter[str]:
    return Counter(loss.unit.kind for loss in losses)


def toll(losses: Sequence[Loss]) -> str:
    """`Lose 1 submarine, and damage 1 battleship`."""
    sunk = tally(loss for loss in losses if loss.kind != ARMOUR)
    gone = {loss.unit.id for loss in losses if loss.kind != ARMOUR}
    damaged = tally(loss for loss in losses if loss.unit.id not in gone)
    parts = [f"{verb} {spelt(units)}" for verb, units in (("lose", sunk), ("damage", damaged)) if units]
    return ", and ".join(parts).capitalize()


class Casualties(Decision, tag="casualties"):
    """The defenders' losses."""

    hits: Hits
    whole: bool = False
    """Whether each hit takes a whole unit, as a tactical strike's does."""
    return_fire: bool = False

    doctrine = OrderOfLoss
    is_compulsory = True
    attacking: ClassVar[bool] = False

    def candidates(self, world: World, best: bool = False) -> list[Loss]:
        battle = world.fighting
        units = [unit for unit in battle.side(world.war, self.attacking) if unit.id not in battle.doomed]
        doctrine = world.doctrine(OrderOfLoss, self.power, self.space)
        first = (self.attacking and battle.plan.losses) or (doctrine.kinds if doctrine else ())
        units = in_order_of_loss(world, self.space, units, first, best)
        if (
            self.attacking
            and battle.plan.keep
            and (troops := [unit for unit in units if unit.kind in TROOPS])
        ):
            units = [*(unit for unit in units if unit is not troops[-1]), troops[-1]]
        armour = [Loss(ARMOUR, u) for u in units if u.kind == BATTLESHIP and not u.damaged and not self.whole]
        return [*armour, *(Loss(unit.kind, unit) for unit in units)]

    def losses(self, world: World, first: Counter[str] | None = None, best: bool = False) -> list[Loss]:
        """The losses by the order of loss, or with `first` taken ahead of it as far as the rules allow."""
        wanted = Counter(first)
        ahead: list[Loss] = []
        behind: list[Loss] = []
        for loss in self.candidates(world, best):
            wanted[loss.unit.kind] -= 1
            (ahead if wanted[loss.unit.kind] >= 0 and loss.kind != TRANSPORT else behind).append(loss)
        order = ahead + behind
        return [order[index] for index in absorb([loss.kind for loss in order], self.hits)]

    def matters(self, game: Game[World]) -> bool:
        usual = tally(self.losses(game.world))
        present = tally(self.candidates(game.world))
        return any(tally(self.losses(game.world, Counter({kind: n}))) != usual for kind, n in present.items())

    def task(self, game: Game[World]) -> str:
        return f"Choose losses for {counted(len(self.losses(game.world)), 'hit')} in {self.space}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Lose(tuple(Share(count, kind) for kind, count in tally(self.losses(game.world)).items()))

    def run(self, game: Game[World]) -> None:
        if not self.answered:
            self.take(game.world, self.losses(game.world))

    def take(self, world: World, losses: list[Loss]) -> None:
        battle = world.fighting
        for kind, unit in losses:
            if kind == ARMOUR:
                unit.damaged = True
            elif self.return_fire:
                battle.doomed.append(unit.id)
            else:
                battle.dismiss(unit)
                destroy(world.war, self.space, unit, battle.lost)


class OwnCasualties(Casualties, tag="own_casualties"):
    """The attacker's losses, which it picks for itself when it fights round by round."""

    kind = Kind.TURN
    silence = "the usual order of loss"
    attacking = True

    def wants_asking(self, game: Game[World]) -> bool:
        plan = game.world.fighting.plan
        return plan.once and not plan.losses


class Losing(WarAction[Lose]):
    takes = Lose
    unasked = ("best",)
    question: Casualties

    @offers(Lose.units)
    def offer_units(self, partial: PartialOrder) -> Choices:
        so_far: tuple[Share, ...] = partial.get("units", ())
        chosen = Counter({share.name: share.count for share in so_far})
        losses = self.question.losses(self.world, chosen)
        rest = tuple(Share(count, kind) for kind, count in tally(losses).items())
        whole = Choice(rest, label=toll(losses)[:100])
        more = []
        candidates = self.question.candidates(self.world)
        for kind, present in tally(candidates).items():
            counts = range(1, present + 1) if kind not in chosen else ()
            fitting = [n for n in counts if self.includes(chosen + Counter({kind: n}))]
            if fitting:
                there = sum(loss.kind == kind for loss in candidates)
                free = ", and a first hit only damages one" if there < present else ""
                more.append(Choice(kind, f"{there} there{free}", most=max(fitting)))
        return [whole, *more]

    def includes(self, chosen: Counter[str]) -> bool:
        return chosen <= tally(self.question.losses(self.world, chosen))

    def obey(self, order: Lose) -> None:
        chosen: Counter[str] = Counter()
        for share in order.units:
            chosen[share.name] += share.count
        losses = self.question.losses(self.world, chosen, order.best)
        # A battleship's first hit costs nothing, so it goes without saying.
        if chosen not in (tally(losses), tally(loss for loss in losses if loss.kind != ARMOUR)):
            reason = (
                f"You must take {counted(len(losses), 'hit')}, each on a unit that it can reach, "
                "and on a transport only when nothing else can take it."
            )
            if any(loss.kind == ARMOUR for loss in losses):
                reason += " Naming a battleship once only damages it."
            legal = Lose(tuple(Share(count, kind) for kind, count in tally(losses).items()))
            raise Refusal(reason, "B51", instead=spell(legal))
        self.question.take(self.world, losses)
        self.finish()
