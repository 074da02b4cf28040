"""Taking someone who is forgotten out of their competitions. Their results stand, without a name."""

import re

from bot.model.competitions import UNFINISHED, Phase
from bot.model.records import Person
from bot.referee.competitions import barring, entering
from bot.referee.competitions.loaded import edit, of_person
from bot.referee.referee import Referee


async def forget(referee: Referee, person: Person, nameless: Person) -> dict[str, str]:
    """Returns the titles that had their name in them, and what each is now."""
    name = re.compile(rf"(?<!\w){re.escape(person.name)}s?(?!\w)", re.IGNORECASE)
    titles = {}
    for loaded in await of_person(referee, person, list(Phase)):
        async with edit(referee, loaded.id) as competition:
            record = competition.record
            competition.admit(nameless)
            if name.search(record.title):
                titles[record.title] = f"Competition {competition.id}"
                record.title = record.pattern.title = titles[record.title]
            if name.search(record.wishes.get("title", "")):
                record.wishes["title"] = record.title
            for ruling in record.rulings:
                if ruling.by == person.id or name.search(ruling.reason):
                    ruling.reason = ""
            for each in record.entries:
                if person.id in (*each.people, *each.former) and name.search(each.team):
                    each.team = f"Team {each.id}"
            entry = competition.entry_of(person.id)
            if entry and (entering.has_begun(competition, entry) or entry.status == "disqualified"):
                barring.bar(record, person, competition.now)
            if entry and entry.status in ("entered", "waiting") and record.phase in UNFINISHED:
                entering.leave(competition, entry, person.id)
    return titles
