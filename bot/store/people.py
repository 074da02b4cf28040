"""People, their accounts at each front door, and communities' set-ups."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.records import Address, Person, Profile, Setup
from bot.store.database import insert_new
from bot.store.schema import accounts, communities, people

_AT_ONCE = 500
_decode = msgspec.json.Decoder(Profile).decode
_BY_ACCOUNT = (
    select(people)
    .join(accounts)
    .where(accounts.c.door == bindparam("door"), accounts.c.address == bindparam("place"))
)


def decode_person(person: int, profile: bytes) -> Person:
    return Person(person, _decode(profile))


async def find(connection: AsyncConnection, account: Address) -> Person | None:
    found = await connection.execute(_BY_ACCOUNT, {"door": account.door, "place": account.place})
    return next((decode_person(*row) for row in found), None)


async def get(connection: AsyncConnection, person: int, *, lock: bool = False) -> Person:
    query = select(people).where(people.c.id == person)
    found = await connection.execute(query.with_for_update(key_share=True) if lock else query)
    return decode_person(*found.one())


async def get_many(connection: AsyncConnection, ids: Sequence[int]) -> list[Person]:
    found: list[Person] = []
    for start in range(0, len(ids), _AT_ONCE):
        query = select(people).where(people.c.id.in_(ids[start : start + _AT_ONCE]))
        found += (decode_person(*row) for row in await connection.execute(query))
    return found


async def add(connection: AsyncConnection, profile: Profile) -> Person:
    added = await connection.execute(
        insert(people).values(profile=msgspec.json.encode(profile)).returning(people.c.id)
    )
    person = Person(added.scalar_one(), profile)
    await save(connection, person)
    return person


async def save(connection: AsyncConnection, person: Person) -> None:
    """Raises `IntegrityError` if one of the accounts is someone else's."""
    await connection.execute(
        update(people).where(people.c.id == person.id).values(profile=msgspec.json.encode(person.profile))
    )
    await connection.execute(delete(accounts).where(accounts.c.person_id == person.id))
    for door, address in person.profile.accounts.items():
        await connection.execute(insert(accounts).values(door=door, address=address, person_id=person.id))


async def setup_of(connection: AsyncConnection, community: str, *, lock: bool = False) -> Setup:
    query = select(communities.c.setup).where(communities.c.id == community)
    if lock:  # Only a row that exists can be locked.
        await connection.execute(insert_new(connection, communities).values(id=community, setup=b"{}"))
    stored = await connection.scalar(query.with_for_update() if lock else query)
    return msgspec.json.decode(stored, type=Setup) if stored else Setup()


async def save_setup(connection: AsyncConnection, community: str, setup: Setup) -> None:
    stored = msgspec.json.encode(setup)
    await connection.execute(insert_new(connection, communities).values(id=community, setup=stored))
    await connection.execute(update(communities).where(communities.c.id == community).values(setup=stored))
