"""The orders of the regular game."""

from collections.abc import Collection
from typing import Annotated

from engine.core.orders import Flag, Name, Names, Number, Order

AMOUNTS = ("all", "half")
_STOPPING = "[until {keep} left|remain|remaining] [until {keep}] [until i have {keep} left] [{once}]"

Source = Annotated[str | None, Name("From where?", "place", label="from")]


class Claim(Order, tag="claim"):
    """Claim a free territory in the draft."""

    territory: Annotated[str, Name("Claim which territory?", "place")]

    phrasings = ("claim|pick {territory}",)
    example = "claim Brazil"


class Place(Order, tag="place", kw_only=True):
    """Place new armies on a territory of yours."""

    territory: Annotated[str, Name("Place armies where?", "place")]
    armies: Annotated[int | str, Number("How many armies?", AMOUNTS)]

    phrasings = (
        "place|put|deploy|add|reinforce {armies} [on|in|at|to] {territory}",
        "place|put|deploy|add|reinforce {territory} [with] {armies}",
    )
    example = "place 3 Alaska"
    repeats = True


class Trade(Order, tag="trade"):
    """Hand in a set of three cards for armies."""

    cards: Annotated[tuple[str, ...], Names("Which three cards?", "card")]

    phrasings = ("trade|cash [in] {cards}",)
    example = "trade Alaska, Peru, joker"


class Assault(Order, kw_only=True):
    """What attacks with and without dice have in common."""

    source: Source = None
    target: Annotated[str, Name("Attack which territory?", "place", label="to")]

    chains = ("source", "target")

    def stakes(self) -> tuple[str, ...]:
        return (self.source, self.target) if self.source else (self.target,)


def attack_phrasings(clauses: str) -> tuple[str, ...]:
    routes = ("{source} -> {target}", "{target}", "{target} from {source}", "from {source} [->] {target}")
    return tuple(f"attack|invade {route} {clauses}" for route in (*routes, "{source} {target}"))


class Attack(Assault, tag="attack", kw_only=True):
    """Attack a neighbouring territory."""

    armies: Annotated[int | str | None, Number("With how many armies?", AMOUNTS, typed_only=True)] = None
    keep: Annotated[int | None, Number("Stop with how many armies left?", typed_only=True)] = None
    once: Annotated[bool, Flag("Fight to the end, or roll just once?", "once")] = False

    phrasings = (
        *attack_phrasings(f"[with {{armies}}] {_STOPPING}"),
        f"attack|invade {{target}} with {{armies}} from {{source}} {_STOPPING}",
        f"attack|invade with {{armies}} from {{source}} -> {{target}} {_STOPPING}",
        f"attack|invade {{source}} -> {{target}} {{armies}} {_STOPPING}",
    )
    example = "attack Alaska -> Kamchatka"


class Occupy(Order, tag="occupy", kw_only=True):
    """Move armies into the territory that you have just taken."""

    armies: Annotated[int | str | None, Number("Move in how many armies?", (*AMOUNTS, "min"))] = None
    leave: Annotated[int | None, Number("Or leave how many behind?", typed_only=True)] = None

    phrasings = (
        "occupy {armies}",
        "occupy leave|leaving {leave} [behind]",
        "occupy with {armies}",
        "occupy",
        "occupy all but {leave}",
        "move in {armies}",
        "move {armies} in",
    )
    example = "occupy all"
    button = "Move in"

    def needless(self, previous: Order | None, verbs: Collection[str]) -> bool:
        return self.verb() not in verbs


class Fortify(Order, tag="fortify", kw_only=True):
    """Move armies between your territories, and end your turn."""

    source: Source = None
    target: Annotated[str, Name("Fortify which territory?", "place", label="to")]
    armies: Annotated[int | str | None, Number("Move how many armies?", AMOUNTS)] = None

    phrasings = (
        "fortify|move {source} -> {target} [with {armies}]",
        "fortify|move {target} [from {source}] [with {armies}]",
        "fortify|move [{armies}] [from] {source} [->] {target}",
        "fortify|move [from] {source} [->] {target} [with] [{armies}]",
        "fortify|move {armies} -> {target} [from {source}]",
    )
    example = "fortify Alaska -> Alberta with 3"


class End(Order, tag="end"):
    """End your turn."""

    phrasings = ("end [my] [turn]", "done")
    example = "end"
    button = "End turn"

    def needless(self, previous: Order | None, verbs: Collection[str]) -> bool:
        return isinstance(previous, Fortify) and self.verb() not in verbs
