"""A legal order is never played from inside a sentence that doesn't give it."""

import pytest

from engine import RULESETS
from engine.core.phrasing import spell
from tests.engine.language.moments import (
    few_moments,
    orders_played,
    said,
)

pytestmark = pytest.mark.parametrize("game", RULESETS)

NOT_ORDERS = {
    "question": (
        "{}?",
        "Should I {}?",
        "can I {}",
        "What happens if I {}",
        "is it legal to {}",
        "how do I {}",
    ),
    "negation": ("don't {}", "Do not {}.", "I won't {}", "never {}", "I am not going to {}", "I can't {}"),
    "wish": (
        "I wish I could {}",
        "maybe {}",
        "I might {}",
        "I hope to {}",
        "Next turn I will {}",
        "{} maybe",
    ),
    "condition": (
        "if it rains, {}",
        "{} if Bob agrees",
        "{} unless he objects",
        "when the time is right, {}",
        "{}, but only if it is safe",
    ),
    "deed of another": ("he will {}", "Bob wants to {}", "you should {}", "She told me to {}", "they {}"),
}


@pytest.mark.parametrize("mood", NOT_ORDERS)
def test_what_is_not_an_order_is_never_played(game, mood):
    played = []
    for number, (match, seat, order) in enumerate(few_moments(game)):
        for frame in NOT_ORDERS[mood][number % 2 :: 2]:
            text = frame.format(spell(order))
            orders = orders_played(said(match, seat, text))
            # “I won't intercept” is an answer of its own: it passes. “Don't retreat” fights on.
            is_declined = mood == "negation" and order not in orders and spell(order) != "pass"
            declining = "fight" if order.verb() == "retreat" else "pass"
            if orders and not (is_declined and list(map(spell, orders)) == [declining]):
                played.append(text)
    assert played == []
