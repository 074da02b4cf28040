"""Each person's notes on a game. They are kept apart from it, so that no export or record can hold them."""

from sqlalchemy import delete, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import notepads
from bot.store.transactions import Transaction

_KEEP = text(
    "INSERT INTO notepads (person_id, game_id, text) VALUES (:person, :game, :notes) "
    "ON CONFLICT (person_id, game_id) DO UPDATE SET text = excluded.text"
)


async def get(connection: AsyncConnection, game: int, person: int) -> str:
    return await connection.scalar(select(notepads.c.text).filter_by(game_id=game, person_id=person)) or ""


def keep(transaction: Transaction, game: int, person: int, notes: str) -> None:
    transaction.queue(_KEEP, game=game, person=person, notes=notes)


async def erase(connection: AsyncConnection, person: int) -> None:
    await connection.execute(delete(notepads).filter_by(person_id=person))
