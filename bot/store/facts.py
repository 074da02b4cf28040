"""Small things that the installation remembers: named facts, and receipts for requests already served."""

from sqlalchemy import delete, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import insert_new
from bot.store.prepared import Prepared
from bot.store.schema import facts, receipts

_take_receipt = Prepared(
    text("INSERT INTO receipts (key, at) VALUES (:key, :at) ON CONFLICT DO NOTHING RETURNING key")
)


async def get(connection: AsyncConnection, name: str, *, lock: bool = False) -> str | None:
    query = select(facts.c.value).where(facts.c.name == name)
    value: str | None = await connection.scalar(query.with_for_update() if lock else query)
    return value


async def put(connection: AsyncConnection, name: str, value: str) -> None:
    if not (await connection.execute(update(facts).where(facts.c.name == name).values(value=value))).rowcount:
        await connection.execute(insert_new(connection, facts).values(name=name, value=value))


async def is_first_time(connection: AsyncConnection, key: str, now: float) -> bool:
    """Keep a receipt for the key, unless there is one. It goes with the transaction."""
    return bool(await _take_receipt(connection, key=key, at=now))


async def drop_receipts(connection: AsyncConnection, before: float) -> None:
    await connection.execute(delete(receipts).where(receipts.c.at < before))
