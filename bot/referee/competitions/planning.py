"""What comes next in a competition: the draw, more tables, or the end. This is a worker's job."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from bot.model.competitions import Competition, Entry, Fixture, Phase, Progress
from bot.model.records import GameRow
from bot.referee.competitions import summary
from bot.referee.formats import knockout, ladder, league, lots, round_robin, scoring, swiss
from bot.referee.formats.meetings import Meeting
from bot.referee.history import standings


class Plan(Struct, kw_only=True):
    basis: str
    """It holds only for a competition that still stands like this."""
    divisions: list[list[int]] = []
    """If it makes the draw: the entries in order of seeding."""
    bracket: dict[str, Any] = {}
    rounds: int = 0
    fixtures: list[Fixture] = []
    """They are numbered when they are stored."""
    final: list[list[int]] | None = None
    """If the season is over: how each division finished."""
    champion: int | None = None
    tie_break: str | None = None
    """The one that decided the title."""


def basis_of(record: Competition, now: float) -> str:
    """A digest of all that a plan depends on."""
    entries = [(entry.id, entry.games_wanted) for entry in summary.complete_entries(record)]
    results = [(each.is_open, each.places) for each in record.fixtures]
    overdue = [entry.id for entry, _ in seekers(record, now) if overdue_at(record, entry) <= now]
    facts = (record.seed, record.is_drawn, entries, results, overdue, _has_closed(record, now))
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()


def is_due(record: Competition, now: float) -> bool:
    if record.phase is not Phase.RUNNING or record.paused_until:
        return False
    is_in_play = any(fixture.is_open for fixture in record.fixtures)
    if record.terms.format == "ladder" and not _has_closed(record, now):
        return len(seekers(record, now)) > 1 and record.planned != basis_of(record, now)
    return not is_in_play or (record.terms.format == "knockout" and record.planned != basis_of(record, now))


def needs_ratings(record: Competition) -> bool:
    return record.terms.seeding == "rating" and record.terms.format != "ladder" and not record.is_drawn


def seekers(record: Competition, now: float) -> list[tuple[Entry, int]]:
    """Those on a ladder who want more games, and how many. The longest wait is first."""
    if record.terms.format != "ladder" or _has_closed(record, now):
        return []
    busy = Counter(entry for fixture in record.fixtures if fixture.is_open for entry in fixture.entries)
    wanting = [(entry, entry.games_wanted - busy[entry.id]) for entry in summary.complete_entries(record)]
    return sorted((each for each in wanting if each[1] > 0), key=lambda each: each[0].idle_since)


def overdue_at(record: Competition, entry: Entry) -> float:
    """After a wait as long as a turn's clock, a rematch or a smaller table is better than none."""
    return entry.idle_since + (record.pattern.pace.turn_clock or 0)


def _has_closed(record: Competition, now: float) -> bool:
    return record.terms.format == "ladder" and record.closes is not None and record.closes <= now


def plan(record: Competition, rated_games: Sequence[GameRow], now: float) -> Plan:
    """`record` is the job's own copy."""
    made = Plan(basis=basis_of(record, now))
    if record.terms.format == "ladder":
        made.fixtures = _ladder_games(record, now)
    elif not record.is_drawn:
        _draw(record, rated_games, made)
    if record.terms.format == "knockout":
        made.fixtures = _knockout_tables(record)
    elif record.terms.format == "swiss":
        made.fixtures = _swiss_round(record)
    is_open = record.terms.format == "ladder" and not _has_closed(record, now)
    if not (made.fixtures or is_open or any(fixture.is_open for fixture in record.fixtures)):
        _finish(record, made)
    return made


