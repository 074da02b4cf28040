"""Swiss rounds: everyone plays every round, against others on the same points."""

from collections.abc import Sequence

from bot.referee.formats import scoring
from bot.referee.formats.grouping import regrouped
from bot.referee.formats.lots import Lots
from bot.referee.formats.meetings import Entrant, Meeting, byes_had, times_met
from bot.referee.formats.seating import seated
from bot.referee.formats.sizes import TableSize, cut, snaked


def usual_rounds(entrants: int, size: TableSize) -> int:
    """Enough to leave one entrant unbeaten, and one more at larger tables, where luck counts for more."""
    rounds = 1
    while size.wanted**rounds < entrants:
        rounds += 1
    return rounds + (size.wanted > 2)


def next_round(
    entrants: Sequence[Entrant], history: Sequence[Meeting], size: TableSize, seed: str, number: int
) -> list[Meeting]:
    """The top table first, and byes last. `entrants` are those still in, in order of seeding."""
    lots = Lots(seed, f"round {number}")
    scores = {score.entrant: score.points for score in scoring.standings(entrants, history)}
    sizes = size.split(len(entrants))
    had = byes_had(history)
    lowest_first = list(scores)[::-1]
    resting = sorted(lowest_first, key=lambda entrant: had[entrant])[: len(entrants) - sum(sizes)]
    playing = [entrant for entrant in scores if entrant not in resting]
    if history:
        met = {pair: times**2 for pair, times in times_met(history).items()}
        tables = regrouped(cut(playing, sizes[::-1]), scores, met, lots)
        tables.sort(key=lambda table: min(map(playing.index, table)))
    else:
        tables = snaked(playing, sizes)
    return seated(tables, history, lots) + [Meeting((entrant,)) for entrant in resting]
