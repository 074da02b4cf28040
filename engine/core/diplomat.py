"""How a computer player answers an offer of a truce, from its seat's view alone."""

from collections.abc import Mapping
from typing import Any

from engine.core.events import Seat
from engine.core.orders import Order
from engine.core.pact import Pact
from engine.core.truces import AcceptTruce, DeclineTruce, WithdrawTruce
from engine.core.view import View

LONGEST_ACCEPTED = 5
"""In rounds after the present one."""
FAR_AHEAD = 1.5


def answer_to_pacts(view: View[Any], strength: Mapping[Seat, int]) -> Order | None:
    """It lets go whoever asks to end a truce."""
    for pact in view.pacts:
        if pact.stage == "offered" and pact.partner == view.seat:
            return (AcceptTruce if _is_welcome(view, strength, pact) else DeclineTruce)(pact.proposer)
        if pact.leaver not in (None, view.seat):
            return WithdrawTruce(pact.leaver)
    return None


def _is_welcome(view: View[Any], strength: Mapping[Seat, int], offer: Pact) -> bool:
    """It keeps someone to fight, spares nobody it could crush, and doesn't cover a runaway leader's back."""
    if offer.proposer in view.oathbreakers:
        return False
    seat = offer.partner
    rivals = [other for other in view.seats if other not in (*view.out, *view.side(seat))]
    at_peace = {
        pact.other(seat)
        for pact in view.pacts
        if pact.stage == "agreed" and seat in pact.seats and not pact.border
    }
    has_other_war = any(other not in (*view.side(offer.proposer), *at_peace) for other in rivals)
    theirs = strength[offer.proposer]
    others = [strength[other] for other in view.seats if other not in (*view.out, offer.proposer)]
    is_running_away = theirs > FAR_AHEAD * max(others)
    is_prey = strength[seat] > 2 * FAR_AHEAD * theirs
    is_short = offer.until <= view.round + LONGEST_ACCEPTED
    if offer.border:
        return is_short and not is_prey
    return is_short and has_other_war and not (is_prey or is_running_away)
