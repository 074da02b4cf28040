"""Who has won a community's competitions."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from bot.model.competitions import Phase
from bot.model.records import Person
from bot.referee.competitions import loaded
from bot.referee.referee import Referee
from bot.referee.text.prose import command
from engine import RULESETS, Ruleset
from engine.core.words import counted, listed

_MOST_LISTED = 10


class Title(NamedTuple):
    name: str
    game: str
    won: float
    holders: list[Person]
    """A player, or a team."""
    field: int

    def is_held_by(self, person: Person) -> bool:
        return any(holder.id == person.id for holder in self.holders)

    @property
    def in_words(self) -> str:
        month = datetime.fromtimestamp(self.won, UTC)
        return f"{self.name} ({RULESETS[self.game].title}, {counted(self.field, 'entrant')}, {month:%B %Y})"


async def won_in(referee: Referee, community: str, rules: Ruleset[Any] | None) -> list[Title]:
    """The latest first. A league gives one each season, which outlives the league."""
    titles = []
    for competition in await loaded.in_community(referee, community, list(Phase)):
        record = competition.record
        for season in record.seasons:
            if season.champions and (rules is None or rules.id == record.pattern.game):
                which = f", season {season.number}" if record.terms.format == "league" else ""
                holders = [competition.people[person] for person in season.champions]
                field = sum(map(len, season.divisions))
                titles.append(
                    Title(f"“{record.title}”{which}", record.pattern.game, season.ended, holders, field)
                )
    return sorted(titles, key=lambda title: -title.won)


def of_player(titles: Sequence[Title], person: Person) -> list[str]:
    held = [title for title in titles if title.is_held_by(person)]
    earlier = held[_MOST_LISTED:]
    lines = [f"🏆 {title.in_words}" for title in held[:_MOST_LISTED]]
    return [*lines, f"And {counted(len(earlier), 'earlier title')}."] if earlier else lines


def hall_of_fame(titles: Sequence[Title]) -> list[str]:
    """A forgotten player's titles aren't added up, which could tell who they were."""
    if not titles:
        return [f"Nobody has won a competition here yet. {command('tournament new')} announces one."]
    known = {each.id: each for title in titles for each in title.holders if not each.profile.forgotten}
    counts = Counter(each.id for title in titles for each in title.holders if each.id in known)
    most = [f"{known[each].name} ({count})" for each, count in counts.most_common(_MOST_LISTED) if count > 1]
    return [
        "Hall of fame",
        *([f"Most titles: {', '.join(most)}."] if most else []),
        *(f"🏆 {listed(each.name for each in title.holders)}: {title.in_words}" for title in titles),
        f"{command('profile NAME')} shows a player's record.",
    ]
