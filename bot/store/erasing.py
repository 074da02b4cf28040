"""Taking a person or an address out of the tables that aren't theirs alone: tokens, counts and the outbox."""

from collections.abc import Callable, Collection
from contextlib import suppress

import msgspec
from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.letters import MAIL, Content, Link
from bot.model.notices import Bulletin, Call, Envelope, Letter, Recap, Report, Result
from bot.model.records import Address, Person
from bot.store import boards, mail, messages, notepads, people, reports, schema


async def erase_address(connection: AsyncConnection, address: str) -> None:
    await mail.erase(connection, address)
    for row, _, envelope in await _waiting(connection):
        if envelope.to == Address(MAIL, address):
            await connection.execute(delete(schema.outbox).filter_by(id=row))


async def erase_person(
    connection: AsyncConnection, person: Person, games: Collection[int], reworded: Callable[[str], str]
) -> None:
    """Drop what waits for them, and reword what waits for others in their games."""
    tokens = schema.mail_tokens
    linking = tokens.c.allows == msgspec.json.encode(Link(person.id))
    for address in set(await connection.scalars(select(tokens.c.address).where(linking))):
        # An address that they only asked to link may be someone else's.
        if await people.find(connection, Address(MAIL, address)) is None:
            stopped = await mail.is_stopped(connection, address)
            await erase_address(connection, address)
            await mail.set_stopped(connection, address, stopped=stopped)
    await connection.execute(tokens.delete().where(linking))
    await notepads.erase(connection, person.id)
    await messages.erase(connection, person.id)
    await boards.erase_adder(connection, person.id)
    await reports.erase(connection, games)
    if own := person.profile.accounts.get(MAIL):
        await mail.erase(connection, own)
    for row, game, envelope in await _waiting(connection):
        if envelope.person == person.id or person.profile.accounts.get(envelope.to.door) == envelope.to.place:
            await connection.execute(delete(schema.outbox).filter_by(id=row))
        elif game in games or isinstance(envelope.notice, Bulletin | Result):
            _reword(envelope, reworded)
            changed = update(schema.outbox).filter_by(id=row)
            await connection.execute(changed.values(envelope=msgspec.json.encode(envelope)))


async def _waiting(connection: AsyncConnection) -> list[tuple[int, int | None, Envelope]]:
    rows = schema.outbox.c
    found = []
    for row in await connection.execute(select(rows.id, rows.game_id, rows.envelope)):
        with suppress(msgspec.DecodeError):  # Delivery drops such a row.
            found.append((row.id, row.game_id, msgspec.json.decode(row.envelope, type=Envelope)))
    return found


def _reword(envelope: Envelope, reworded: Callable[[str], str]) -> None:
    match envelope.notice:
        case Report() | Recap() | Call() | Bulletin() | Result() as notice:
            notice.lines = list(map(reworded, notice.lines))
        case Letter() as letter if envelope.to.door == MAIL:
            content = msgspec.json.decode(letter.content, type=Content)
            content.headline = reworded(content.headline)
            for lines in (content.news, content.understood, content.lines, content.refused):
                lines[:] = map(reworded, lines)
            letter.content = msgspec.json.encode(content).decode()
