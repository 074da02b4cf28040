"""An open ladder: games for those who want them, against the nearest in rating."""

from collections.abc import Sequence

from msgspec import Struct

from bot.referee.formats.grouping import regrouped
from bot.referee.formats.lots import Lots
from bot.referee.formats.meetings import Entrant, Meeting, Pair, pairs_at
from bot.referee.formats.seating import seated
from bot.referee.formats.sizes import TableSize, cut

RECENT_GAMES = 2


class Seeker(Struct, frozen=True):
    entrant: Entrant
    rating: int
    wanted: int
    """How many more games: those wanted at once, less those in play."""
    overdue: bool = False
    """Has waited so long that a rematch or a smaller table is better than none."""


def matches(
    seekers: Sequence[Seeker], history: Sequence[Meeting], size: TableSize, seed: str, number: int
) -> list[Meeting]:
    """New games. `seekers` has the longest wait first; `history` the oldest first, with games in play.

    `number` counts the ladder's matchings. Whoever isn't seated waits for the next.
    """
    lots = Lots(seed, f"matching {number}")
    ratings = {seeker.entrant: seeker.rating for seeker in seekers}
    made: list[Meeting] = []
    while True:
        given = [entrant for meeting in made for entrant in meeting.seats]
        queue = [seeker for seeker in seekers if seeker.wanted > given.count(seeker.entrant)]
        queue.sort(key=lambda seeker: given.count(seeker.entrant))
        overdue = {seeker.entrant for seeker in queue if seeker.overdue} - set(given)
        recent = _recent([*history, *made])
        tables = _strangers([seeker.entrant for seeker in queue], ratings, recent, size, lots)
        if not tables:
            waiting = sorted(overdue, key=lambda entrant: (-ratings[entrant], entrant))
            sizes = [count for count in size.split(len(waiting)) if count in size.allowed]
            longest = [seeker.entrant for seeker in queue if seeker.entrant in overdue][: sum(sizes)]
            tables = regrouped(cut([e for e in waiting if e in longest], sizes), ratings, recent, lots)
        if not tables:
            break
        made += seated(tables, [*history, *made], lots)
    return made


def _recent(history: Sequence[Meeting]) -> dict[Pair, int]:
    """Pairs who are playing each other, or met in the last few games of both."""
    later: dict[Entrant, int] = {}
    recent: dict[Pair, int] = {}
    for meeting in reversed(history):
        for pair in pairs_at(meeting.seats):
            if not meeting.is_over or all(later.get(entrant, 0) < RECENT_GAMES for entrant in pair):
                recent[pair] = recent.get(pair, 0) + 1
        for entrant in meeting.seats:
            later[entrant] = later.get(entrant, 0) + 1
    return recent


def _strangers(
    queue: list[Entrant], ratings: dict[Entrant, int], recent: dict[Pair, int], size: TableSize, lots: Lots
) -> list[list[Entrant]]:
    """Full tables with no recent opponents. The last to come wait, unless no table is made without them."""
    full, spare = divmod(len(queue), size.wanted)
    if not full:
        return []
    for start in range(len(queue) - spare, -1 if spare else len(queue) - 1, -1):
        chosen = sorted(queue[:start] + queue[start + spare :], key=lambda entrant: -ratings[entrant])
        tables = regrouped(cut(chosen, [size.wanted] * full), ratings, recent, lots)
        if fresh := [table for table in tables if not any(pair in recent for pair in pairs_at(table))]:
            return fresh
    return []
