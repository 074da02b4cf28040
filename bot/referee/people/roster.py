"""Those who have played in a community, by the names that others can ask for them by."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.model.records import Person, Table
from bot.referee.history.reliability import is_on_record
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined
from bot.store import people
from engine.core.lexicon import Lexicon


def players_at(table: Table) -> set[int]:
    return {chair.person for chair in table.chairs + table.departed if chair.person is not None}


async def of(referee: Referee, tables: Iterable[Table]) -> dict[str, Person]:
    """Namesakes are told apart by number. Nobody is listed for an anonymous game in play."""
    ids = {person for table in filter(is_on_record, tables) for person in players_at(table)}
    known = [each for each in await referee.read(people.get_many, sorted(ids)) if not each.profile.forgotten]
    known.sort(key=lambda person: (person.name.casefold(), person.id))
    bearers = Counter(person.name.casefold() for person in known)
    return {
        person.name if bearers[person.name.casefold()] == 1 else f"{person.name} #{person.id}": person
        for person in known
    }


def find(roster: Mapping[str, Person], text: str) -> Person:
    """By name, by the start of one, or by `#number`."""
    for name, person in roster.items():
        if text.casefold() in (name.casefold(), f"#{person.id}"):
            return person
    if text.startswith("#"):
        raise Declined("They have no record here yet.")
    return roster[Lexicon("player with a record here", roster).resolve(text)]
