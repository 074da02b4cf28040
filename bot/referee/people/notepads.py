"""A private notepad for each person and game. It goes with the person, and never with their seat."""

from collections.abc import Iterable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.records import Person
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame, people_at
from bot.referee.text.prose import Declined, clean, command
from bot.store import notepads

LONGEST = 4000
WHO_CAN_READ = "No other player, host or referee sees it. Whoever runs this bot can read its database."


async def read(connection: AsyncConnection, game: LoadedGame, person: Person) -> list[str]:
    return (await notepads.get(connection, game.id, person.id)).splitlines()


def rewrite(game: EditableGame, person: Person, lines: Iterable[str]) -> list[str]:
    """Returns the notes as they are kept: one to a line, and none blank."""
    notes = [note for line in lines if (note := clean(line, LONGEST + 1))]
    text = "\n".join(notes)
    if notes and person.id not in people_at(game.table):
        raise Declined(f"A notepad is for a game that you play in, host or {command('watch')}.")
    if len(text) > LONGEST:
        raise Declined(f"A notepad holds {LONGEST:,} characters, so that wasn't kept. Remove a note first.")
    notepads.keep(game.transaction, game.id, person.id, text)
    return notes


async def add(game: EditableGame, person: Person, words: str) -> list[str]:
    return rewrite(game, person, [*await read(await game.connect(), game, person), words])


async def remove(game: EditableGame, person: Person, number: int) -> list[str]:
    notes = await read(await game.connect(), game, person)
    if not 1 <= number <= len(notes):
        raise Declined(f"Your notepad has no note {number}.")
    del notes[number - 1]
    return rewrite(game, person, notes)
