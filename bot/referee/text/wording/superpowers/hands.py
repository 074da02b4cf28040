"""What a player is shown of their own power: supplies, orders, prices, risks and deals."""

from collections.abc import Iterator

from bot.referee.text.wording.core import Who
from bot.referee.text.wording.superpowers import plans
from bot.referee.text.wording.superpowers.names import goods
from engine.core.events import Seat
from engine.core.phrasing import spell
from engine.core.view import View
from engine.core.words import counted, listed
from engine.superpowers.board import CASH, NUKES, RESOURCES, WEAPONS
from engine.superpowers.drafts import ATTACKS
from engine.superpowers.economy.banking import interest_on
from engine.superpowers.economy.building import ONE, UNIT_PRICE, UNITS_PER_SET, WEAPON_COSTS
from engine.superpowers.economy.payday import output_of, payroll, tax_of
from engine.superpowers.options import CARD_PRICE
from engine.superpowers.orders import Play
from engine.superpowers.planning import CHOICES, CHOSEN_STAGES
from engine.superpowers.politics.deals import lot_in_words
from engine.superpowers.state.descriptions import in_words
from engine.superpowers.state.public import STAGES
from engine.superpowers.state.unrest import coup_odds, coups_follow
from engine.superpowers.view import VisibleWorld


def hand(view: View[VisibleWorld], who: Who) -> list[str]:
    """The most pressing first, since a panel shows only the start of a long hand."""
    visible = view.visible
    if view.seat is None or view.seat in view.out:
        return ["You have no orders or deals."]
    power = visible.powers[view.seat]
    ideology = f" (PI {power.ideology})" if power.ideology else ""
    lines = [f"You lead {power.name}{ideology}, with {plans.supplies({CASH: power.cash, **power.stock})}."]
    lines += [f"That makes {counted(power.sets, 'set')}. A set pays for one battle, or three new units."]
    if draft := visible.drafting:
        later = plans.window(draft.cycle, draft.stages)
        lines.append(f"You are planning ahead, for {later}, as if nobody else were to act before then.")
    lines += plans.outlook(visible.budget) if visible.budget else []
    if visible.attackers:
        lines.append(f"The plans are played in this order: {', then '.join(map(who, visible.attackers))}.")
    lines += _deals(visible, who)
    if visible.plan:
        lines.append(f"Your orders: {plans.numbered([*map(spell, visible.plan)], visible.budget)}.")
    lines += [plans.drafted(draft) for draft in visible.drafts if draft != visible.drafting]
    lines += _prices(view, view.seat)
    lines += _coups(view, view.seat)
    if 4 in visible.window and not (draft and draft.stages == ATTACKS) and Play("attack") not in visible.plan:
        lines.append("To attack this cycle, join the attack stage now (play attack). Targets come later.")
    if hosts := listed(place for place in visible.deployed(view.seat) if visible.is_free(place)):
        lines.append(f"You have guests in {hosts}. To be asked when a host is at war: doctrine host ask.")
    played = f"You have played {listed(STAGES[stage] for stage in power.stages)}. " if power.stages else ""
    return [
        *lines,
        _accounts(visible, view.seat),
        f"{played}You may play {CHOICES} stages a cycle, out of {listed(CHOSEN_STAGES)}.",
    ]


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
        yield f"Prices: {prices}.{prospecting}"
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
    if fired := power.fired + planned:
        yield f"This cycle's nukes risk coups in the next: {coup_odds(visible, seat, fired)}"
    elif visible.stage == 4 and power.ready_nukes:
        yield f"Firing even one nuke risks coups next cycle: {coup_odds(visible, seat, 1)}"


def _deals(visible: VisibleWorld, who: Who) -> Iterator[str]:
    for deal in visible.deals:
        terms = f"{lot_in_words(deal.gives)} for {lot_in_words(deal.wants)}"
        state = "accepted" if deal.accepted else f"open offer {deal.number}"
        yield f"{who(deal.seat)} to {who(deal.partner)}, {state}: {terms}."
