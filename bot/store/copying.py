"""Copying rows, and the counters that number them, between databases of either kind."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa
from sqlalchemy import column, delete, func, insert, select, table
from sqlalchemy.ext.asyncio import AsyncConnection

_BATCH = 500
_SMALLER_BATCHES = {"boards": 20}
"""For tables whose rows have hundreds of kilobytes each."""
_SQLITE_COUNTERS = table("sqlite_sequence", column("name"), column("seq"))


async def copy(source: AsyncConnection, target: AsyncConnection, tables: Sequence[sa.Table]) -> None:
    """Replace the target's rows. `tables` has each table before those that refer to it."""
    for each in reversed(tables):
        await target.execute(delete(each))
    for each in tables:
        batch = _SMALLER_BATCHES.get(each.name, _BATCH)
        async with source.stream(select(each).execution_options(yield_per=batch)) as found:
            async for rows in found.mappings().partitions(batch):
                await target.execute(insert(each), [dict(row) for row in rows])
    await raise_counters(target, tables, await counters(source, tables))


async def counters(connection: AsyncConnection, tables: Sequence[sa.Table]) -> dict[str, int]:
    """The last id that each table gave out. Its row may be gone, but buttons and mails still name it."""
    found = {}
    for each in tables:
        if (key := each.autoincrement_column) is not None:
            if connection.dialect.name == "sqlite":
                last = select(_SQLITE_COUNTERS.c.seq).where(_SQLITE_COUNTERS.c.name == each.name)
            else:
                last = select(func.pg_sequence_last_value(func.pg_get_serial_sequence(each.name, key.name)))
            found[each.name] = max(
                [await connection.scalar(query) or 0 for query in (last, select(func.max(key)))]
            )
    return found


async def raise_counters(
    connection: AsyncConnection, tables: Sequence[sa.Table], floors: Mapping[str, int]
) -> None:
    """Make sure that no id up to each floor is given out again."""
    present = await counters(connection, tables)
    for each in tables:
        last = max(present.get(each.name, 0), floors.get(each.name, 0))
        if not last or (key := each.autoincrement_column) is None:
            continue
        if connection.dialect.name == "sqlite":
            await connection.execute(delete(_SQLITE_COUNTERS).where(_SQLITE_COUNTERS.c.name == each.name))
            await connection.execute(insert(_SQLITE_COUNTERS).values(name=each.name, seq=last))
        else:
            await connection.execute(
                select(func.setval(func.pg_get_serial_sequence(each.name, key.name), last))
            )
