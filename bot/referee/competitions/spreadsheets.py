"""A competition's standings and results as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from bot.model.competitions import Progress
from bot.referee.competitions import advancing, describing
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.competitions.summary import Summary
from bot.referee.history.standings import as_text
from bot.referee.referee import Referee

Row = Sequence[object]

_STANDINGS = (
    *("division", "place", "entry", "name", "players", "status", "seed"),
    *("games", "wins", "points", "opponents_points", "rating"),
)
_RESULTS = (
    "season",
    "division",
    "round",
    "table",
    "game",
    "entry",
    "name",
    "place",
    "outcome",
    "corrected",
    "decided",
)


async def files(referee: Referee, competition: LoadedCompetition) -> dict[str, bytes]:
    standing = await advancing.summary_of(referee, competition)
    return {
        f"competition-{competition.id}-standings.csv": _csv(_STANDINGS, _standings(competition, standing)),
        f"competition-{competition.id}-results.csv": _csv(_RESULTS, _results(competition)),
    }


def _csv(headings: Row, rows: Iterable[Row]) -> bytes:
    """With a byte order mark, without which spreadsheets misread names."""
    file = io.StringIO()
    csv.writer(file).writerows([headings, *rows])
    return file.getvalue().encode("utf-8-sig")


def _standings(competition: LoadedCompetition, standing: Summary) -> Iterator[Row]:
    """Those who aren't ranked come last, with no place."""
    ranks: dict[int, Row] = {
        entry: (level, place)
        for level, division in enumerate(standing.ranking, 1)
        for place, entry in enumerate(division, 1)
    }
    ranks |= {entry: ("", "") for entry in competition.entries if entry not in ranks}
    figures: dict[int, Row] = {
        rung.entrant: (rung.games, rung.wins, "", "", rung.rating) for rung in standing.rungs
    }
    for score in (score for division in standing.scores for score in division):
        figures[score.entrant] = (
            score.games,
            score.wins,
            round(score.points, 3),
            round(score.opposition, 3),
            "",
        )
    for number, rank in ranks.items():
        entry = competition.entries[number]
        players = " & ".join(competition.people[person].name for person in entry.people)
        names = map(as_text, (competition.name_of(number), players))
        yield (*rank, number, *names, entry.status, entry.seed or "", *figures.get(number, [""] * 5))


def _results(competition: LoadedCompetition) -> Iterator[Row]:
    """A row for each entry at each table."""
    for fixture in competition.record.fixtures:
        where = (fixture.season, fixture.division or 1, fixture.round, fixture.table, fixture.game or "")
        is_done = fixture.progress is Progress.DONE
        decided = f"{datetime.fromtimestamp(fixture.since, UTC):%Y-%m-%dT%H:%M:%SZ}" if is_done else ""
        places = {
            entry: 1 + sum(map(len, fixture.places[:at]))
            for at, sharing in enumerate(fixture.places)
            for entry in sharing
        }
        for entry in describing.players_at(fixture):
            if not is_done:
                outcome = fixture.progress.value
            elif entry not in places:
                outcome = "forfeit"
            else:
                outcome = "played" if fixture.game else "no game"
            name = as_text(competition.name_of(entry))
            yield (*where, entry, name, places.get(entry, ""), outcome, int(fixture.is_corrected), decided)
