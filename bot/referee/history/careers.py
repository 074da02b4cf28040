"""One player's record in a community. Like the standings, it is worked out afresh from the games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.records import GameRow, Person, Stage
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import results, standings
from bot.referee.history.reliability import Reliability
from bot.referee.history.standings import PlayerRating
from engine import RULESETS
from engine.core.words import counted
from render import Picture
from render.competitions.ratings import rating_chart

_MOST_RIVALS = 10


class Form(NamedTuple):
    """How they stand in one of the games."""

    game: str
    rating: PlayerRating
    place: int
    rated_players: int


@dataclass
class Rivalry:
    rival: Person
    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


class Career(NamedTuple):
    forms: list[Form]
    """The most played first."""
    rivalries: list[Rivalry]
    """The most met first."""
    chart: Picture | None


def career(person: Person, rows: Sequence[GameRow]) -> Career:
    """`rows` has all the community's games of the kinds wanted, since everyone's results move a rating."""
    forms = []
    for game in {row.table.game for row in rows}:
        table = standings.standings(row for row in rows if row.table.game == game)
        rated = sum(each.is_rated for each in table)
        forms += [
            Form(game, each, place, rated)
            for place, each in enumerate(table, 1)
            if each.person.id == person.id and each.games
        ]
    forms.sort(key=lambda form: (-form.rating.games, form.game))
    chart = None
    if charted := next((form for form in forms if form.rating.course), None):
        chart = rating_chart(person.name, f"Rating in {RULESETS[charted.game].title}", charted.rating.course)
    return Career(forms, _rivalries(person, rows), chart)


def _rivalries(person: Person, rows: Sequence[GameRow]) -> list[Rivalry]:
    """From rated results. Teammates aren't rivals."""
    found: dict[int, Rivalry] = {}
    for row in rows:
        if row.table.stage is not Stage.OVER or person.id not in row.people:
            continue
        placings = {each.person: each for each in results.of_game(LoadedGame(row, 0, 0))}
        own = placings.pop(person.id, None)
        if own is None or own.rank is None:
            continue
        for other in placings.values():
            rival = row.people[other.person]
            if other.rank is None or rival.profile.forgotten or (own.team and own.team == other.team):
                continue
            rivalry = found.setdefault(rival.id, Rivalry(rival))
            rivalry.ahead += own.rank < other.rank
            rivalry.behind += own.rank > other.rank
            rivalry.level += own.rank == other.rank
    return sorted(found.values(), key=lambda each: (-each.games, each.rival.name))


def in_words(career: Career, deadlines: Reliability, reader: Person) -> list[str]:
    """The reader's own rivalry with them is always among those shown."""
    lines = [_form_in_words(form) for form in career.forms] or ["No finished games yet."]
    if deadlines.due:
        met = f"met {deadlines.met} of {counted(deadlines.due, 'deadline')}"
        lines.append(f"Reliability: {deadlines.percent}%, {met}.")
    else:
        lines.append("Reliability: no deadlines yet.")
    rivalries = sorted(career.rivalries, key=lambda each: each.rival.id != reader.id)
    if rivalries:
        lines.append("Head to head, by who finished higher:")
    for each in rivalries[:_MOST_RIVALS]:
        level = f", level {each.level}" if each.level else ""
        lines.append(f"• Against {each.rival.name}: ahead {each.ahead}, behind {each.behind}{level}")
    if others := rivalries[_MOST_RIVALS:]:
        lines.append(f"• And {counted(len(others), 'other')}, whom they have met no more often")
    return lines


def _form_in_words(form: Form) -> str:
    rating = form.rating
    won = f"Won {rating.wins} of {counted(rating.games, 'game')}."
    if not rating.course:
        return f"{RULESETS[form.game].title}: unrated. {won}"
    best = max(value for _, value in rating.course[1:])
    peak = f", and {best} at best" if best > rating.rating else ""
    place = f"Number {form.place} of {form.rated_players}."
    return f"{RULESETS[form.game].title}: rated {rating.rating}{peak}. {place} {won}"
