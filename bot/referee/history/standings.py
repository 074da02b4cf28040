"""A community's standings in one game: ratings from its finished games, and deadlines met in all.

They are worked out afresh from the games each time, so there is nothing to keep in step or to erase.
"""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, cycle, islice

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.model.records import GameRow, Person, Placing, Stage
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import reliability, results
from engine.core.words import counted

_MODEL = PlackettLuce()
START = 1000
_SCALE = 24

Skills = dict[int, PlackettLuceRating]
"""By person."""


@dataclass
class PlayerRating:
    person: Person
    skill: PlackettLuceRating
    games: int = 0
    wins: int = 0
    marked: int = 0
    met: int = 0
    missed: int = 0
    course: list[tuple[float, int]] = field(default_factory=list)
    """The rating as their first rated game was opened, and as each one ended."""

    @property
    def is_rated(self) -> bool:
        return self.games > self.marked

    @property
    def rating(self) -> int:
        return rating_of(self.skill)


def rating_of(skill: PlackettLuceRating) -> int:
    """A cautious estimate, which rises as it grows surer. Everyone starts at 1000."""
    return round(START + _SCALE * skill.ordinal())


def standings(rows: Iterable[GameRow]) -> list[PlayerRating]:
    table: dict[int, PlayerRating] = {}

    def of(game: LoadedGame, person: int) -> PlayerRating:
        return table.setdefault(person, PlayerRating(game.people[person], _MODEL.rating()))

    for row in sorted(rows, key=lambda row: row.table.ended or 0):
        game = LoadedGame(row, 0, 0)
        if not reliability.is_on_record(game.table):
            continue
        for chair in game.table.chairs + game.table.departed:
            if chair.person is not None:
                of(game, chair.person).met += chair.deadlines_met
                of(game, chair.person).missed += chair.deadlines_missed
        placings = results.of_game(game) if game.table.stage is Stage.OVER else []
        for placing in placings:
            standing = of(game, placing.person)
            standing.games += 1
            standing.wins += placing.won
            standing.marked += placing.rank is None
        rated = [placing for placing in placings if placing.rank is not None]
        skills = {placing.person: of(game, placing.person).skill for placing in rated}
        for person, skill in _after(rated, skills).items():
            standing = of(game, person)
            standing.skill = skill
            standing.course = standing.course or [(game.table.created, START)]
            standing.course.append((game.table.ended or game.table.created, standing.rating))
    known = [standing for standing in table.values() if not standing.person.profile.forgotten]
    return sorted(known, key=lambda each: (not each.is_rated, -each.rating, -each.wins, each.person.id))


def _after(placings: list[Placing], skills: Skills) -> Skills:
    """A team is rated as one, at its best member's place. For whoever left it, the team came last."""
    teams: dict[str | int, list[Placing]] = {}
    for placing in placings:
        teams.setdefault(placing.team or placing.person, []).append(placing)
    if len(teams) < 2:
        return {}
    ranks = {name: min(member.rank or 0 for member in team) for name, team in teams.items()}
    after = _rated(teams, ranks, skills)
    for placing in placings:
        if placing.team and placing.rank != ranks[placing.team]:
            deserted = ranks | {placing.team: placing.rank or 0}
            after[placing.person] = _rated(teams, deserted, skills)[placing.person]
    return after


def _rated(teams: dict[str | int, list[Placing]], ranks: dict[str | int, int], skills: Skills) -> Skills:
    """A small team has as many forces as a large one, so its players count more than once."""
    size = max(map(len, teams.values()))
    people = [[member.person for member in islice(cycle(team), size)] for team in teams.values()]
    before = [[_MODEL.rating(skills[person].mu, skills[person].sigma) for person in team] for team in people]
    after = _MODEL.rate(before, ranks=[float(ranks[name]) for name in teams])
    return dict(zip(chain(*people), chain(*after), strict=True))


def in_words(table: list[PlayerRating]) -> list[str]:
    lines = []
    for place, each in enumerate(table, 1):
        marked = f" ({each.marked} marked)" if each.marked else ""
        due = each.met + each.missed
        kept = f", met {each.met} of {counted(due, 'deadline')}" if due else ""
        won = f", won {each.wins} of {counted(each.games, 'game')}{marked}" if each.games else ""
        lines.append(f"{place}. {each.person.name}: {each.rating if each.is_rated else 'unrated'}{won}{kept}")
    if any(each.marked for each in table):
        lines.append(
            "A marked game moves no rating. It began with a computer or from a position, was rewound, "
            "or was forfeited by all, or that player was a substitute or was voted out in the lead."
        )
    return lines or ["Nobody has played this game here yet."]


def as_text(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name[:1] in "=+-@" else name


def as_csv(table: list[PlayerRating]) -> bytes:
    """With a byte order mark, without which spreadsheets misread names."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(
        ["place", "name", "rating", "games", "wins", "marked_games", "deadlines_met", "deadlines_missed"]
    )
    for place, each in enumerate(table, 1):
        name = as_text(each.person.name)
        writer.writerow([place, name, each.rating, each.games, each.wins, each.marked, each.met, each.missed])
    return file.getvalue().encode("utf-8-sig")
