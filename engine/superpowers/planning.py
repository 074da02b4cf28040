"""T1-T6: sealed orders for the stages to come."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.breaches import Breach, relent
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.orders import Order
from engine.core.pact import Pact
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.core.words import listed
from engine.superpowers.board import RESOURCES
from engine.superpowers.budget import budget_of, spoilt
from engine.superpowers.combat.campaign import Campaign
from engine.superpowers.drafts import ATTACKS, doubted, skip_to
from engine.superpowers.economy.building import require_second_cycle
from engine.superpowers.economy.payday import payday
from engine.superpowers.events import Budget, DraftReopened, Filed
from engine.superpowers.orders import Cancel, CancelOnward, Done, Planned, Play, Strike
from engine.superpowers.stage_actions import Guess, StageAction, stage_action_for
from engine.superpowers.state.descriptions import why_unarmed
from engine.superpowers.state.public import STAGES
from engine.superpowers.state.world import Draft, World
from engine.superpowers.windows import Window

CHOICES = 3
LONGEST_PLAN = 60
CHOSEN_STAGES = {name: stage for stage, name in STAGES.items() if stage >= 3}
STAGE_NAMES = Lexicon(
    "stage",
    CHOSEN_STAGES,
    {name: [str(stage)] for name, stage in CHOSEN_STAGES.items()} | {"buy": ["7", "prospect"]},
)
_ORDERS_FOR = {1: "accounts", 3: "sales", 5: "moves", 6: "builds", 7: "purchases"}
_STILL_COUNTS = "It would still count as one of your three stages."


def stage_of(order: Planned) -> int:
    return CHOSEN_STAGES[order.stage] if isinstance(order, Play) else stage_action_for(type(order)).stage


def take_orders(world: World, seat: Seat, stage: int) -> list[Planned]:
    """Remove a seat's orders for one stage from its plan."""
    plan = world.plans.get(seat, [])
    world.plans[seat] = [order for order in plan if stage_of(order) != stage]
    return [order for order in plan if stage_of(order) == stage]


def settle_accounts(game: Game[World], seats: Sequence[Seat], *, paying: bool) -> None:
    """Loans, then what is left unpaid, then salaries and production, then repayments."""
    for stage in range(3):
        if stage == 2 and paying:
            payday(game, seats)
        for seat in seats:
            for order in take_orders(game.world, seat, stage):
                stage_action_for(type(order))(game, seat).resolve(order)


