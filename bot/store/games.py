"""Games, and who takes part in each."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import Select, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.records import LIVE, Address, GameRow, Stage, Table
from bot.store.people import decode_person
from bot.store.schema import communities, games, members, people
from bot.store.transactions import Transaction, Want

Rows = list[Sequence[Any]]
"""One game's, with a row for each of its people."""

_decode = msgspec.json.Decoder(Table).decode
_WITH_PEOPLE = select(games.c.id, games.c.record, games.c.state, people).select_from(
    games.outerjoin(members).outerjoin(people)
)
_IN_IDS = games.c.id.in_(bindparam("ids"))
_BY_IDS = _WITH_PEOPLE.where(_IN_IDS)
_BY_ID = _WITH_PEOPLE.where(games.c.id == bindparam("game"))
_BY_HOME = _WITH_PEOPLE.where(games.c.home == bindparam("home"))
_LOCK = select(games.c.id).where(_IN_IDS).with_for_update(key_share=True)
_SAVE = update(games).where(games.c.id == bindparam("game"))
_CLEAR_MEMBERS = delete(members).where(members.c.game_id == bindparam("game"))
_ADD_MEMBER = insert(members)
_NEXT_DUE = (
    select(games.c.id, games.c.wake_at)
    .where(games.c.wake_at.is_not(None))
    .order_by(games.c.wake_at)
    .limit(bindparam("most"))
)


def decode(rows: Rows) -> GameRow:
    """Raises `msgspec.DecodeError` if the table is damaged."""
    game, record, state, *_ = rows[0]
    known = {person: decode_person(person, profile) for *_, person, profile in rows if person}
    return GameRow(game, _decode(record), state, known)


def columns_of(table: Table) -> dict[str, Any]:
    never_began = table.stage is Stage.OVER and not table.logged
    return {
        "community": table.community,
        "home": str(table.home) if table.home else None,
        "stage": (Stage.PUT_AWAY if table.shelved else table.stage).value,
        "board": table.board.hash if table.board and not never_began else None,
        "record": msgspec.json.encode(table),
    }


async def add(connection: AsyncConnection, table: Table) -> int:
    return int(await connection.scalar(insert(games).values(columns_of(table)).returning(games.c.id)) or 0)


async def get(connection: AsyncConnection, game: int | Address) -> Rows:
    """A game by its id, or by its home."""
    if isinstance(game, Address):
        return list(await connection.execute(_BY_HOME, {"home": str(game)}))
    return list(await connection.execute(_BY_ID, {"game": game}))


async def get_many(connection: AsyncConnection, ids: list[int]) -> dict[int, Rows]:
    found: dict[int, Rows] = {}
    for row in await connection.execute(_BY_IDS, {"ids": ids}):
        found.setdefault(row[0], []).append(row)
    return found


async def stamps(connection: AsyncConnection, ids: list[int]) -> dict[int, int]:
    """For each game, a number that changes when it does. It means nothing to another process."""
    rows = await connection.execute(select(games.c.id, games.c.record).where(_IN_IDS), {"ids": ids})
    return {game: hash(record) for game, record in rows}


async def finished(connection: AsyncConnection, community: str, ruleset: str) -> list[GameRow]:
    """A community's finished games of one kind. A damaged one is left out."""
    tables = await of_community(connection, community, [Stage.OVER])
    ids = [number for number, table in tables.items() if table.game == ruleset]
    return [decode(rows) for rows in (await get_many(connection, ids)).values()]


async def over_in(connection: AsyncConnection, community: str) -> list[int]:
    query = select(games.c.id).filter_by(community=community, stage=Stage.OVER.value)
    return list(await connection.scalars(query.order_by(games.c.id)))


async def over_among(connection: AsyncConnection, ids: list[int], most: int) -> dict[int, Table]:
    query = select(games.c.id, games.c.record).where(games.c.id.in_(ids)).order_by(games.c.id).limit(most)
    return _tables(await connection.execute(_in_stages(query, [Stage.OVER])))


async def lock(connection: AsyncConnection, ids: list[int]) -> dict[int, Rows]:
    # A join that had waited for the lock would miss whoever was seated meanwhile.
    if connection.dialect.name != "sqlite":
        await connection.execute(_LOCK, {"ids": ids})
    return await get_many(connection, ids)


def locked(game: int) -> Want:
    return Want(lock, game)


def save(
    transaction: Transaction, game: int, table: Table, state: bytes | None, wake_at: float | None
) -> None:
    transaction.queue(_SAVE, game=game, state=state, wake_at=wake_at, **columns_of(table))


def set_members(transaction: Transaction, game: int, ids: Collection[int]) -> None:
    transaction.queue(_CLEAR_MEMBERS, game=game)
    for person in ids:
        transaction.queue(_ADD_MEMBER, game_id=game, person_id=person)


async def set_wake(connection: AsyncConnection, game: int, wake_at: float) -> None:
    await connection.execute(_SAVE, {"game": game, "wake_at": wake_at})


async def wake_all(connection: AsyncConnection, now: float) -> None:
    """Make every game that has anything timed due now."""
    await connection.execute(update(games).where(games.c.wake_at > now).values(wake_at=now))


async def next_due(connection: AsyncConnection, most: int) -> dict[int, float]:
    """The games that need waking soonest, and when."""
    return dict((await connection.execute(_NEXT_DUE, {"most": most})).all())


async def count_live(connection: AsyncConnection, community: str) -> int:
    query = select(func.count()).where(games.c.community == community)
    return await connection.scalar(_in_stages(query, LIVE)) or 0


async def all_communities(connection: AsyncConnection) -> list[str]:
    return list(await connection.scalars(select(games.c.community).union(select(communities.c.id))))


async def of_community(
    connection: AsyncConnection, community: str, stages: Collection[Stage]
) -> dict[int, Table]:
    query = select(games.c.id, games.c.record).where(games.c.community == community)
    return _tables(await connection.execute(_in_stages(query, stages).order_by(games.c.id)))


async def of_person(connection: AsyncConnection, person: int, stages: Collection[Stage]) -> list[int]:
    """The games that name them at all: as host, player, watcher, an act's author or a seat's offeree."""
    query = select(games.c.id).join(members).where(members.c.person_id == person)
    return list(await connection.scalars(_in_stages(query, stages).order_by(games.c.id)))


def _in_stages(query: Select[Any], stages: Collection[Stage]) -> Select[Any]:
    return query.where(games.c.stage.in_([stage.value for stage in stages]))


def _tables(rows: Iterable[Sequence[Any]]) -> dict[int, Table]:
    found = {}
    for game, record in rows:
        # One damaged game must not hide the rest. Opening it reports the fault.
        with suppress(msgspec.DecodeError):
            found[game] = _decode(record)
    return found
