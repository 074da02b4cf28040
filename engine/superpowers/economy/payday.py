"""Stages 1 and 2: taxes (P10), salaries (B14, R4) and production (B19, P23-P26)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.superpowers.board import ARMIES, COMPANIES, NAVIES, TERRITORIES, UNITS
from engine.superpowers.events import Disbanded, Goods, NeutralsPaid, Paid, Taxed
from engine.superpowers.orders import Disband, Idle
from engine.superpowers.stage_actions import Limit, StageAction
from engine.superpowers.state.descriptions import amount
from engine.superpowers.state.holdings import tidy
from engine.superpowers.state.public import BERTHS, PublicWorld
from engine.superpowers.state.world import World
from engine.superpowers.units import Force, Owner

UNIT_SALARY = 10
COMPANY_SALARY = 50
NEUTRAL_TAX = 50


def tax_of(world: PublicWorld, owner: Owner) -> int:
    """P10, P11 and R29."""
    subjects = sum(neutral.controller == owner for neutral in world.neutrals.values())
    return (world.options.tax if owner in world.powers else NEUTRAL_TAX) + NEUTRAL_TAX * subjects


def collect_taxes(game: Game[World]) -> None:
    """Then the neutrals pay their armies, as far as they can (P13, R26)."""
    world = game.world
    free = [name for name in world.neutrals if world.is_free(name)]
    taxes = {owner: tax_of(world, owner) for owner in (*game.playing, *free)}
    for owner, tax in taxes.items():
        world.country(owner).cash += tax
    game.tell(Taxed({seat: taxes[seat] for seat in game.playing}))
    armies = Counter[str]()
    for here in world.forces.values():
        for owner, force in here.items():
            armies[owner] += force.armies
    salaries = 0
    deserted = {}
    for name in free:
        paid = min(armies[name], world.neutrals[name].cash // UNIT_SALARY)
        world.neutrals[name].cash -= paid * UNIT_SALARY
        salaries += paid * UNIT_SALARY
        for _ in range(armies[name] - paid):
            stacks = world.deployed(name)
            world.station(name, max(stacks, key=lambda place: (stacks[place].armies, place == name)), -1)
            deserted[name] = armies[name] - paid
    game.tell(NeutralsPaid(sum(taxes[name] for name in free), salaries, deserted))
    tidy(game)


def host_of(world: PublicWorld, company: str) -> str | None:
    """The neutral whose ideology a company works under, if any (R29, P30)."""
    territory = COMPANIES[company].territory
    if territory not in world.neutrals or world.holder(territory):
        return None
    return world.neutrals[territory].controller or territory


def share_of(world: PublicWorld, seat: Seat, company: str) -> int | None:
    """P23, P24 and P26: what the host takes of a company's output. None if it can't operate."""
    host = host_of(world, company)
    return 0 if host is None else (1, COMPANIES[company].output // 2, None)[world.gap(seat, host)]


def operable(world: PublicWorld, seat: Seat) -> list[str]:
    """The companies that a power would pay, in the order of R4."""
    idle = world.powers[seat].idle
    working = (c for c in world.owned(seat) if c not in idle and share_of(world, seat, c) is not None)
    return sorted(working, key=lambda company: -COMPANIES[company].output)


def output_of(world: PublicWorld, seat: Seat) -> Counter[str]:
    """What a power gets a cycle if it pays every company that can work."""
    output = Counter[str]()
    for name in world.owned(seat):
        if (share := share_of(world, seat, name)) is not None:
            output[COMPANIES[name].resource] += COMPANIES[name].output - share
    return output


def payroll(world: PublicWorld, seat: Seat) -> int:
    return UNIT_SALARY * world.units(seat) + COMPANY_SALARY * len(operable(world, seat))


def payday(game: Game[World], seats: Sequence[Seat]) -> None:
    wages = {seat: _pay_units(game, seat) for seat in seats}
    tidy(game)
    for seat in seats:
        _produce(game, seat, wages[seat])


def _pay_units(game: Game[World], seat: Seat) -> int:
    """One unit in each space first, then the others. At sea, navies come before the armies aboard."""
    power = game.world.powers[seat]
    forces = game.world.deployed(seat)
    queue = [*forces, *(place for place, force in forces.items() for _ in range(force.units - 1))]
    paid = Counter(queue[: power.cash // UNIT_SALARY])
    for place, force in forces.items():
        navies = min(force.navies, paid[place])
        _disband(game, seat, place, Force(force.armies - (paid[place] - navies), force.navies - navies))
    wages = paid.total() * UNIT_SALARY
    power.cash -= wages
    return wages


def _disband(game: Game[World], seat: Seat, place: str, lost: Force) -> None:
    force = game.world.force(seat, place)
    if place not in TERRITORIES:
        lost.armies = max(lost.armies, force.armies - BERTHS * (force.navies - lost.navies))
    if lost.units:
        game.world.station(seat, place, -lost.armies, -lost.navies)
        game.tell(Disbanded(seat, place, lost))


def _produce(game: Game[World], seat: Seat, wages: int) -> None:
    world = game.world
    power = game.world.powers[seat]
    companies = operable(world, seat)
    paid = companies[: power.cash // COMPANY_SALARY]
    power.cash -= COMPANY_SALARY * len(paid)
    output: Goods = {}
    shares: dict[str, Goods] = {}
    for name in paid:
        resource = COMPANIES[name].resource
        share = share_of(world, seat, name) or 0
        output[resource] = output.get(resource, 0) + COMPANIES[name].output - share
        if share and (host := host_of(world, name)):
            world.neutrals[host].receive(resource, share)
            taken = shares.setdefault(host, {})
            taken[resource] = taken.get(resource, 0) + share
    excess = {resource: count - power.receive(resource, count) for resource, count in output.items()}
    wasted = {resource: count for resource, count in excess.items() if count}
    salaries = wages + COMPANY_SALARY * len(paid)
    game.tell(Paid(seat, salaries, output, wasted, shares, tuple(companies[len(paid) :])))


class Idling(StageAction[Idle]):
    takes = Idle
    stage = 1

    @offers(Idle.company)
    def offer_company(self, partial: PartialOrder) -> Choices:
        working = (COMPANIES[name] for name in reversed(operable(self.world, self.seat)))
        return [
            Choice(company.name, f"saves {COMPANY_SALARY}; loses {amount(company.output, company.resource)}")
            for company in working
        ]

    def limits(self, order: Idle) -> Iterator[Limit]:
        if self.world.companies.get(order.company) != self.seat:
            raise Refusal(f"{order.company} isn't yours.", "B15")
        working = order.company in operable(self.world, self.seat)
        yield Limit(int(working), f"{order.company} is already idle, and costs nothing.", "B15")

    def carry_out(self, order: Idle, count: int) -> None:
        self.power.idle.append(order.company)


class Disbanding(StageAction[Disband]):
    takes = Disband
    stage = 1

    @offers(Disband.place)
    def offer_place(self, partial: PartialOrder) -> Choices:
        forces = self.world.deployed(self.seat)
        return [Choice(place, counted(force.units, "unit")) for place, force in forces.items()]

    @offers(Disband.unit)
    def offer_unit(self, partial: PartialOrder) -> Choices:
        return [Choice(unit) for unit in UNITS if self.most(Disband(place=partial["place"], unit=unit))]

    @offers(Disband.count)
    def offer_count(self, partial: PartialOrder) -> range:
        return range(1, self.most(Disband(**partial, count="all")) + 1)

    def unit(self, order: Disband) -> str:
        return order.unit or (ARMIES if order.place in TERRITORIES else NAVIES)

    def limits(self, order: Disband) -> Iterator[Limit]:
        there = getattr(self.world.force(self.seat, order.place), self.unit(order))
        yield Limit(there, f"Your {self.unit(order)} in {order.place} number {there}.", "B15")

    def carry_out(self, order: Disband, count: int) -> None:
        _disband(self.game, self.seat, order.place, Force(**{self.unit(order): count}))