class Sealing(Window, kw_only=True):
    budgets: dict[Seat, Budget] = {}
    """For each seat's plan as it stands. Kept, so that looking at a plan costs no rehearsal."""

    kind = Kind.SEALED
    replaceable = True

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Done()

    def keep(self, game: Game[World], seat: Seat, order: Planned) -> None:
        plan = game.world.plans.setdefault(seat, [])
        if len(plan) >= LONGEST_PLAN:
            raise Refusal(f"A plan has at most {LONGEST_PLAN} orders.", "T6")
        plan.append(order)
        self.revise(game, seat)

    def take_up(self, game: Game[World], seat: Seat, draft: Draft) -> None:
        """T17: orders given ahead are the seat's plan, and its answer too unless one is newly in doubt."""
        game.world.plans[seat] = draft.orders
        if draft.orders:
            self.budgets[seat] = self.budget(game, seat, draft.orders)
        if draft.ending is None:
            return
        if set(doubted(self.budgets.get(seat))) <= set(draft.doubted):
            self.seal(seat, draft.ending)
        else:
            game.tell(DraftReopened(seat, to=(seat,)))
            self.acknowledge(game, seat)

    def seal(self, seat: Seat, ending: Done) -> None:
        if seat not in self.answered:
            self.answered.append(seat)

    def ending(self, seat: Seat) -> Done:
        return Done()

    def revise(self, game: Game[World], seat: Seat) -> None:
        """The seat's plan has changed."""
        self.budgets.pop(seat, None)
        if plan := game.world.plans[seat]:
            self.budgets[seat] = self.budget(game, seat, plan)
        self.acknowledge(game, seat)

    def acknowledge(self, game: Game[World], seat: Seat) -> None:
        orders = tuple(map(spell, game.world.plans.get(seat, ())))
        game.tell(Filed(seat, orders, seat in self.answered, self.budgets.get(seat), to=(seat,)))

    def schedule(
        self, scratch: Game[World], seat: Seat, plan: Sequence[Planned], stage: int
    ) -> Iterator[tuple[int, Planned]]:
        """The orders that come before a new one for this stage, as they are played, each with its index."""
        return enumerate(plan)

    def forecast(self, game: Game[World], seat: Seat, stage: int, guess: Guess = Guess.SURE) -> Game[World]:
        """The game after the seat's own orders up to this stage, if nobody else did anything."""
        scratch = game.copy()
        for _, order in self.schedule(scratch, seat, game.world.plans.get(seat, ()), stage):
            if not isinstance(order, Play):
                stage_action_for(type(order))(scratch, seat).rehearse(order, guess)
        return scratch

    def budget(self, game: Game[World], seat: Seat, plan: Sequence[Planned]) -> Budget:
        scratch = game.copy()
        return budget_of(scratch, seat, self.schedule(scratch, seat, plan, max(STAGES)))

    def trial(self, game: Game[World], seat: Seat, action: type[StageAction[Any]]) -> StageAction[Any]:
        return action(self.forecast(game, seat, action.stage, Guess.COMMITTED), seat)

    def check(self, game: Game[World], trial: StageAction[Any], order: Order) -> None:
        """T14: an order may count on what the ones before it might not use, or on what they might win."""
        if trial.allows(order):
            return
        sure, hopeful = (
            type(trial)(self.forecast(game, trial.seat, trial.stage, guess), trial.seat)
            for guess in (Guess.SURE, Guess.HOPEFUL)
        )
        if not sure.allows(order):
            (hopeful if hopeful.most(order) else sure).check(order)


