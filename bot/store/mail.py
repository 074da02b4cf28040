"""What play by mail remembers: reply tokens, addresses that have said stop, and counts for the caps."""

import secrets

import msgspec
from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.letters import MAIL, Contest, Conversation, Grant, Overview, Place, Spent, Token
from bot.model.records import DAY, Stage
from bot.store import history
from bot.store.database import insert_new
from bot.store.schema import accounts, games, log, mail_counts, mail_stops, mail_tokens, members
from engine.core.events import Seat

_decode = msgspec.json.Decoder(Grant).decode


async def issue(connection: AsyncConnection, address: str, game: int | None, grant: Grant, now: float) -> str:
    """A token's secret. The same place has the same one, so that a mail sent again is the same mail."""
    row = {"address": address, "game_id": game, "allows": msgspec.json.encode(grant)}
    same = select(mail_tokens.c.secret).filter_by(**row)
    if isinstance(grant, Place | Conversation | Overview | Contest | Spent) and (
        known := await connection.scalar(same)
    ):
        return str(known)
    secret = secrets.token_hex(12)
    await connection.execute(insert(mail_tokens).values(secret=secret, made=now, **row))
    return secret


async def token(connection: AsyncConnection, secret: str) -> Token | None:
    row = (await connection.execute(select(mail_tokens).filter_by(secret=secret))).first()
    return Token(row.secret, row.address, row.game_id, row.made, _decode(row.allows)) if row else None


async def regrant(connection: AsyncConnection, secret: str, game: int | None, grant: Grant) -> None:
    changed = update(mail_tokens).filter_by(secret=secret)
    await connection.execute(changed.values(game_id=game, allows=msgspec.json.encode(grant)))


async def revoke_all(connection: AsyncConnection, address: str) -> None:
    await connection.execute(
        update(mail_tokens).filter_by(address=address).values(allows=msgspec.json.encode(Spent()))
    )


async def changed_hands(connection: AsyncConnection, game: int, seat: Seat, after: int, until: int) -> bool:
    query = select(log.c.number).filter_by(game_id=game, seat=seat, how="referee", text="substitution")
    if await connection.scalar(query.where(log.c.number > after).limit(1)):
        return True
    packed = await history.packed_entries(connection, game, after, until)
    return any((entry.seat, entry.how, entry.text) == (seat, "referee", "substitution") for entry in packed)


async def is_stopped(connection: AsyncConnection, address: str) -> bool:
    return await connection.scalar(select(mail_stops).filter_by(address=address)) is not None


async def set_stopped(connection: AsyncConnection, address: str, *, stopped: bool) -> None:
    if stopped:
        await connection.execute(insert_new(connection, mail_stops).values(address=address))
    else:
        await connection.execute(delete(mail_stops).filter_by(address=address))


async def count(connection: AsyncConnection, what: str, since: float) -> int:
    query = select(func.count()).where(mail_counts.c.what == what, mail_counts.c.at > since)
    return await connection.scalar(query) or 0


async def add_count(connection: AsyncConnection, what: str, now: float) -> None:
    """No cap looks back further than a day."""
    await connection.execute(delete(mail_counts).where(mail_counts.c.at < now - DAY))
    await connection.execute(insert(mail_counts).values(what=what, at=now))


async def games_by_mail(connection: AsyncConnection) -> list[int]:
    """The games under way in which someone has a mail address."""
    query = select(games.c.id).join(members).join(accounts, accounts.c.person_id == members.c.person_id)
    query = query.where(accounts.c.door == MAIL, games.c.stage == Stage.PLAYING.value)
    return list(await connection.scalars(query.distinct()))


async def erase(connection: AsyncConnection, address: str) -> None:
    await connection.execute(delete(mail_tokens).filter_by(address=address))
    await connection.execute(
        delete(mail_counts).where(mail_counts.c.what.endswith(f" {address}", autoescape=True))
    )
    await set_stopped(connection, address, stopped=False)
