"""What a player is shown of their own power: supplies, orders, prices, risks and deals."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bot.referee.text.wording.core import Who
from bot.referee.text.wording.superpowers import plans
from bot.referee.text.wording.superpowers.names import goods
from engine.core.events import Seat
from engine.core.phrasing import spell
from engine.core.view import View
from engine.core.words import counted, listed
from engine.superpowers.board import CASH, NUKES, PRICES, RESOURCES, SUPPLIES, WEAPONS
from engine.superpowers.drafts import ATTACKS
from engine.superpowers.economy.banking import interest_on
from engine.superpowers.economy.building import ONE, UNIT_PRICE, UNITS_PER_SET, WEAPON_COSTS
from engine.superpowers.economy.payday import output_of, payroll, tax_of
from engine.superpowers.options import CARD_PRICE
from engine.superpowers.orders import Play
from engine.superpowers.planning import CHOICES, CHOSEN_STAGES
from engine.superpowers.politics.deals import lot_in_words
from engine.superpowers.state.descriptions import in_words
from engine.superpowers.state.public import STAGES, Power
from engine.superpowers.state.unrest import coup_odds, coup_risk, coups_follow
from engine.superpowers.view import VisibleWorld

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


def hand(view: View[VisibleWorld], who: Who) -> list[str]:
    """The most pressing first, since a panel shows only the start of a long hand."""
    visible = view.visible
    if view.seat is None or view.seat in view.out:
        return ["You have no orders or deals."]
    power = visible.powers[view.seat]
    ideology = f" (PI {power.ideology})" if power.ideology else ""
    lines = [f"You lead {power.name}{ideology}, with {plans.supplies({CASH: power.cash, **power.stock})}."]
    lines += [_sets(power), _standing(view, view.seat)]
    if draft := visible.drafting:
        later = plans.window(draft.cycle, draft.stages)
        lines.append(f"You are planning ahead, for {later}, as if nobody else were to act before then.")
    lines += plans.outlook(visible.budget) if visible.budget else []
    if visible.attackers:
        lines.append(f"The plans are played in this order: {', then '.join(map(who, visible.attackers))}.")
    lines += _deals(visible, view.seat, who)
    if visible.plan:
        lines.append(f"Your orders: {plans.numbered([*map(spell, visible.plan)], visible.budget)}.")
    lines += [plans.drafted(draft) for draft in visible.drafts if draft != visible.drafting]
    if visible.attacks:
        attacks = plans.numbered([*map(spell, visible.attacks)], None)
        lines.append(f"Your sealed attacks, still to come: {attacks}.")
    lines += _waste(view, view.seat)
    lines += _prices(view, view.seat)
    lines += _coups(view, view.seat)
    if 4 in visible.window and not (draft and draft.stages == ATTACKS) and Play("attack") not in visible.plan:
        lines.append("To attack this cycle, join the attack stage now. Targets come later.")
    hosts = listed(place for place in visible.deployed(view.seat) if visible.is_free(place))
    if hosts and not visible.has_host_doctrine:
        lines.append(f"Your guests in {hosts} defend their host. Standing orders can change that.")
    played = f"You have played {listed(STAGES[stage] for stage in power.stages)}. " if power.stages else ""
    return [
        *lines,
        _accounts(visible, view.seat),
        f"{played}You may play {CHOICES} stages a cycle, out of {listed(CHOSEN_STAGES)}.",
    ]


def _sets(power: Power) -> str:
    sets = f"That makes {counted(power.sets, 'set')}."
    if not power.sets:
        sets = f"With no {listed(power.lacking, 'or')} you have no set."
    return f"{sets} A set pays for one battle, or three new units."


def _standing(view: View[VisibleWorld], seat: Seat) -> str:
    worths = {each: view.visible.worth(each) for each in view.seats if each not in view.out}
    own = worths.pop(seat)
    best = max(worths.values(), default=own)
    ahead = sum(worth > own for worth in worths.values())
    rank = f"{_PLACES[ahead]}, {best - own:,} behind the leader"
    if not ahead:
        rank = f"first by {own - best:,}" if own > best else "joint first"
    last = view.visible.options.end_cycle
    cycle = f"Cycle {view.round} of {last}" if last else f"Cycle {view.round}"
    return f"{cycle}. The highest worth wins: yours is {own:,}, {rank}."


def _left(visible: VisibleWorld, seat: Seat) -> Mapping[str, int]:
    """After the seat's orders so far, and after payday if that is still to come."""
    if visible.budget:
        return visible.budget.left
    power = visible.powers[seat]
    if 1 not in visible.window:
        return {CASH: power.cash, **power.stock}
    output = output_of(visible, seat)
    stock = {good: min(power.storage, count + output[good]) for good, count in power.stock.items()}
    return {CASH: max(0, power.cash - payroll(visible, seat)), **stock}