def _draw(record: Competition, rated_games: Sequence[GameRow], made: Plan) -> None:
    terms = record.terms
    size = summary.size_of(record)
    ratings = {each.person.id: each.rating for each in standings.standings(rated_games)}
    strengths = {
        entry.id: sum(ratings.get(person, standings.START) for person in entry.people)
        for entry in summary.complete_entries(record)
    }
    seeds = lots.seeded(strengths, record.seed)
    made.divisions = _league_divisions(record, seeds) if terms.format == "league" else [seeds]
    if terms.format == "knockout" and seeds:
        bracket = knockout.bracket(seeds, size, terms.through)
        made.bracket = msgspec.to_builtins(bracket)
        made.rounds = max((table.round for table in bracket.tables), default=0)
    elif terms.format == "swiss":
        made.rounds = terms.rounds or swiss.usual_rounds(len(seeds), size)
    elif terms.format != "knockout":
        for level, division in enumerate(made.divisions, 1):
            rounds = round_robin.schedule(division, size, record.seed, f"division {level}")
            for number, meetings in enumerate(rounds, 1):
                # Everyone sits out as often, so a bye would only blur the points.
                played = [meeting for meeting in meetings if not meeting.is_bye]
                made.fixtures += _fixtures(played, number, level if terms.format == "league" else 0)
        made.fixtures.sort(key=lambda fixture: fixture.round)
    record.divisions = made.divisions
    record.bracket = made.bracket
    record.rounds = made.rounds


def _league_divisions(record: Competition, seeds: list[int]) -> list[list[int]]:
    terms = record.terms
    smallest = summary.size_of(record).usable[0]
    if not record.seasons:
        return league.divisions(seeds, terms.division_size, smallest)
    finished = record.seasons[-1].divisions
    members = {entry for division in finished for entry in division}
    newcomers = [entry for entry in seeds if entry not in members]
    leavers = members.difference(seeds)
    return league.next_season(finished, terms.promoted, terms.division_size, smallest, leavers, newcomers)


def _fixtures(meetings: Iterable[Meeting], number: int, division: int = 0) -> list[Fixture]:
    return [
        _fixture(meeting, round=number, table=table, division=division)
        for table, meeting in enumerate(meetings, 1)
    ]


def _fixture(meeting: Meeting, **where: Any) -> Fixture:
    fixture = Fixture(id=0, entries=list(meeting.seats), **where)
    if meeting.is_over:
        fixture.progress = Progress.DONE
        fixture.places = [fixture.entries] if fixture.entries else []
    return fixture


def _knockout_tables(record: Competition) -> list[Fixture]:
    if (bracket := summary.bracket_of(record)) is None:
        return []
    ready = knockout.ready(bracket, summary.played_in(record), summary.gone_from(record), record.seed)
    rounds = [table.round for table in bracket.tables]
    return [
        _fixture(
            meeting,
            round=rounds[slot],
            table=slot - rounds.index(rounds[slot]) + 1,
            slot=slot,
            through=bracket.tables[slot].through,
        )
        for slot, meeting in ready.items()
    ]


def _swiss_round(record: Competition) -> list[Fixture]:
    number = max((fixture.round for fixture in record.this_season), default=0) + 1
    gone = summary.gone_from(record)
    entrants = [entry for entry in record.divisions[0] if entry not in gone]
    if number > record.rounds or len(entrants) < 2:
        return []
    history = summary.history_of(record)
    return _fixtures(
        swiss.next_round(entrants, history, summary.size_of(record), record.seed, number), number
    )


def _ladder_games(record: Competition, now: float) -> list[Fixture]:
    ratings = {rung.entrant: rung.rating for rung in summary.rungs_of(record)}
    seeking = [
        ladder.Seeker(entry.id, ratings[entry.id], wanted, overdue_at(record, entry) <= now)
        for entry, wanted in seekers(record, now)
    ]
    number = max((fixture.round for fixture in record.fixtures), default=0) + 1
    history = summary.history_of(record)
    return _fixtures(ladder.matches(seeking, history, summary.size_of(record), record.seed, number), number)


def _finish(record: Competition, made: Plan) -> None:
    """Nobody is champion who has left, or who never finished a game."""
    standing = summary.summarise(record)
    made.final = standing.ranking
    if standing.bracket:
        best = [knockout.champion(standing.bracket, standing.played)]
    else:
        placed = {entry for fixture in record.this_season for place in fixture.places for entry in place}
        best = [entry for division in standing.ranking[:1] for entry in division if entry in placed]
    gone = summary.gone_from(record)
    made.champion = next((entry for entry in best if entry not in gone), None)
    top = [score for division in standing.scores[:1] for score in division if score.entrant not in gone]
    if top[1:] and top[0].entrant == made.champion:
        made.tie_break = scoring.tie_break(top[0], top[1])
