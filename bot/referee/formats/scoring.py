"""Points by place, and the tie-breaks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import inf

from msgspec import Struct

from bot.referee.formats.meetings import Entrant, Meeting

TIE_BREAKS = ("most wins", "results against each other", "opponents' average points", "the better seed")


class Score(Struct, frozen=True):
    entrant: Entrant
    points: float
    games: int
    wins: int
    """First places that weren't shared. A bye is no win."""
    byes: int
    head_to_head: int
    """How often they finished above those level on points and wins, less how often below."""
    opposition: float
    """Their opponents' average points."""


def lead(meeting: Meeting, one: Entrant, other: Entrant) -> int:
    """1 if `one` finished above `other`, -1 if below, and 0 if level."""
    places = meeting.finishers
    mine = places.get(one, inf)
    theirs = places.get(other, inf)
    return (mine < theirs) - (mine > theirs)


def points(meeting: Meeting) -> dict[Entrant, Fraction]:
    """The share of the table that each finished above, counting half for a tie. A bye is 1, a forfeit 0."""
    scored = dict.fromkeys(meeting.seats, Fraction(0))
    rivals = len(meeting.seats) - 1
    for entrant in meeting.finishers:
        net = sum(lead(meeting, entrant, other) for other in meeting.seats)
        scored[entrant] = Fraction(rivals + net, 2 * rivals) if rivals else Fraction(1)
    return scored


def standings(entrants: Sequence[Entrant], history: Iterable[Meeting]) -> list[Score]:
    """Best first. `entrants` are in order of seeding. Games in play count for nothing yet."""
    totals: dict[Entrant, Fraction] = defaultdict(Fraction)
    games: dict[Entrant, list[Meeting]] = defaultdict(list)
    wins: dict[Entrant, int] = defaultdict(int)
    byes: dict[Entrant, int] = defaultdict(int)
    for meeting in history:
        if not meeting.is_over:
            continue
        for entrant, scored in points(meeting).items():
            totals[entrant] += scored
            if meeting.is_bye:
                byes[entrant] += 1
            else:
                games[entrant].append(meeting)
                wins[entrant] += scored == 1
    listed = set(entrants)

    def score(entrant: Entrant) -> Score:
        faced = [(game, other) for game in games[entrant] for other in game.seats if other != entrant]
        level = [
            (game, other)
            for game, other in faced
            if other in listed and (totals[other], wins[other]) == (totals[entrant], wins[entrant])
        ]
        return Score(
            entrant,
            points=float(totals[entrant]),
            games=len(games[entrant]),
            wins=wins[entrant],
            byes=byes[entrant],
            head_to_head=sum(lead(game, entrant, other) for game, other in level),
            opposition=float(sum(totals[other] for _, other in faced) / (len(faced) or 1)),
        )

    return sorted(map(score, entrants), key=lambda s: (-s.points, -s.wins, -s.head_to_head, -s.opposition))


def tie_break(better: Score, worse: Score) -> str | None:
    """The one that parts two who are level on points."""
    if better.points != worse.points:
        return None
    is_parted = (
        better.wins != worse.wins,
        better.head_to_head != worse.head_to_head,
        better.opposition != worse.opposition,
        True,
    )
    return TIE_BREAKS[is_parted.index(True)]
