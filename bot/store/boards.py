"""Boards, each stored once under the hash of its content, and what each community calls them."""

from collections.abc import Collection
from contextlib import suppress

import msgspec
from sqlalchemy import ColumnElement, delete, exists, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.boards import AboutBoard, NamedBoard
from bot.model.records import HOUR
from bot.store.schema import board_names, boards, competitions, games
from bot.store.transactions import Transaction
from engine.core.board_data import BoardData

GRACE = HOUR
"""How long a board outlasts its name, since a table that is just being made may have chosen it."""

_KEEP = text(
    "INSERT INTO boards (hash, wanted_at, data, art) VALUES (:hash, :now, :data, :art) "
    "ON CONFLICT (hash) DO UPDATE SET wanted_at = excluded.wanted_at"
)
_NAME = text(
    "INSERT INTO board_names (community, name, hash, added_by, about) "
    "VALUES (:community, :name, :hash, :added_by, :about) ON CONFLICT (community, name) "
    "DO UPDATE SET hash = excluded.hash, added_by = excluded.added_by, about = excluded.about"
)


def keep(transaction: Transaction, board: BoardData, art: bytes, now: float) -> None:
    transaction.queue(_KEEP, hash=board.content_hash(), now=now, data=msgspec.json.encode(board), art=art)


async def get_many(connection: AsyncConnection, hashes: Collection[str]) -> dict[str, BoardData]:
    """A damaged one is left out, and its games then say that it is missing."""
    found = {}
    query = select(boards.c.hash, boards.c.data).where(boards.c.hash.in_(hashes))
    for content_hash, data in await connection.execute(query):
        with suppress(msgspec.DecodeError):
            found[content_hash] = msgspec.json.decode(data, type=BoardData)
    return found


async def art_of(connection: AsyncConnection, content_hash: str) -> bytes | None:
    return await connection.scalar(select(boards.c.art).filter_by(hash=content_hash)) or None


async def named_in(connection: AsyncConnection, community: str) -> list[NamedBoard]:
    columns = board_names.c
    query = select(columns.name, columns.about, columns.added_by).filter_by(community=community)
    return [
        NamedBoard(name, msgspec.json.decode(about, type=AboutBoard), added_by)
        for name, about, added_by in sorted(await connection.execute(query))
    ]


async def give_name(connection: AsyncConnection, community: str, board: NamedBoard) -> None:
    values = {
        "community": community,
        "name": board.name,
        "hash": board.about.label.hash,
        "added_by": board.added_by,
        "about": msgspec.json.encode(board.about),
    }
    await connection.execute(_NAME, values)


async def take_name(connection: AsyncConnection, community: str, board: NamedBoard, now: float) -> None:
    await connection.execute(update(boards).filter_by(hash=board.about.label.hash).values(wanted_at=now))
    await connection.execute(delete(board_names).filter_by(community=community, name=board.name))


async def unneeded(connection: AsyncConnection, now: float) -> list[str]:
    """Those that have no name, no game and no competition."""
    return list(await connection.scalars(select(boards.c.hash).where(*_is_unneeded(now))))


async def drop_unneeded(connection: AsyncConnection, now: float) -> None:
    await connection.execute(delete(boards).where(*_is_unneeded(now)))


def _is_unneeded(now: float) -> list[ColumnElement[bool]]:
    return [
        boards.c.wanted_at < now - GRACE,
        ~exists().where(board_names.c.hash == boards.c.hash),
        ~exists().where(games.c.board == boards.c.hash),
        ~exists().where(competitions.c.board == boards.c.hash),
    ]


async def erase_adder(connection: AsyncConnection, person: int) -> None:
    await connection.execute(update(board_names).filter_by(added_by=person).values(added_by=None))
