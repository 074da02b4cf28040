"""Who sat together, and how they finished."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from msgspec import Struct

Entrant = int
Pair = tuple[Entrant, Entrant]


class Meeting(Struct, frozen=True, omit_defaults=True):
    """One table. A lone entrant has a bye."""

    seats: tuple[Entrant, ...]
    """In the game's order of seats or sides."""
    places: tuple[int | None, ...] = ()
    """For each seat, once it is over. Lower is better, equals share a place, and None is a forfeit."""

    @property
    def is_bye(self) -> bool:
        return len(self.seats) == 1

    @property
    def is_over(self) -> bool:
        return len(self.seats) < 2 or bool(self.places)

    @property
    def finishers(self) -> dict[Entrant, int]:
        """The places of those who didn't forfeit."""
        places = self.places or (1,) * self.is_bye
        return {
            entrant: place for entrant, place in zip(self.seats, places, strict=False) if place is not None
        }


def pairs_at(seats: Iterable[Entrant]) -> Iterable[Pair]:
    return combinations(sorted(seats), 2)


def times_met(history: Iterable[Meeting]) -> Counter[Pair]:
    return Counter(pair for meeting in history for pair in pairs_at(meeting.seats))


def byes_had(history: Iterable[Meeting]) -> Counter[Entrant]:
    return Counter(meeting.seats[0] for meeting in history if meeting.is_bye)
