"""A competition as the page takes it: the same bracket or table as its picture has, and its games' links."""

from functools import partial
from itertools import groupby

import msgspec
from msgspec import Raw

from bot.model.competitions import Fixture, Progress
from bot.referee.competitions import describing, following, loaded, stating
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.images.recent import Recent
from bot.referee.people import links
from bot.referee.referee import Referee
from bot.referee.text.prose import plain_style
from bot.web import interface, visitors
from bot.web.interface import Section
from bot.web.prose import lines_of
from engine import Refusal
from render.competitions.figures import BracketFigure, Line, TableFigure

_MOST_BYTES_KEPT = 2**20
_MOST_GAMES = 300
"""The latest are listed."""
_FATES = {"champion": "champion", "through": "through", "out": "out", "gone": "has left"}


async def admit(referee: Referee, shown: visitors.Pass) -> LoadedCompetition:
    visitors.check_public(referee, shown)
    try:
        competition = await loaded.load(referee, shown.number)
    except Refusal:
        raise visitors.shut_out() from None
    if not await links.lets_spectators_in(referee, competition.record.community):
        raise visitors.shut_out()
    return competition


class Competitions:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._recent = Recent[Raw](_MOST_BYTES_KEPT, len)

    async def state(self, shown: visitors.Pass) -> Raw:
        """An `interface.Competition`."""
        competition = await admit(self._referee, shown)
        names = [person.name for person in competition.people.values()]
        key = (competition.id, hash(msgspec.json.encode([competition.record, names])))
        return await self._recent.once(key, partial(self._encoded, competition))

    async def _encoded(self, competition: LoadedCompetition) -> Raw:
        figure = await following.figure_of(self._referee, competition)
        about = [describing.billing(competition), *describing.now(competition)]
        about += [stating.format_line(competition.record)]
        about += [] if figure else describing.entrants(competition)
        bracket = figure if isinstance(figure, BracketFigure) else None
        page = interface.Competition(
            title=competition.record.title,
            about=lines_of(None, about),
            table=_table(figure) if isinstance(figure, TableFigure) else None,
            rounds=self._bracket(competition, bracket) if bracket else self._rounds(competition),
            is_bracket=bracket is not None,
        )
        return Raw(msgspec.json.encode(page))

    def _link(self, fixture: Fixture | None) -> str | None:
        site = self._referee.site
        return site.public_link("watch", fixture.game) if site and fixture and fixture.game else None

    def _bracket(self, competition: LoadedCompetition, figure: BracketFigure) -> list[Section]:
        fixtures = {fixture.slot: fixture for fixture in competition.record.this_season}
        rounds = [Section(title, [], [], []) for title in figure.rounds]
        for slot, box in enumerate(figure.boxes):
            rounds[box.round - 1].rows.append([box.title, *map(_name, box.lines)])
            rounds[box.round - 1].links.append(self._link(fixtures.get(slot)))
        return rounds

    def _rounds(self, competition: LoadedCompetition) -> list[Section]:
        record = competition.record
        begun = [each for each in record.this_season if each.progress is not Progress.WAITING][-_MOST_GAMES:]

        def round_of(fixture: Fixture) -> int:
            return 0 if record.terms.format == "ladder" else fixture.round

        sections = []
        for number, group in groupby(sorted(begun, key=round_of), round_of):
            fixtures = list(group)
            rows = [[_place_of(competition, each), _outcome(competition, each)] for each in fixtures]
            title = f"Round {number}" if number else "Games"
            sections.append(Section(title, ["Table", "Players"], rows, list(map(self._link, fixtures))))
        return sections


def _name(line: Line) -> str:
    return f"{line.name} ({_FATES[line.fate]})" if line.fate else line.name


def _table(figure: TableFigure) -> Section:
    """A league's divisions stand one below the other."""
    has_divisions = len(figure.sections) > 1
    rows = []
    for division, section in enumerate(figure.sections, 1):
        for at, line in enumerate(section.lines):
            moves = " ↑" * (at < section.up) + " ↓" * (at >= len(section.lines) - section.down)
            rows.append(
                [*[str(division)] * has_divisions, f"{line.number or ''}{moves}", _name(line), *line.cells]
            )
    columns = [*["Division"] * has_divisions, "Place", "Name", *figure.columns]
    return Section("Standings", columns, rows, [None] * len(rows))


def _place_of(competition: LoadedCompetition, fixture: Fixture) -> str:
    if competition.terms.format == "ladder":
        return str(fixture.id)
    return (
        f"{fixture.table}, division {fixture.division}"
        if competition.terms.format == "league"
        else str(fixture.table)
    )


def _outcome(competition: LoadedCompetition, fixture: Fixture) -> str:
    if len(fixture.entries) == 1:
        return f"{competition.name_of(fixture.entries[0])} has a bye."
    if fixture.progress is Progress.DONE:
        return plain_style({}).set(stating.places_line(competition, fixture, fixture.places))
    return plain_style({}).set(f"Playing: {competition.all_called(describing.players_at(fixture))}.")
