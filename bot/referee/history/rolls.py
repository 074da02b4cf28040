"""The dice behind a report's battles, as one person may see them."""

from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.history import Entry
from bot.model.notices import Span
from bot.model.records import Person, Stage
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import past
from bot.referee.history.lately import start_of_window
from bot.referee.text.prose import order_text
from bot.store import history
from engine.core.fog import unfogged

MOST_BATTLES = 12
MOST_ENTRIES = 1000
"""How far back the latest battles are looked for."""
_STRUCK = "Since undone or rewound, so these no longer count:"


async def of_report(connection: AsyncConnection, game: LoadedGame, person: Person, span: Span) -> list[str]:
    """With what has since been rewound, since the report still tells of it."""
    first, last = span
    entries = await history.entries(connection, game.id, first - 1, last, struck_too=True)
    battles = await _battles(connection, game, person, entries)
    standing = [line for entry, lines in battles if not entry.struck for line in lines]
    struck = [line for entry, lines in battles if entry.struck for line in lines]
    return [game.wording.dice_key, *standing, *([_STRUCK, *struck] if struck else [])]


async def latest(connection: AsyncConnection, game: LoadedGame, person: Person, place: str = "") -> list[str]:
    """The last few battles, or the last few that name a place."""
    if not (until := game.table.logged):
        raise game.not_started()
    after = await start_of_window(connection, game, MOST_ENTRIES)
    entries = await history.entries(connection, game.id, after, until)
    battles = await _battles(connection, game, person, entries)
    wanted = [lines for _, lines in battles if any(place in line for line in lines)]
    if not wanted:
        where = f" at {place}" if place else ""
        unseen = f"You have seen no battle{where} lately. Fog hides any others until the game ends."
        return [unseen if game.is_foggy else f"There has been no battle{where} lately."]
    lines = [line for battle in wanted[-MOST_BATTLES:] for line in battle]
    earlier = f"Those are the last {MOST_BATTLES}. {order_text('rolls PLACE')} picks out one place's."
    return [game.wording.dice_key, *lines, *([earlier] if wanted[MOST_BATTLES:] and not place else [])]


async def _battles(
    connection: AsyncConnection, game: LoadedGame, person: Person, entries: list[Entry]
) -> list[tuple[Entry, list[str]]]:
    """The entries that have dice, each roll under the words that the report has for it."""
    credits = await past.credits_of(connection, game)
    seat = game.seat_of(person)
    found = []
    for entry in entries:
        who = partial(credits.who, number=entry.number)
        lines = []
        events = game.rules.codec.load_events(entry.events)
        for event in unfogged(events) if game.table.stage is Stage.OVER else events:
            if event.seen_by(seat) and (dice := game.wording.dice(event, who)):
                lines += [*game.wording.report([event], who), *(f"  {line}" for line in dice)]
        if lines:
            found.append((entry, lines))
    return found
