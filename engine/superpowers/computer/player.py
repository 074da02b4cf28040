"""The computer player. It lays its view out as a game of its own, and tries each order there first."""

from collections.abc import Callable, Iterator
from typing import Any

from engine.core.board import distances
from engine.core.codec import FORMAT
from engine.core.dice import Dice
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order, Pass, Share
from engine.core.refusal import Refusal
from engine.core.ruleset import Ruleset
from engine.core.view import View
from engine.superpowers.board import CASH, COMPANIES, LSTARS, MINERALS, NUKES, RESOURCES
from engine.superpowers.computer.logistics import Quartermaster
from engine.superpowers.computer.strategy import General, prize
from engine.superpowers.economy.banking import LOAN
from engine.superpowers.economy.building import UNIT_PRICE, WEAPON_COSTS
from engine.superpowers.economy.cards import Researching
from engine.superpowers.economy.payday import COMPANY_SALARY, operable, payroll
from engine.superpowers.movement.routes import ALIKE
from engine.superpowers.orders import (
    Accept,
    Borrow,
    Build,
    Buy,
    CancelOnward,
    Disband,
    Done,
    Idle,
    Move,
    Planned,
    Play,
    Prospect,
    Reject,
    Repay,
    Research,
    Screen,
    Sell,
)
from engine.superpowers.planning import Planning, stage_of
from engine.superpowers.politics.deals import MOST_ACCEPTED, shortfall
from engine.superpowers.stage_actions import stage_action_for
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.state.world import World
from engine.superpowers.view import VisibleWorld

_LONGEST_PLAN = 20
_STRIKE_FORCE = 7
_LARGEST_ARMY = 24
_FAIR_SEARCH = 2000
"""It researches only if so much money would have a fair chance."""
_DEAREST_SEARCH = 3000


def choose(rules: Ruleset[Any], view: View[VisibleWorld], *, nuke_head: bool = False) -> Order:
    assert view.seat is not None and view.prompt is not None
    visible = view.visible
    topic = view.prompt.topic
    if visible.drafting:
        return CancelOnward()
    if topic == "screening":
        return Screen()
    if topic in ("stay_or_leave", "call_to_arms"):
        return Pass()
    if topic == "war_planning":
        return Done(more=True)
    known = {name: getattr(visible, name) for name in PublicWorld.__struct_fields__}
    world = World(**known, plans={view.seat: list(visible.plan)})
    state = rules.codec.state_type(
        format=FORMAT,
        game=view.game,
        seats=list(view.seats),
        world=world,
        dice=Dice(""),
        out=list(view.out),
        round=view.round,
        pacts=list(view.pacts),
    )
    game: Game[World] = Game(rules, state)
    if topic == "planning":
        return _answer_to_offers(view) or Planner(game, view, nuke_head=nuke_head).order()
    return _strike(game, view.seat, visible.foe, nuke_head=nuke_head) or (Pass() if visible.foe else Done())


def _strike(game: Game[World], seat: Seat, foe: Seat | None = None, *, nuke_head: bool) -> Order | None:
    """Armies wait for their ships, unless the game would end before they landed."""
    may_sail = game.state.round != game.world.options.end_cycle and not foe
    has_navy = any(force.navies for force in game.world.deployed(seat).values())
    embarking = Quartermaster(game, seat).embarking() if may_sail and has_navy else ()
    return General(game, seat, foe, nuke_head=nuke_head).strike(embarking)


def _answer_to_offers(view: View[VisibleWorld]) -> Order | None:
    """It takes a deal that adds to its worth, and that it can honour."""
    visible = view.visible

    def value(lot: tuple[Share, ...]) -> int:
        each = {CASH: 1, **{good: visible.price(good) for good in RESOURCES}}
        each |= {weapon: cost[CASH] for weapon, cost in WEAPON_COSTS.items()}
        stored = (share if share.name == CASH else Share(min(share.count, 6), share.name) for share in lot)
        return sum(share.count * each.get(share.name, 400) for share in stored)

    for deal in visible.deals:
        if deal.partner == view.seat and not deal.accepted:
            modest = all(share.name == CASH or share.count <= 6 for share in deal.wants)
            good = modest and value(deal.gives) > 1.1 * value(deal.wants)
            able = len(visible.deals) < MOST_ACCEPTED and not shortfall(visible, deal.partner, deal.wants)
            name = visible.name_of(deal.seat)
            return Accept(name, deal.number) if good and able else Reject(name)
    return None


