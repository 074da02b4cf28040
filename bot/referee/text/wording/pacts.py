"""Pacts in words, for every game."""

from collections.abc import Callable, Iterable

from engine.core.breaches import PactNews
from engine.core.events import Seat
from engine.core.pact import Pact
from engine.core.truces import terms


def news(event: PactNews, who: Callable[[Seat], str], round_name: str) -> str:
    actor = who(event.seat)
    other = who(event.pact.other(event.seat))
    truce = terms(event.pact, round_name)
    return {
        "offered": f"{actor} offers {other} {truce}.",
        "agreed": f"{other} and {actor} agree on {truce}.",
        "declined": f"{actor} declines {other}'s offer of {truce}.",
        "withdrawn": f"{actor} takes back the offer to {other} of {truce}.",
        "leaving": f"{actor} asks {other} to call off their truce. Unless both withdraw, it is {truce}.",
        "ended": f"{other} and {actor} agree to end their truce now. It was {truce}.",
        "broken": f"{actor} breaks their word to {other}! They had {truce}, and it is over.",
    }[event.news]


def listing(pacts: Iterable[Pact], who: Callable[[Seat], str], round_name: str) -> list[str]:
    lines = []
    for pact in pacts:
        truce = terms(pact, round_name)
        if pact.stage == "offered":
            lines.append(f"{who(pact.proposer)} offers {who(pact.partner)} {truce}.")
        else:
            leaving = f" {who(pact.leaver)} has asked to end it." if pact.leaver else ""
            lines.append(f"{who(pact.proposer)} and {who(pact.partner)} have {truce}.{leaving}")
    return lines
