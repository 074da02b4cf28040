"""B6: which seat commands which powers."""

import re
from collections.abc import Sequence

from engine.core.events import Seat
from engine.core.refusal import Refusal
from engine.worldwar.board import CAPITALS, CHINA, CITIES, POWERS, SIDE, UNITED_STATES, Power

USUAL_SPLITS = {
    2: "GE+IT+JP,SU+UK+US",
    3: "GE+IT,JP,SU+UK+US",
    4: "GE+IT,JP,SU+UK,US",
    5: "GE+IT,JP,SU,UK,US",
    6: "GE,SU,JP,UK,IT,US",
}
BIDDERS = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")
"""L4: the seats at a table where sides are auctioned, which can't be named after their powers."""


def read_split(text: str) -> list[list[Power]]:
    groups = [[POWERS.resolve(name) for name in group.split("+")] for group in re.split("[,;/]", text)]
    if sorted(power for group in groups for power in group) != sorted(CAPITALS):
        raise Refusal("The seats must name each of the six powers once. China goes with the US.", "B6")
    if any(len({SIDE[power] for power in group}) > 1 for group in groups):
        raise Refusal("A seat's powers must all be on one side.", "B6")
    return groups


def seating(players: int, option: str) -> dict[Seat, list[Power]]:
    """A whole side's seat is named after the side, and any other after its first power's capital."""
    groups = read_split(USUAL_SPLITS[players] if option.casefold() == "usual" else option)
    if len(groups) != players:
        raise Refusal(f"The seats option is for {len(groups)} players, not {players}.", "B6")
    names = (SIDE[group[0]] if len(group) == 3 else CITIES[CAPITALS[group[0]]] for group in groups)
    return {name.lower(): group for name, group in zip(names, groups, strict=True)}


def commanders(seats: Sequence[Seat], option: str) -> dict[Power, Seat]:
    """Seats with names of their own, from a position file, take the groups in order."""
    groups = seating(len(seats), option)
    named = groups if set(groups) == set(seats) else dict(zip(seats, groups.values(), strict=True))
    commander = {power: seat for seat, group in named.items() for power in group}
    return commander | {CHINA: commander[UNITED_STATES]}