class Planner:
    """Finds the next order for a sealed plan, stage by stage."""

    def __init__(self, game: Game[World], view: View[VisibleWorld], *, nuke_head: bool) -> None:
        assert view.seat is not None
        self.game = game
        self.seat = view.seat
        self.plan = view.visible.plan
        self.window = Planning(stages=view.visible.window)
        self.nuke_head = nuke_head
        last = view.visible.options.end_cycle
        self.cycles_left = last - view.round if last else 20
        self.reserve = 0 if nuke_head else min(3, self.cycles_left) * payroll(view.visible, self.seat)

    def order(self) -> Order:
        desks: dict[int, Callable[[Game[World]], Iterator[Planned]]] = {
            0: self.loans,
            1: self.savings,
            2: self.repayments,
            3: self.sales,
            4: self.war,
            5: self.marches,
            6: self.arms,
            7: self.purchases,
        }
        reached = max(map(stage_of, self.plan), default=0)
        for stage, desk in desks.items() if len(self.plan) < _LONGEST_PLAN else ():
            if stage >= reached and not self.window.bars(self.game, self.seat, stage):
                game = self.window.forecast(self.game, self.seat, stage) if stage or self.plan else self.game
                for order in desk(game):
                    if self.is_legal(game, order):
                        return order
        return Done()

    def is_legal(self, game: Game[World], order: Planned) -> bool:
        try:
            return isinstance(order, Play) or bool(
                stage_action_for(type(order))(game, self.seat).check(order)
            )
        except Refusal:
            return False

    def has_filed(self, *kinds: type[Order]) -> bool:
        return any(isinstance(order, kinds) for order in self.plan)

    def loans(self, game: Game[World]) -> Iterator[Planned]:
        power = game.world.powers[self.seat]
        if 1 in self.window.stages and not game.world.options.overlay:
            if power.cash < payroll(game.world, self.seat) and power.debt < 3 * LOAN:
                yield Borrow(LOAN)
        elif 6 in self.window.stages and self.nuke_head and power.cash < 3 * LOAN and power.debt < 6 * LOAN:
            yield Borrow(2 * LOAN)

    def savings(self, game: Game[World]) -> Iterator[Planned]:
        """It idles a company whose output it can neither store nor sell at a profit."""
        world = game.world
        power = game.world.powers[self.seat]
        working = [COMPANIES[name] for name in operable(world, self.seat)]
        for company in reversed(working):
            others = sum(c.output for c in working if c.resource == company.resource) - company.output
            cheap = company.output * world.price(company.resource) < COMPANY_SALARY
            if power.stock[company.resource] + others >= (9 if cheap else power.storage):
                yield Idle(company.name)
        if power.cash < payroll(world, self.seat):
            stacks = world.deployed(self.seat).items()
            yield from (
                Disband(place=place, count=force.armies - 2) for place, force in stacks if force.armies > 2
            )

    def repayments(self, game: Game[World]) -> Iterator[Planned]:
        power = game.world.powers[self.seat]
        if spare := min(power.debt, max(0, power.cash - self.reserve - LOAN) // LOAN * LOAN) * (
            not self.nuke_head
        ):
            yield Repay(spare)

    def sales(self, game: Game[World]) -> Iterator[Planned]:
        world = game.world
        stock = game.world.powers[self.seat].stock
        floor = 10 if world.options.overlay else 100
        fuels = Quartermaster(game, self.seat).fuels() if self.cycles_left else ()
        for good in sorted(RESOURCES, key=world.price, reverse=True):
            keep = 6 if world.price(good) < 400 else 3
            if good == MINERALS if self.nuke_head else good in fuels:
                keep = 10
            if stock[good] > keep and world.price(good) >= floor:
                yield Sell(good=good, count=stock[good] - keep, limit=floor)
        if stock[NUKES] > 2 and not self.nuke_head:
            yield Sell(good=NUKES, count=1)

    def war(self, game: Game[World]) -> Iterator[Planned]:
        if not self.has_filed(Play) and _strike(game, self.seat, nuke_head=self.nuke_head):
            yield Play("attack")

    def front(self, game: Game[World]) -> str:
        """The territory from which there is most to take, or the nearest to a rival."""
        world = game.world
        rivals = [land for seat in game.playing if seat != self.seat for land in world.lands_held(seat)]
        steps = distances(ALIKE, rivals)

        def promise(land: str) -> int:
            best = max((prize(world, self.seat, other) for other in ALIKE[land]), default=0)
            return best + 40 * world.force(self.seat, land).armies - 60 * steps.get(land, 9)

        return max(world.lands_held(self.seat), key=promise)

    def marches(self, game: Game[World]) -> Iterator[Planned]:
        if self.cycles_left and not self.nuke_head:
            filed = [order for order in self.plan if isinstance(order, Move)]
            yield from Quartermaster(game, self.seat).moves(filed)

    def arms(self, game: Game[World]) -> Iterator[Planned]:
        world = game.world
        power = game.world.powers[self.seat]
        spare = power.cash - self.reserve
        if not self.cycles_left or self.has_filed(Research):
            return
        threat = max(world.powers[seat].stock[NUKES] for seat in game.playing if seat != self.seat)
        wanted = {NUKES: 12} if self.nuke_head else {LSTARS: min(threat, 3), NUKES: 4 * (spare > 6000)}
        for weapon, count in wanted.items():
            cost = WEAPON_COSTS[weapon]
            count = min(
                count - power.stock[weapon], spare // cost[CASH], power.stock[MINERALS] // cost[MINERALS]
            )
            if count > 0:
                yield Build(what=weapon, count=count)
        front = self.front(game)
        room = min(
            _STRIKE_FORCE - world.force(self.seat, front).armies, _LARGEST_ARMY - world.units(self.seat)
        )
        count = min(room, spare // UNIT_PRICE, 3 * (power.sets - 1))
        if count > 1 and not self.nuke_head and not power.built:
            yield Build(what=front, count=count)
        if self.cycles_left > 1 and spare > 2 * UNIT_PRICE and power.sets > 1 and not self.nuke_head:
            yield from Quartermaster(game, self.seat).transports()
        for weapon in (weapon for weapon, count in wanted.items() if count and self.cycles_left > 1):
            price = world.options.research_card_price
            cards = (spare - WEAPON_COSTS[weapon][CASH]) // price
            fair = _FAIR_SEARCH // price
            if self.nuke_head and cards > 0:
                yield Research(weapon, cards)
            elif cards >= fair and Researching(game, self.seat).chance(weapon, fair) > 0.3:
                yield Research(weapon, min(cards // 2, _DEAREST_SEARCH // price))

    def purchases(self, game: Game[World]) -> Iterator[Planned]:
        world = game.world
        power = game.world.powers[self.seat]
        spare = power.cash - self.reserve
        for good in sorted(RESOURCES, key=world.price):
            price = world.price(good)
            stock = power.stock[good]
            wanted = power.storage - 5 * bool(self.cycles_left) if price <= 50 else 2 * (price <= 400)
            if (count := min(wanted - stock, spare // price)) > 0:
                yield Buy(good=good, count=count, limit=2 * price)
        rich = spare > 4000 and self.cycles_left > 5 and not world.options.overlay
        if rich and not self.has_filed(Prospect, Research):
            yield Prospect(max(RESOURCES, key=world.price), 4)
