"""Small things that the installation remembers: named facts, and receipts for requests already served."""

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import insert_new
from bot.store.schema import facts, receipts
from bot.store.transactions import Transaction, Want

_RECEIPTS = select(receipts.c.key).where(receipts.c.key.in_(bindparam("keys")))
_ADD_RECEIPT = insert(receipts)


async def get(connection: AsyncConnection, name: str, *, lock: bool = False) -> str | None:
    query = select(facts.c.value).where(facts.c.name == name)
    value: str | None = await connection.scalar(query.with_for_update() if lock else query)
    return value


async def put(connection: AsyncConnection, name: str, value: str) -> None:
    if not (await connection.execute(update(facts).where(facts.c.name == name).values(value=value))).rowcount:
        await connection.execute(insert_new(connection, facts).values(name=name, value=value))


async def first_put(connection: AsyncConnection, name: str, value: str) -> str:
    """The value that stands, which is this one only if there was none."""
    await connection.execute(insert_new(connection, facts).values(name=name, value=value))
    return await get(connection, name) or value


async def receipts_among(connection: AsyncConnection, keys: list[str]) -> dict[str, bool]:
    return dict.fromkeys(await connection.scalars(_RECEIPTS, {"keys": keys}), True)


def receipt(key: str) -> Want:
    return Want(receipts_among, key)


def add_receipt(transaction: Transaction, key: str, now: float) -> None:
    transaction.queue(_ADD_RECEIPT, key=key, at=now)


async def drop_receipts(connection: AsyncConnection, before: float) -> None:
    await connection.execute(delete(receipts).where(receipts.c.at < before))
