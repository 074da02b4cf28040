"""Round robin: rounds in which everyone meets everyone."""

from collections.abc import Sequence
from math import comb

from bot.referee.formats.grouping import regrouped
from bot.referee.formats.lots import Lots
from bot.referee.formats.meetings import Entrant, Meeting, byes_had, times_met
from bot.referee.formats.seating import seated
from bot.referee.formats.sizes import TableSize, cut

Round = list[Meeting]

_MOST_TRIES = 8
"""Early rounds can spoil later ones, so a small field's schedule is the shortest of several."""


def schedule(
    entrants: Sequence[Entrant], size: TableSize, seed: str, occasion: str = "", cycles: int = 1
) -> list[Round]:
    """Every round, with its byes last. `occasion` tells one season or division from another.

    Each further cycle has the same tables, with everyone moved on one seat.
    """
    if len(entrants) < 2:
        return []
    lots = Lots(seed, f"round robin {occasion}")
    drawn = lots.shuffled(entrants)
    if size.wanted == 2:
        rounds = _duels(drawn)
    else:
        tries = range(max(1, min(_MOST_TRIES, 4000 // len(drawn) ** 2)))
        rounds = min((_larger_tables(drawn, size, lots) for _ in tries), key=len)
    return [[_moved_on(table, cycle) for table in tables] for cycle in range(cycles) for tables in rounds]


def _moved_on(meeting: Meeting, seats: int) -> Meeting:
    by = seats % len(meeting.seats)
    return Meeting(meeting.seats[by:] + meeting.seats[:by])


def _duels(entrants: list[Entrant]) -> list[Round]:
    """The circle method. Each pair meets once, and everyone's two seats differ in number by at most one."""
    circle = entrants if len(entrants) % 2 else entrants[:-1]
    centre = entrants[len(circle) :]
    rounds = []
    for turn in range(len(circle)):
        ring = circle[turn:] + circle[:turn]
        tables = [[ring[step], ring[-step]][:: (-1) ** step] for step in range(1, len(ring) // 2 + 1)]
        tables.append([ring[0], *centre][:: (-1) ** turn])
        rounds.append([Meeting(tuple(table)) for table in tables])
    return rounds


def _larger_tables(entrants: list[Entrant], size: TableSize, lots: Lots) -> list[Round]:
    """Points are totals, so it goes on until all have also had the same number of byes."""
    rounds: list[Round] = []
    history: list[Meeting] = []
    while True:
        met = times_met(history)
        had = byes_had(history)
        fewest = min(had[entrant] for entrant in entrants)
        behind = sum(had[entrant] > fewest for entrant in entrants)
        have_all_met = len(met) == comb(len(entrants), 2)
        if have_all_met and not behind:
            return rounds
        can_catch_up = have_all_met and behind >= size.usable[0] and sum(size.split(behind)) == behind
        sizes = size.split(behind if can_catch_up else len(entrants))
        queue = sorted(lots.shuffled(entrants), key=lambda entrant: -had[entrant])
        tables = regrouped(cut(queue, sizes), {}, {pair: 8 + times for pair, times in met.items()}, lots)
        rounds.append(seated(tables, history, lots) + [Meeting((each,)) for each in queue[sum(sizes) :]])
        history += rounds[-1]