class Planning(Sealing, tag="planning"):
    """Windows A and C, or with `pace=stagewise` the window of a single stage."""

    stages: tuple[int, ...]
    onward: dict[Seat, int] = {}
    """For each seat that is writing a draft, how many windows ahead it is."""

    silence = "the orders given so far stand, and other stages are passed"

    def default(self, game: Game[World], seat: Seat) -> Order:
        """Silence seals no half-written draft."""
        return CancelOnward() if seat in self.onward else Done()

    def supposed(self, game: Game[World], seat: Seat) -> Game[World] | None:
        """T16: after the seat's own orders for the windows between, if nobody else did anything."""
        if not (ahead := self.onward.get(seat)):
            return None
        drafts = game.world.drafts[seat]
        window: Sealing = self
        for draft in drafts[:ahead]:
            played = {stage_of(order) for order in game.world.plans.get(seat, ())}
            game = window.forecast(game, seat, max(STAGES), Guess.COMMITTED)
            game.world.powers[seat].stages += sorted(played.intersection(CHOSEN_STAGES.values()))
            skip_to(game, seat, draft)
            window = (
                WarPlanning(attackers=[seat]) if draft.stages == ATTACKS else Planning(stages=draft.stages)
            )
        window.id = self.id
        window.asked = [seat]
        game.world.drafts = {seat: drafts[ahead:]}
        game.state.agenda[-1] = window
        game.events.clear()
        return game

    def adopt(self, game: Game[World], seat: Seat, supposed: Game[World], order: Order) -> None:
        window = supposed.question
        assert isinstance(window, Sealing)
        drafts = game.world.drafts[seat][: self.onward[seat]]
        draft = drafts[-1]
        if draft.orders != supposed.world.plans[seat]:
            draft.orders = supposed.world.plans[seat]
            draft.doubted = doubted(window.budgets.get(seat))
        game.world.drafts[seat] = [*drafts, *supposed.world.drafts[seat]]
        game.events += supposed.events
        if seat in window.answered:
            for earlier in drafts:
                earlier.ending = Done()
            draft.ending = window.ending(seat)
            del self.onward[seat]
            self.seal(seat, Done())
        elif isinstance(window, Planning):
            self.onward[seat] += window.onward.get(seat, 0)

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return [seat for seat in game.playing if len(game.world.powers[seat].stages) < CHOICES]

    def task(self, game: Game[World]) -> str:
        orders = listed(_ORDERS_FOR[stage] for stage in self.stages if stage != 4)
        if 4 not in self.stages:
            return f"Seal your {orders}"
        return f"Seal your {orders}, and choose whether to attack" if orders else "Choose whether to attack"

    def chosen(self, game: Game[World], seat: Seat) -> set[int]:
        filed = map(stage_of, game.world.plans.get(seat, ()))
        return {*game.world.powers[seat].stages, *(stage for stage in filed if stage >= 3)}

    def bars(self, game: Game[World], seat: Seat, stage: int) -> Refusal | None:
        stage = 1 if stage == 2 else stage
        if stage and stage not in self.stages:
            now = listed(STAGES[at] for at in self.stages)
            return Refusal(f"That belongs to the {STAGES[stage]} stage. These orders are to {now}.", "B10")
        chosen = self.chosen(game, seat)
        if stage >= 3 and stage not in chosen and len(chosen) >= CHOICES:
            names = listed(STAGES[at] for at in sorted(chosen))
            return Refusal(
                f"You play three stages a cycle, and have {names}. Cancel orders to free one.", "B10"
            )
        return None

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        if not isinstance(order, Strike):
            return None
        if game.state.round < 2:
            return Refusal("Nobody attacks in the first cycle.", "B13")
        if 4 in self.stages:
            return Refusal(
                "First choose the stage. You will be asked for your attacks, or “onward” plans them now.",
                "T1",
                instead="play attack",
            )
        return Refusal("Attacks belong to the attack stage, which is chosen with “play attack”.", "B10")

    def schedule(
        self, scratch: Game[World], seat: Seat, plan: Sequence[Planned], stage: int
    ) -> Iterator[tuple[int, Planned]]:
        """Payday comes in its place among them."""
        for at in range(stage + 1):
            if at == 2 and 1 in self.stages:
                payday(scratch, [seat])
            yield from ((index, order) for index, order in enumerate(plan) if stage_of(order) == at)

    def budget(self, game: Game[World], seat: Seat, plan: Sequence[Planned]) -> Budget:
        return replace(super().budget(game, seat, plan), with_payday=1 in self.stages)

    def warning(self, game: Game[World], seat: Seat, order: Planned) -> str | None:
        plan = game.world.plans.get(seat, [])
        if order != Play("attack") and all(stage_of(kept) <= stage_of(order) for kept in plan):
            return None
        before = self.budgets.get(seat) or self.budget(game, seat, plan)
        after = self.budget(game, seat, [*plan, order])
        if after.unarmed and not before.unarmed:
            lacking = [good for good in RESOURCES if not after.left[good]]
            return f"You would reach the attack stage with {why_unarmed(lacking)}. {_STILL_COUNTS}"
        return spoilt(plan, before, after)

    def unused(self, game: Game[World], seat: Seat) -> list[str]:
        """The stages that the seat has joined with nothing to do there."""
        plan = game.world.plans.get(seat, ())
        used = {4, *(stage_of(order) for order in plan if not isinstance(order, Play))}
        if any(seat in (deal.seat, deal.partner) for deal in game.world.deals):
            used |= {3, 7}
        return [order.stage for order in plan if isinstance(order, Play) and stage_of(order) not in used]

    def unused_warning(self, game: Game[World], seat: Seat) -> str | None:
        if unused := self.unused(game, seat):
            return f"You have chosen to {listed(unused)}, but given no such order. You won't be asked again."
        return None

    def run(self, game: Game[World]) -> None:
        settle_accounts(game, game.playing, paying=1 in self.stages)


