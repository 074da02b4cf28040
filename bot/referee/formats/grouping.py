"""Tables of entrants who are close in strength and haven't met.

Past tables of two, no fast method finds the best. But when one entrant rises from every table, the best way
to seat them again is an assignment problem, which SciPy solves exactly. That is done many times over.
"""

from collections.abc import Mapping, Sequence

from bot.referee.formats.lots import Lots
from bot.referee.formats.meetings import Entrant, Pair

_LOT = 1009
"""Every pair costs a drawn amount below this, so that lots and not SciPy choose among equal tables."""
_STEPS = 200
"""Strength is measured in this many steps, from the weakest to the strongest."""
_GAP = 4 * _LOT
_REPEAT = 16 * _GAP * _STEPS**2
"""Worse than any gaps at a table. All costs are whole, and their sums are exact as floats."""


def regrouped(
    tables: Sequence[Sequence[Entrant]],
    strength: Mapping[Entrant, float],
    met: Mapping[Pair, int],
    lots: Lots,
) -> list[list[Entrant]]:
    """Tables of the same sizes, and no worse. `met` says how bad it is for a pair to meet again."""
    # Only a worker pays for these.
    import numpy as np
    from scipy.optimize import linear_sum_assignment

    if len(tables) < 2:
        return [list(table) for table in tables]
    entrants = [entrant for table in tables for entrant in table]
    index = {entrant: number for number, entrant in enumerate(entrants)}
    nobody = len(entrants)
    levels = np.array([strength.get(entrant, 0) for entrant in entrants], float)
    levels = np.rint((levels - levels.min()) * _STEPS / (np.ptp(levels) or 1))
    drawn = np.array([lots.below(2**24) for _ in entrants], np.int64)
    cost = np.zeros((nobody + 1, nobody + 1))
    cost[:-1, :-1] = _GAP * np.subtract.outer(levels, levels) ** 2 + np.outer(drawn, drawn) % _LOT
    for (one, other), times in met.items():
        if one in index and other in index:
            cost[index[one], index[other]] += _REPEAT * times
            cost[index[other], index[one]] += _REPEAT * times

    widest = max(map(len, tables))
    seats = np.array([[index[e] for e in table] + [nobody] * (widest - len(table)) for table in tables])
    every = np.arange(len(tables))
    for _ in range(min(120, max(24, 12_000 // len(tables)))):
        vacated = np.array([lots.below(len(table)) for table in tables])
        risen = seats[every, vacated]
        seats[every, vacated] = nobody
        _, chosen = linear_sum_assignment(cost[seats[:, :, None], risen].sum(axis=1))
        seats[every, vacated] = risen[chosen]
    return [[entrants[number] for number in table if number != nobody] for table in seats]
