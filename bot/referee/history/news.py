"""What someone who doesn't watch the table has yet to hear."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.records import Person
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.referee.history.lately import start_of_window
from bot.referee.text.prose import who
from bot.store import history
from engine import Unreadable

MOST_ENTRIES = 400


class News(NamedTuple):
    lines: list[str]
    until: int
    """The last log entry that it covers."""
    notes: list[str]
    """Those of the lines that were kept as the chair's notes."""


async def unheard(connection: AsyncConnection, game: LoadedGame, person: Person) -> News:
    """What the person's seat may know of play since `mark_heard`, then the notes kept for them."""
    chair = game.chair_of(person)
    until = game.table.logged
    heard = _heard(game, person)
    after = max(heard, await start_of_window(connection, game, MOST_ENTRIES)) if heard < until else heard
    try:
        entries = await history.entries(connection, game.id, after, until) if after < until else []
        events = [event for entry in entries for event in game.rules.codec.load_events(entry.events)]
    except Unreadable:
        events = []  # The commands that mend a damaged game must still get through.
    seat = chair.seat if chair else None
    notes = chair.unread if chair else []
    lines = game.wording.report((event for event in events if event.seen_by(seat)), who)
    return News(["(Earlier play is left out.)"] * (after > heard) + lines + notes, until, notes)


def mark_heard(game: EditableGame, person: Person, news: News) -> None:
    game.table.door_notes[f"heard {person.id}"] = str(max(news.until, _heard(game, person)))
    if chair := game.chair_of(person):
        chair.pinged_until = None  # They may have heard that what they were pinged for was undone.
    mark_read(game, person, news.notes)


def mark_read(game: EditableGame, person: Person, notes: list[str]) -> None:
    """Erase the notes that have been shown. Any that came meanwhile stay."""
    if chair := game.chair_of(person):
        for note in notes:
            if note in chair.notes:
                chair.notes.remove(note)
            elif note in chair.talk:
                chair.talk.remove(note)
            elif message := next((each for each in chair.inbox if each.line == note), None):
                chair.inbox.remove(message)


def _heard(game: LoadedGame, person: Person) -> int:
    return int(game.table.door_notes.get(f"heard {person.id}", 0))
