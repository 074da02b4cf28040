"""Offers of a truce and their answers, which read alike in every game."""

import re

from engine.core.grammar import Grammar
from engine.core.orders import Order
from engine.core.truces import Truce, TruceAnswer

_ABOUT_A_TRUCE = re.compile(r"\b(?:truce|pact|ceasefire|peace)\b", re.IGNORECASE)
_LEAD = re.compile(
    r"^(?:(?:please|yes|no|ok|okay|sorry|i|we|i['’]ll|will|hereby|gladly|must"
    r"|(?:i['’]d like|would like|want) to),? )+",
    re.IGNORECASE,
)
_WISH = re.compile(
    r"^(?:i['’]d like|would like|want|suggest|let['’]s (?:have|make|sign)|make|sign) ", re.IGNORECASE
)
_THANKS = re.compile(r",? (?:please|thanks|thank you)\W*$", re.IGNORECASE)


def truce_orders(grammar: Grammar, text: str) -> tuple[Order, ...]:
    """`I'd like a truce with Blue` is `propose a truce with Blue`."""
    if "?" in text or not _ABOUT_A_TRUCE.search(text):
        return ()
    plain = _WISH.sub("propose ", _LEAD.sub("", _THANKS.sub("", text)))
    return tuple(order for order in grammar.sure_of(plain) if isinstance(order, Truce | TruceAnswer))
