"""Competitions, and whom each one names."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec
from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.competitions import UNFINISHED, Competition, Phase
from bot.model.records import Person
from bot.store.people import decode_person
from bot.store.schema import competitions, competitors, people
from bot.store.transactions import Transaction, Want

LEASE = 30

_decode = msgspec.json.Decoder(Competition).decode
_RECORDS = select(competitions.c.id, competitions.c.record)
_SAVE = update(competitions).where(competitions.c.id == bindparam("competition"))
_WAKE = update(competitions).where(competitions.c.id == bindparam("woken"))
_ADD_PERSON = insert(competitors)
_DROP_PERSON = delete(competitors).where(
    competitors.c.competition_id == bindparam("competition"), competitors.c.person_id == bindparam("person")
)
_NEXT_DUE = (
    select(competitions.c.id, competitions.c.wake_at)
    .where(competitions.c.wake_at.is_not(None))
    .order_by(competitions.c.wake_at)
    .limit(bindparam("most"))
)


class Row(NamedTuple):
    id: int
    record: bytes
    people: dict[int, Person]

    def decode(self) -> Competition:
        """Raises `msgspec.DecodeError` if it is damaged."""
        return _decode(self.record)


def _columns_of(competition: Competition) -> dict[str, object]:
    board = competition.pattern.board
    return {
        "community": competition.community,
        "phase": competition.phase.value,
        "board": board.hash if board and competition.phase in UNFINISHED else None,
        "record": msgspec.json.encode(competition),
    }


async def add(connection: AsyncConnection, competition: Competition) -> int:
    added = insert(competitions).values(_columns_of(competition)).returning(competitions.c.id)
    return int(await connection.scalar(added) or 0)


async def get_many(connection: AsyncConnection, ids: list[int]) -> dict[int, Row]:
    records = await connection.execute(_RECORDS.where(competitions.c.id.in_(ids)))
    found = {number: Row(number, record, {}) for number, record in records}
    named = select(competitors.c.competition_id, people).join(people)
    for number, person, profile in await connection.execute(
        named.where(competitors.c.competition_id.in_(found))
    ):
        found[number].people[person] = decode_person(person, profile)
    return found


async def _lock(connection: AsyncConnection, ids: list[int]) -> dict[int, Row]:
    if connection.dialect.name != "sqlite":
        rows = select(competitions.c.id).where(competitions.c.id.in_(ids))
        await connection.execute(rows.with_for_update(key_share=True))
    return await get_many(connection, ids)


def locked(competition: int) -> Want:
    """A game's end wakes its competition, so whoever holds this lock must wait for no game's."""
    return Want(_lock, competition)


def save(transaction: Transaction, number: int, competition: Competition, wake_at: float | None) -> None:
    transaction.queue(_SAVE, competition=number, wake_at=wake_at, **_columns_of(competition))


def change_people(transaction: Transaction, number: int, before: set[int], after: set[int]) -> None:
    for person in before - after:
        transaction.queue(_DROP_PERSON, competition=number, person=person)
    for person in after - before:
        transaction.queue(_ADD_PERSON, competition_id=number, person_id=person)


def wake(transaction: Transaction, number: int, at: float) -> None:
    transaction.queue(_WAKE, woken=number, wake_at=at)


async def wake_all(connection: AsyncConnection, now: float) -> None:
    """End every lease, when no other process can be running."""
    await connection.execute(update(competitions).where(competitions.c.wake_at > now).values(wake_at=now))


async def claim(connection: AsyncConnection, number: int, now: float) -> bool:
    """Lease it, if it is due. A process that dies holds it no longer than that."""
    due = update(competitions).where(competitions.c.id == number, competitions.c.wake_at <= now)
    return bool((await connection.execute(due.values(wake_at=now + LEASE))).rowcount)


async def next_due(connection: AsyncConnection, most: int) -> dict[int, float]:
    return dict((await connection.execute(_NEXT_DUE, {"most": most})).all())


async def of_community(connection: AsyncConnection, community: str, phases: Collection[Phase]) -> list[int]:
    query = select(competitions.c.id).filter_by(community=community).order_by(competitions.c.id)
    return list(
        await connection.scalars(query.where(competitions.c.phase.in_(each.value for each in phases)))
    )


async def of_person(connection: AsyncConnection, person: int, phases: Collection[Phase]) -> list[int]:
    query = (
        select(competitions.c.id).join(competitors).filter_by(person_id=person).order_by(competitions.c.id)
    )
    return list(
        await connection.scalars(query.where(competitions.c.phase.in_(each.value for each in phases)))
    )
