"""A seat's plan for a round of simultaneous turns, in words."""

from bot.referee.text.prose import command, order_text, order_texts, who
from engine import Match
from engine.core.events import Seat
from engine.core.phrasing import spell
from engine.core.words import listed


def briefed(match: Match, seat: Seat) -> list[str]:
    """Reactions are spoken of as a plan is begun and once it is sealed, and not after each order."""
    is_under_way = seat in match.waiting and match.state.plans.get(seat)
    shared = [
        f"{who(mate)}'s plan: {order_texts(map(spell, orders))}."
        for mate in match.teammates(seat)
        if (orders := match.state.plans.get(mate))
    ]
    return [*plan(match, seat), *shared, *([] if is_under_way else reactions(match, seat))]


def plan(match: Match, seat: Seat) -> list[str]:
    """Nothing unless the seat has one to write."""
    if (written := match.plan(seat)) is None:
        return []
    if written.is_sealed:
        return [f"Your plan is sealed, and can be changed until all are in: {order_texts(written.orders)}."]
    if written.orders:
        return [f"Your plan so far, which {order_text('end')} seals: {order_texts(written.orders)}."]
    return [
        "Everyone plans this round at once, in secret. Give orders as in a turn: no dice are rolled yet, "
        "and each attack is supposed to win, so you can go on from there."
    ]


def reactions(match: Match, seat: Seat) -> list[str]:
    """What will answer for the seat as the plans are played, in a game that has reactions."""
    usual = match.rules.usual_doctrine
    if not (usual and match.is_planning):
        return []
    rules = [*match.standing(seat)] or ([] if match.is_passing(seat) else list(usual))
    answers = listed(order_text(spell(rule)) for rule in rules) or order_text("pass")
    meaning = f" (“{usual[0].summary().rstrip('.')}”)" if rules == list(usual) else ""
    return [
        f"Nobody is asked to react while the plans are played. Your answer will be {answers}{meaning}. "
        f"{command('doctrine')} changes that."
    ]
