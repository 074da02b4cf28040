"""A game's past: its log, its snapshots, and the states that undo can go back to.

What isn't in its table is in a pack. Rows only move that way, so the table is read first.
"""

import asyncio
import zlib
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import bindparam, delete, insert, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.history import Entry, Snapshot
from bot.store import packs
from bot.store.schema import log, snapshots, undo
from bot.store.transactions import Transaction
from engine import Unreadable

_APPEND = insert(log)
_ADD_SNAPSHOT = text(
    "INSERT INTO snapshots (game_id, number, round, seat, opens_turn, struck, state) "
    "VALUES (:game_id, :number, :round, :seat, :opens_turn, false, :state) ON CONFLICT DO NOTHING"
)
_KEEP_UNDO = insert(undo)
_DROP_UNDO = delete(undo).where(undo.c.game_id == bindparam("game"), undo.c.number < bindparam("oldest"))
_ROWS_AT_ONCE = 500
"""A long game is read in parts, between which other requests are served."""


def append(transaction: Transaction, game: int, entry: Entry) -> None:
    transaction.queue(_APPEND, game_id=game, **entry._asdict())


async def entries(
    connection: AsyncConnection, game: int, after: int, until: int, *, struck_too: bool = False
) -> list[Entry]:
    query = select(*(log.c[name] for name in Entry._fields)).where(log.c.game_id == game)
    found: list[Entry] = []
    for first in range(after + 1, until + 1, _ROWS_AT_ONCE):
        part = query.where(log.c.number.between(first, min(until, first + _ROWS_AT_ONCE - 1)))
        found += map(Entry._make, await connection.execute(part.order_by(log.c.number)))
    if len(found) < until - after:
        packed = await packed_entries(connection, game, after, until)
        every = {entry.number: entry for entry in [*found, *packed]}
        found = [every[number] for number in sorted(every)]
    return [entry for entry in found if struck_too or not entry.struck]


async def events_of(connection: AsyncConnection, game: int, numbers: Sequence[int]) -> dict[int, bytes]:
    """The events of a few entries, by number."""
    query = select(log.c.number, log.c.events).filter_by(game_id=game)
    found: dict[int, bytes] = {}
    for start in range(0, len(numbers), _ROWS_AT_ONCE):
        part = numbers[start : start + _ROWS_AT_ONCE]
        found.update((await connection.execute(query.where(log.c.number.in_(part)))).all())
    if missing := set(numbers).difference(found):
        packed = await packed_entries(connection, game, min(missing) - 1, max(missing))
        found |= {entry.number: entry.events for entry in packed if entry.number in missing}
    return found


async def packed_entries(connection: AsyncConnection, game: int, after: int, until: int) -> list[Entry]:
    """A field that the log gained since they were packed takes its default."""
    rows = await packs.rows(connection, game, log, after + 1, until)
    return [
        Entry(**{name: row[name] for name in Entry._fields if name in row})
        for row in rows
        if after < row["number"] <= until
    ]


async def strike_after(connection: AsyncConnection, game: int, number: int) -> None:
    for table in (log, snapshots):
        await connection.execute(
            update(table).where(table.c.game_id == game, table.c.number > number).values(struck=True)
        )
    await packs.strike_after(connection, game, number)


def add_snapshot(transaction: Transaction, game: int, mark: Snapshot, state: bytes) -> None:
    transaction.queue(_ADD_SNAPSHOT, game_id=game, state=zlib.compress(state, 1), **mark._asdict())


async def turns(connection: AsyncConnection, game: int) -> list[Snapshot]:
    """The start of each turn, and the end of the game."""
    query = select(*snapshots.c["number", "round", "seat", "opens_turn"]).order_by(snapshots.c.number)
    query = query.where(snapshots.c.game_id == game, snapshots.c.opens_turn, ~snapshots.c.struck)
    return [Snapshot(*row) for row in await connection.execute(query)]


async def packed_states(connection: AsyncConnection, game: int, numbers: Sequence[int]) -> list[bytes]:
    """Those snapshots' states, still compressed with zlib."""
    query = select(snapshots.c.number, snapshots.c.state).filter_by(game_id=game).order_by(snapshots.c.number)
    found: dict[int, bytes] = {}
    for start in range(0, len(numbers), _ROWS_AT_ONCE):
        part = numbers[start : start + _ROWS_AT_ONCE]
        found.update((await connection.execute(query.where(snapshots.c.number.in_(part)))).all())
    for number in found:
        if not found[number]:
            with suppress(Unreadable):  # It stays empty, and its reader takes it for damaged.
                rows = await packs.rows(connection, game, snapshots, number, number)
                found |= await asyncio.to_thread(_deflated, [row for row in rows if row["number"] in found])
    return list(found.values())


def _deflated(rows: Sequence[packs.Row]) -> dict[int, bytes]:
    return {row["number"]: zlib.compress(row["state"], 1) for row in rows}


async def snapshot(connection: AsyncConnection, game: int, number: int) -> bytes:
    """Empty if there is none."""
    return b"".join(map(zlib.decompress, filter(None, await packed_states(connection, game, [number]))))


def keep_undo(transaction: Transaction, game: int, number: int, state: bytes) -> None:
    transaction.queue(_KEEP_UNDO, game_id=game, number=number, state=state)


def drop_undo(transaction: Transaction, game: int, oldest_kept: int) -> None:
    transaction.queue(_DROP_UNDO, game=game, oldest=oldest_kept)


async def undo_state(connection: AsyncConnection, game: int, number: int) -> bytes:
    found = await connection.execute(
        select(undo.c.state).where(undo.c.game_id == game, undo.c.number == number)
    )
    return bytes(found.scalar_one())
