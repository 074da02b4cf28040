"""Rotating seats and sides."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from bot.referee.formats.lots import Lots
from bot.referee.formats.meetings import Entrant, Meeting

_HAD = 3
"""What each earlier game in a seat counts against it. The very last counts one more."""


def seated(tables: Iterable[Sequence[Entrant]], history: Iterable[Meeting], lots: Lots) -> list[Meeting]:
    """Each entrant gets a seat that they have had least, and then not their last. Lots settle the rest."""
    had: dict[Entrant, list[int]] = defaultdict(list)
    for meeting in history:
        if not meeting.is_bye:
            for seat, entrant in enumerate(meeting.seats):
                had[entrant].append(seat)
    staleness = {entrant: Counter(seats * _HAD + seats[-1:]) for entrant, seats in had.items()}
    return [Meeting(_freshest(lots.shuffled(table), staleness)) for table in tables]


def _freshest(seats: list[Entrant], staleness: dict[Entrant, Counter[int]]) -> tuple[Entrant, ...]:
    def cost(order: list[Entrant]) -> int:
        return sum(staleness[entrant][seat] for seat, entrant in enumerate(order) if entrant in staleness)

    while True:
        turned = [seats[by:] + seats[:by] for by in range(len(seats))]
        swapped = [_swapped(seats, *pair) for pair in combinations(range(len(seats)), 2)]
        best = min(turned + swapped, key=cost)
        if best == seats:
            return tuple(seats)
        seats = best


def _swapped(seats: list[Entrant], one: int, other: int) -> list[Entrant]:
    swapped = seats.copy()
    swapped[one], swapped[other] = seats[other], seats[one]
    return swapped