class WarPlanning(Sealing, tag="war_planning"):
    """Window B: those who chose stage 4 plan their attacks at the same time."""

    attackers: list[Seat]
    endings: dict[Seat, Done] = {}

    silence = "the attacks planned so far are made, and no more"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return self.attackers

    def task(self, game: Game[World]) -> str:
        return "Seal your attack plan"

    def seal(self, seat: Seat, ending: Done) -> None:
        self.endings[seat] = ending
        super().seal(seat, ending)

    def ending(self, seat: Seat) -> Done:
        return self.endings.get(seat, Done())

    def run(self, game: Game[World]) -> None:
        for seat in reversed(self.attackers):
            ending = self.ending(seat)
            if game.state.pacts:
                relent(game, seat, _breached(game, seat))
            game.push(
                Campaign(seat=seat, orders=game.world.plans.pop(seat, []), more=ending.more, wary=ending.wary)
            )


def _breached(game: Game[World], seat: Seat) -> list[Pact]:
    """The truces that the seat's plan breaks, now that no order can be cancelled or undone."""
    actions = ((stage_action_for(type(order))(game, seat), order) for order in game.world.plans.get(seat, ()))
    return [pact for action, order in actions for pact in Breach(game.rules.warfare, action, order).pacts]


class Playing(Action[World, Play]):
    takes = Play
    question: Planning

    @offers(Play.stage)
    def offer_stage(self, partial: PartialOrder) -> Choices:
        """Any other stage is joined by giving an order for it."""
        chosen = self.question.chosen(self.game, self.seat)
        reasons = {4: "you are asked for your attacks later"}
        if any(self.seat in (deal.seat, deal.partner) for deal in self.world.deals):
            reasons |= dict.fromkeys((3, 7), "so that your deal settles, even if you trade nothing else")
        return [
            Choice(STAGES[stage], reason)
            for stage, reason in reasons.items()
            if stage not in chosen and not self.question.bars(self.game, self.seat, stage)
        ]

    def warning(self, order: Play) -> str | None:
        return self.question.warning(self.game, self.seat, order)

    def obey(self, order: Play) -> None:
        stage = stage_of(order)
        if stage == 4:
            require_second_cycle(self.game)
        if refusal := self.question.bars(self.game, self.seat, stage):
            raise refusal
        if order not in self.world.plans.get(self.seat, ()):
            self.question.keep(self.game, self.seat, order)


class Cancelling(Action[World, Cancel]):
    takes = Cancel
    question: Sealing

    def offered(self) -> bool:
        return bool(self.world.plans.get(self.seat))

    @offers(Cancel.number)
    def offer_number(self, partial: PartialOrder) -> Choices:
        plan = enumerate(self.world.plans.get(self.seat, ()), 1)
        return [*(Choice(n, label=f"{n}. {spell(order)}"[:100]) for n, order in plan), Choice("all")]

    def obey(self, order: Cancel) -> None:
        plan = self.world.plans.setdefault(self.seat, [])
        if not isinstance(order.number, int):
            plan.clear()
        elif order.number <= len(plan):
            del plan[order.number - 1]
        else:
            raise Refusal(f"You have no order number {order.number}: you have given {len(plan)}.", "T6")
        self.question.revise(self.game, self.seat)


class Finishing(Action[World, Done]):
    takes = Done
    unasked: ClassVar[tuple[str, ...]] = ("more", "wary")
    question: Sealing

    def obey(self, order: Done) -> None:
        self.question.seal(self.seat, order)
        self.question.acknowledge(self.game, self.seat)


class FinishingPlan(Finishing):
    question: Planning

    def warning(self, order: Done) -> str | None:
        return self.question.unused_warning(self.game, self.seat)


class FinishingWarPlan(Finishing):
    question: WarPlanning

    def warning(self, order: Done) -> str | None:
        if order.more or self.world.plans.get(self.seat):
            return None
        return "You have chosen to attack, but planned no attack. The stage is spent all the same."
