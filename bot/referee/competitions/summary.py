"""How a competition stands, worked out from its fixtures. It is plain data in and out, for a worker."""

from typing import NamedTuple

import msgspec
from openskill.models import PlackettLuce

from bot.model.competitions import Competition, Entry, Fixture, Progress
from bot.referee.formats import knockout, scoring
from bot.referee.formats.meetings import Meeting
from bot.referee.formats.sizes import TableSize
from bot.referee.history.standings import rating_of


class Rung(NamedTuple):
    entrant: int
    rating: int
    games: int
    wins: int


class Summary(NamedTuple):
    """Of the present season, or between two, of the last. Its entrants are entries' ids."""

    ranking: list[list[int]]
    """Each division, best first. Any format but a league has one, and none has any before the draw."""
    scores: list[list[scoring.Score]] = []
    """The same, for the formats that count points."""
    bracket: knockout.Bracket | None = None
    played: knockout.Played = {}
    rungs: list[Rung] = []
    """A ladder's."""


def summarise(record: Competition) -> Summary:
    if record.terms.format == "ladder":
        rungs = rungs_of(record)
        return Summary([[rung.entrant for rung in rungs]], rungs=rungs)
    if bracket := bracket_of(record):
        played = played_in(record)
        return Summary([knockout.ranking(bracket, played)], bracket=bracket, played=played)
    history = history_of(record)
    gone = gone_from(record)
    scores = [
        sorted(scoring.standings(division, history), key=lambda score: score.entrant in gone)
        for division in record.divisions
    ]
    return Summary([[score.entrant for score in division] for division in scores], scores)


def meeting_of(fixture: Fixture) -> Meeting:
    if fixture.progress is not Progress.DONE:
        return Meeting(tuple(fixture.entries))
    places = {entry: place for place, sharing in enumerate(fixture.places, 1) for entry in sharing}
    return Meeting(tuple(fixture.entries), tuple(map(places.get, fixture.entries)))


def history_of(record: Competition) -> list[Meeting]:
    return [meeting_of(fixture) for fixture in record.this_season]


def bracket_of(record: Competition) -> knockout.Bracket | None:
    return msgspec.convert(record.bracket, knockout.Bracket) if record.bracket else None


def played_in(record: Competition) -> dict[int, Meeting]:
    return {fixture.slot: meeting_of(fixture) for fixture in record.this_season}


def gone_from(record: Competition) -> set[int]:
    return {entry.id for entry in record.entries if entry.status != "entered"}


def size_of(record: Competition) -> TableSize:
    return TableSize(record.terms.table_size, tuple(record.possible_sizes))


def complete_entries(record: Competition) -> list[Entry]:
    return [entry for entry in record.with_status("entered") if len(entry.people) == record.terms.team_size]


def rungs_of(record: Competition) -> list[Rung]:
    """Everyone starts level, and only the ladder's own games count. Those who have played come first."""
    model = PlackettLuce()
    skills = {entry.id: model.rating() for entry in record.entries}
    games = dict.fromkeys(skills, 0)
    wins = dict.fromkeys(skills, 0)
    decided = (
        each for each in record.this_season if each.progress is Progress.DONE and each.game and each.places
    )
    for fixture in sorted(decided, key=lambda each: each.since):
        last = len(fixture.entries) + 1
        ranks = [float(place or last) for place in meeting_of(fixture).places]
        after = model.rate([[skills[entry]] for entry in fixture.entries], ranks=ranks)
        for entry, [skill] in zip(fixture.entries, after, strict=True):
            skills[entry] = skill
            games[entry] += 1
            wins[entry] += fixture.places[:1] == [[entry]]
    rungs = [Rung(e.id, rating_of(skills[e.id]), games[e.id], wins[e.id]) for e in complete_entries(record)]
    return sorted(rungs, key=lambda rung: (not rung.games, -rung.rating))
