"""A sealed plan in words: its orders, their prices, and what they leave."""

from collections.abc import Mapping, Sequence

from engine.core.phrasing import spell
from engine.core.words import listed
from engine.superpowers.board import CASH, RESOURCES, SUPPLIES, WEAPONS
from engine.superpowers.events import Budget, Estimate, Filed
from engine.superpowers.state.descriptions import amount, in_words, why_unarmed
from engine.superpowers.state.world import Draft


def supplies(holdings: Mapping[str, int]) -> str:
    shown = (good for good in (CASH, *SUPPLIES) if good not in WEAPONS or holdings[good])
    return listed(amount(holdings[good], good) for good in shown)


def _price(estimate: Estimate) -> str:
    spent = {good: -count for good, count in estimate.change.items() if count < 0}
    if estimate.change.get(CASH, 0) > 0:
        return f" (brings {amount(estimate.change[CASH], CASH)})"
    return f" (costs {'up to ' * estimate.at_most}{in_words(spent)})" if spent else ""


def _doubt(number: int, estimate: Estimate) -> str:
    fate = f"cut to {estimate.cut_to:,}" if estimate.cut_to else "skipped"
    return f"Order {number} may be {fate}: {estimate.doubt}"


def outlook(budget: Budget) -> list[str]:
    """What the plan leaves, and where it stands to fail."""
    at_least = "at least " * any(estimate.at_most for estimate in budget.estimates)
    payday = "salaries, production and " * budget.with_payday
    lines = [f"Left after {payday}your orders: {at_least}{supplies(budget.left)}."]
    lines += [_doubt(number, each) for number, each in enumerate(budget.estimates, 1) if each.doubt]
    if budget.unarmed:
        lacking = [good for good in RESOURCES if not budget.left[good]]
        lines.append(f"Your attack stage will be wasted: you will have {why_unarmed(lacking)}.")
    return lines


def numbered(orders: Sequence[str], budget: Budget | None) -> str:
    prices = map(_price, budget.estimates) if budget else [""] * len(orders)
    priced = (order + price for order, price in zip(orders, prices, strict=True))
    return "; ".join(f"{number}. {order}" for number, order in enumerate(priced, 1))


def window(cycle: int, stages: Sequence[int]) -> str:
    orders = {1: "accounts and sales", 4: "attacks", 5: "moves, builds and purchases"}[stages[0]]
    return f"cycle {cycle}'s {orders}"


def drafted(draft: Draft) -> str:
    state = "Sealed" if draft.ending else "Not yet sealed"
    orders = numbered([*map(spell, draft.orders)], None)
    return f"{state} for {window(draft.cycle, draft.stages)}: {orders or 'no orders'}."


def filed(event: Filed) -> list[str]:
    orders = numbered(event.orders, event.budget)
    rest = outlook(event.budget) if event.budget else []
    if not event.sealed:
        return [f"Your orders so far: {orders or 'none'}.", *rest, "Done seals them."]
    sealed = f"Sealed: {orders}." if orders else "Sealed, with no orders."
    return [sealed, *rest, "Orders can be changed until the last player seals."]