def _waste(view: View[VisibleWorld], seat: Seat) -> Iterator[str]:
    """B5: said while there are still orders to give that could make room."""
    visible = view.visible
    power = visible.powers[seat]
    cycle = visible.drafting.cycle if visible.drafting else view.round
    if not visible.window or cycle == visible.options.end_cycle:
        return
    output = output_of(visible, seat)
    left = _left(visible, seat)
    excess = {good: max(0, left[good] + output[good] - power.storage) for good in RESOURCES}
    if any(excess.values()):
        yield f"You can store {power.storage} of each: use more, or next cycle wastes {goods(excess)}."


def _accounts(visible: VisibleWorld, seat: Seat) -> str:
    debt = visible.powers[seat].debt
    interest = f", and {interest_on(debt):,} in interest on {debt:,}" if debt else ""
    tax = f", and you collect {tax_of(visible, seat):,} in tax" if visible.options.overlay else ""
    output = f"Your companies make {goods(output_of(visible, seat))}"
    due = ", which comes before your sales" if 1 in visible.window and 3 in visible.window else ""
    return f"You pay {payroll(visible, seat):,} a cycle in salaries{interest}{tax}. {output}{due}."


def _prices(view: View[VisibleWorld], seat: Seat) -> Iterator[str]:
    """Of what can be bought or sold in this window."""
    visible = view.visible
    if 3 in visible.window or 7 in visible.window:
        prices = ", ".join(f"{good} {visible.price(good):,}" for good in RESOURCES)
        prospecting = f" Prospecting costs {CARD_PRICE} a card." if 7 in visible.window else ""
        floor = visible.options.lowest_price
        at_floor = floor > PRICES[0] and floor in map(visible.price, RESOURCES)
        yield f"Prices: {prices}.{f' None falls below {floor} at this table.' * at_floor}{prospecting}"
    if 6 in visible.window:
        costs = [f"A unit costs {UNIT_PRICE}, with a set for every {UNITS_PER_SET}"]
        costs += [f"{ONE[weapon]} {in_words(WEAPON_COSTS[weapon])}" for weapon in WEAPONS if view.round > 1]
        unknown = [weapon for weapon in WEAPONS if weapon not in visible.powers[seat].researched]
        research = (
            f" First research {listed(unknown, 'or')}, at {visible.options.research_card_price} a card."
        )
        yield f"{'; '.join(costs)}.{research if unknown and view.round > 1 else ''}"


def _coups(view: View[VisibleWorld], seat: Seat) -> Iterator[str]:
    visible = view.visible
    power = visible.powers[seat]
    is_before_coups = visible.stage < 4 or 4 in visible.window
    if is_before_coups and power.fired_last_cycle and coups_follow(visible, view.round - 1):
        odds = coup_odds(visible, seat, power.fired_last_cycle)
        yield f"Last cycle's nukes risk coups before the attacks: {odds}"
    if not coups_follow(visible, view.round):
        return
    planned = power.stock[NUKES] - visible.budget.left[NUKES] if visible.budget and visible.stage == 4 else 0
    may_arm = 6 in visible.window and view.round > 1 and coups_follow(visible, view.round + 1)
    if fired := power.fired + planned:
        yield f"This cycle's nukes risk coups in the next: {coup_odds(visible, seat, fired)}"
    elif visible.stage == 4 and power.ready_nukes:
        yield f"Firing even one nuke risks coups next cycle: {coup_odds(visible, seat, 1)}"
    elif may_arm:
        yield f"Firing a nuke risks a coup: {coup_risk(visible, seat, 1)}."


def _deals(visible: VisibleWorld, seat: Seat, who: Who) -> Iterator[str]:
    for deal in visible.deals:
        terms = f"{lot_in_words(deal.gives)} for {lot_in_words(deal.wants)}"
        state = "accepted" if deal.accepted else f"open offer {deal.number}"
        yield f"{who(deal.seat)} to {who(deal.partner)}, {state}: {terms}."
    if any(deal.accepted for deal in visible.deals):
        yield _after_deals(visible, seat)


def _after_deals(visible: VisibleWorld, seat: Seat) -> str:
    """R5: they may settle in this cycle or a later one, so they are counted apart from the plan."""
    power = visible.powers[seat]
    left = Counter(_left(visible, seat))
    for deal in (deal for deal in visible.deals if deal.accepted):
        sign = 1 if deal.partner == seat else -1
        for share in deal.gives:
            left[share.name] += sign * share.count
        for share in deal.wants:
            left[share.name] -= sign * share.count
    when = "A deal settles after a sell or buy stage that either side plays"
    if short := {good: -left[good] for good in (CASH, *SUPPLIES) if left[good] < 0}:
        return f"{when}, and fails if you are still short of {goods(short)}."
    stored = {good: min(left[good], power.storage) for good in SUPPLIES}
    return f"{when}. That would leave {plans.supplies({CASH: left[CASH], **stored})}."
