"""The messages of private conversations. They are never packed, so that an author's can still be erased."""

from typing import Any

from sqlalchemy import Select, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.talk import Circle, Message
from bot.store.schema import messages
from engine.core.events import Seat

_BETWEEN_SEATS = ","


def _of_circle(game: int, circle: Circle) -> Select[Any]:
    return select(messages).filter_by(game_id=game, circle=_BETWEEN_SEATS.join(circle))


async def _found(connection: AsyncConnection, query: Select[Any]) -> list[Message]:
    return [
        Message(
            tuple(row.circle.split(_BETWEEN_SEATS)),
            row.number,
            row.at,
            row.seat,
            row.person_id,
            row.words,
            row.is_published,
        )
        for row in await connection.execute(query)
    ]


async def add(connection: AsyncConnection, game: int, message: Message) -> None:
    row = message._asdict() | {"game_id": game, "circle": _BETWEEN_SEATS.join(message.circle)}
    row["person_id"] = row.pop("person")
    await connection.execute(insert(messages).values(row))


async def latest(
    connection: AsyncConnection, game: int, circle: Circle, most: int | None = None, until: int | None = None
) -> list[Message]:
    """The last `most` up to that number, oldest first."""
    query = _of_circle(game, circle).order_by(messages.c.number.desc()).limit(most)
    return (await _found(connection, query.where(messages.c.number <= until) if until else query))[::-1]


async def last_from(connection: AsyncConnection, game: int, speaker: Seat, listener: Seat) -> Message | None:
    found = []
    for circle in await circles_of(connection, game, listener):
        query = _of_circle(game, circle).filter_by(seat=speaker)
        found += await _found(connection, query.order_by(messages.c.number.desc()).limit(1))
    return max(found, key=lambda message: message.at, default=None)


async def circles_of(connection: AsyncConnection, game: int, seat: Seat) -> dict[Circle, int]:
    """Each with its count of messages, the most recent first."""
    query = select(messages.c.circle, func.count()).filter_by(game_id=game).group_by(messages.c.circle)
    rows = await connection.execute(query.order_by(func.max(messages.c.at).desc(), messages.c.circle))
    counts = {tuple(circle.split(_BETWEEN_SEATS)): count for circle, count in rows}
    return {circle: count for circle, count in counts.items() if seat in circle}


async def sent_by(connection: AsyncConnection, game: int, person: int, since: float = 0) -> int:
    query = select(func.count()).select_from(messages).filter_by(game_id=game, person_id=person)
    return await connection.scalar(query.where(messages.c.at > since)) or 0


async def published(connection: AsyncConnection, game: int) -> list[Message]:
    query = select(messages).filter_by(game_id=game, is_published=True)
    return await _found(connection, query.order_by(messages.c.circle, messages.c.number))


async def erase(connection: AsyncConnection, person: int) -> None:
    await connection.execute(update(messages).filter_by(person_id=person).values(person_id=None, words=""))
