"""Following a competition: its picture, and a person's own part in it."""

import hashlib
from collections import Counter
from functools import partial
from typing import NamedTuple

import msgspec

from bot.model.competitions import UNFINISHED, Entry, Fixture, Phase, Progress
from bot.model.notices import CompetitionCard
from bot.model.records import Person
from bot.referee.competitions import advancing, describing, entering, loaded, stating, summary
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.formats import figures
from bot.referee.game.loaded import LoadedGame
from bot.referee.images import maps
from bot.referee.referee import Referee
from bot.referee.text.prose import command, link, when
from render import Picture
from render import competitions as drawing
from render.competitions.figures import Figure

_MOST_AHEAD = 3
_OUT = {
    "dropped": "You were left out.",
    "withdrawn": "You have withdrawn.",
    "disqualified": "You were disqualified.",
}


class Drawn(NamedTuple):
    picture: Picture
    page: int
    """From 0."""
    of: int


async def figure_of(referee: Referee, competition: LoadedCompetition) -> Figure | None:
    """None until there is a draw, or anyone on a ladder."""
    record = competition.record
    if not (record.divisions or (record.terms.format == "ladder" and summary.complete_entries(record))):
        return None
    standing = await advancing.summary_of(referee, competition)
    has_ended = record.seasons and record.seasons[-1].number == record.season
    winner = (
        competition.entry_of(record.seasons[-1].champions[0])
        if has_ended and record.seasons[-1].champions
        else None
    )
    stage = f"season {record.season}" if record.terms.format == "league" else describing.stage(competition)
    kind = describing.kind_of(competition)
    billing = figures.Billing(
        record.title,
        stage.capitalize() if kind.casefold() == record.title.casefold() else f"{kind} · {stage}",
        {entry: competition.name_of(entry) for entry in competition.entries},
        summary.gone_from(record),
        winner.id if winner else None,
    )
    if standing.bracket:
        return figures.of_bracket(billing, standing.bracket, standing.played)
    if record.terms.format == "ladder":
        playing = Counter(
            entry for fixture in record.fixtures if fixture.is_open for entry in fixture.entries
        )
        return figures.of_ladder(
            billing, [figures.Rung(*rung, playing[rung.entrant]) for rung in standing.rungs]
        )
    if record.terms.format == "league":
        return figures.of_league(billing, standing.scores, record.terms.promoted)
    return figures.of_standings(billing, standing.scores[0])


async def drawn(
    referee: Referee, competition: LoadedCompetition, reader: Person | None = None, page: int | None = None
) -> Drawn | None:
    """The reader's lines are picked out, and without a `page` it is theirs."""
    if (figure := await figure_of(referee, competition)) is None:
        return None
    entry = competition.entry_of(reader.id) if reader else None
    own = entry.id if entry else None
    if page is None:
        page = drawing.page_of(figure, own) if own else drawing.front_page(figure)
    pages = drawing.page_count(figure)
    page %= pages
    digest = hashlib.sha256(msgspec.msgpack.encode([figure, page, own])).hexdigest()
    wanted = maps.Map(digest, partial(drawing.draw, figure, page, own))
    return Drawn(await referee.images.draw(wanted, reader.id if reader else None), page, pages)


async def pictures(
    referee: Referee, competition: LoadedCompetition, reader: Person | None = None
) -> list[Picture]:
    found = await drawn(referee, competition, reader)
    return [found.picture] if found else []


async def final_map(referee: Referee, game: LoadedGame | None) -> list[Picture]:
    return [await referee.images.draw(maps.map_of(game))] if game and game.has_match else []


async def ask_for_card(referee: Referee, competition: LoadedCompetition) -> None:
    """No door hears of a message being deleted, so this has one see that the card is still there."""
    if competition.record.phase not in UNFINISHED:
        return
    async with loaded.edit(referee, competition.id) as edited:
        edited.send(CompetitionCard(competition.id), edited.record.home, lane="card")


async def own_part(referee: Referee, competition: LoadedCompetition, person: Person) -> list[str]:
    """Their games under way, and the next."""
    record = competition.record
    entry = competition.entry_of(person.id)
    if entry is None or record.phase not in UNFINISHED:
        return []
    if entry.status in _OUT:
        return [_OUT[entry.status]]
    if record.phase is Phase.CHECK_IN and entry.status == "entered":
        if person.id in entry.checked_in:
            return ["You have checked in."]
        return [f"Check in by {when(record.closes or 0)}, with {command('tournament check in')}."]
    if record.phase is not Phase.RUNNING or entry.status == "waiting":
        return [entering.standing_of(competition, entry)]
    fixtures = competition.open_fixtures(entry.id)
    playing = [fixture for fixture in fixtures if fixture.game]
    rows = await referee.rows_of([each.game or 0 for each in playing])
    threads: dict[int | None, str] = {row.id: link(row.table.home) for row in rows}
    lines = [
        f"You are playing game {each.game}{threads.get(each.game, '')}: {_against(competition, entry, each)}."
        for each in playing
    ]
    ahead = [fixture for fixture in fixtures if not fixture.game]
    lines += [f"Still to start: {_against(competition, entry, each)}." for each in ahead[:_MOST_AHEAD]]
    return lines or [_between_games(competition, entry)]


def _against(competition: LoadedCompetition, entry: Entry, fixture: Fixture) -> str:
    rivals = competition.all_called(each for each in describing.players_at(fixture) if each != entry.id)
    return f"{stating.label(competition.record, fixture)}, against {rivals}"


def is_knocked_out(competition: LoadedCompetition, entry: Entry) -> bool:
    record = competition.record
    done = [
        each for each in record.this_season if each.progress is Progress.DONE and entry.id in each.entries
    ]
    if record.terms.format != "knockout" or not done:
        return False
    last = max(done, key=lambda fixture: fixture.round)
    ranked = [each for sharing in last.places for each in sorted(sharing, key=record.divisions[0].index)]
    return entry.id not in ranked[: last.through]


def _between_games(competition: LoadedCompetition, entry: Entry) -> str:
    record = competition.record
    if record.terms.format == "ladder":
        looking = " I am looking for an opponent." * bool(
            entry.games_wanted and describing.takes_entries(competition)
        )
        return entering.standing_of(competition, entry) + looking
    if not record.divisions:
        return "The draw is being made."
    if is_knocked_out(competition, entry):
        return "You have been knocked out."
    latest = max((fixture.round for fixture in record.this_season), default=0)
    if record.terms.format == "knockout":
        return "You are through. Your next game starts as soon as its other players are known."
    if record.terms.format == "swiss" and latest < record.rounds:
        return f"Your next game starts when round {latest} is over."
    return "You have played all your games. Others are finishing theirs."


async def parts_of(referee: Referee, person: Person) -> list[tuple[LoadedCompetition, list[str]]]:
    """In each competition that they are still in."""
    return [
        (competition, await own_part(referee, competition, person))
        for competition in await loaded.of_person(referee, person)
        if (entry := describing.live_entry(competition, person)) and not is_knocked_out(competition, entry)
    ]


async def open_to(referee: Referee, person: Person, community: str) -> list[str]:
    """For someone who can't see the community's cards."""
    found = [
        describing.in_a_line(competition, person)
        for competition in await loaded.in_community(referee, community)
        if describing.takes_entries(competition)
        and competition.record.is_open_to_all
        and not competition.entry_of(person.id)
    ]
    return [*found, f"To enter one, reply {command('tournament enter NUMBER')}."] if found else []
