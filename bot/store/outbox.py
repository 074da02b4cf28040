"""Notices waiting to be delivered.

Rows in one lane go out in order. A row is `ripe` once it may be sent, and `due` when a scheduler should next
look at it. Claiming the head of a lane moves the lane's due time past a lease, so a process that dies holds
nothing for long.
"""

import logging
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Row, bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.notices import Card, CompetitionCard, Digest, Envelope, Outgoing, Report, spanning
from bot.store.database import Database
from bot.store.schema import outbox
from bot.store.transactions import Transaction, Want

log = logging.getLogger(__name__)

LEASE = 30
"""Short, so that a dead process's notice is sent again while Discord would still see it as a repeat."""


_MOST_MERGED = 100
_decode = msgspec.json.Decoder(Envelope).decode
_IN_LANES = (
    select(outbox).where(outbox.c.lane.in_(bindparam("lanes"))).order_by(outbox.c.id).with_for_update()
)
_NEXT_DUE = (
    select(outbox.c.lane, outbox.c.due_at)
    .where(outbox.c.door.in_(bindparam("doors")))
    .order_by(outbox.c.due_at)
    .limit(bindparam("most"))
)
_ADD = insert(outbox).inline()
_CLAIM = update(outbox).where(outbox.c.id == bindparam("row"))
_POSTPONE = update(outbox).where(outbox.c.lane == bindparam("name"))
# A row that came after the lane was read has its own time.
_POSTPONE_SEEN = _POSTPONE.where(outbox.c.id <= bindparam("last"))
_DELETE = delete(outbox).where(outbox.c.id == bindparam("row"))


class Claimed(NamedTuple):
    id: int
    game: int | None
    lane: str
    envelope: Envelope
    ripe_at: float
    attempts: int


def add(transaction: Transaction, game: int | None, outgoing: Sequence[Outgoing]) -> None:
    for envelope, ripe_at, lane in outgoing:
        transaction.queue(
            _ADD,
            game_id=game,
            door=envelope.to.door,
            lane=lane,
            envelope=msgspec.json.encode(envelope),
            ripe_at=ripe_at,
            due_at=ripe_at,
            attempts=0,
        )


async def next_due(connection: AsyncConnection, doors: Collection[str], most: int) -> dict[str, float]:
    """The lanes of the rows that are due soonest, and when."""
    lanes: dict[str, float] = {}
    for lane, due_at in await connection.execute(_NEXT_DUE, {"doors": list(doors), "most": most}):
        lanes.setdefault(lane, due_at)
    return lanes


async def _rows_in(connection: AsyncConnection, lanes: list[str]) -> dict[str, list[Row[Any]]]:
    found: dict[str, list[Row[Any]]] = {}
    for row in await connection.execute(_IN_LANES, {"lanes": lanes}):
        found.setdefault(row.lane, []).append(row)
    return found


async def claim(database: Database, lane: str, now: float) -> Claimed | None:
    """Lease the lane's first row, if nobody has it and any row is ripe."""
    async with database.transaction(Want(_rows_in, lane)) as transaction:
        rows = transaction.found[0] or []
        while rows and _opened(rows[0].envelope) is None:
            log.error("Game %s: notice %s can't be read, and is dropped", rows[0].game_id, rows[0].id)
            done(transaction, rows.pop(0).id)
        return _lease(transaction, rows, now) if rows else None


def _lease(transaction: Transaction, rows: list[Row[Any]], now: float) -> Claimed | None:
    head, *others = rows
    is_taken = head.attempts and head.due_at > now
    free_at = head.due_at if is_taken else min(row.ripe_at for row in rows)
    if free_at > now:
        transaction.queue(_POSTPONE_SEEN, name=head.lane, last=rows[-1].id, due_at=free_at)
        return None
    envelope = _decode(head.envelope)
    # What was tried before must be sent again unchanged, or the far end's check for repeats would drop news.
    for row in () if head.attempts else others[:_MOST_MERGED]:
        if (later := _opened(row.envelope)) is None or not _absorb(envelope, later):
            break
        done(transaction, row.id)
    attempts = head.attempts + 1
    stored = msgspec.json.encode(envelope)
    transaction.queue(_POSTPONE_SEEN, name=head.lane, last=rows[-1].id, due_at=now + LEASE)
    transaction.queue(_CLAIM, row=head.id, envelope=stored, attempts=attempts, ripe_at=min(head.ripe_at, now))
    return Claimed(head.id, head.game_id, head.lane, envelope, head.ripe_at, attempts)


def _opened(stored: bytes) -> Envelope | None:
    try:
        return _decode(stored)
    except msgspec.DecodeError:
        return None


def _absorb(envelope: Envelope, later: Envelope) -> bool:
    match envelope.notice, later.notice:
        case Report(snapshot=None) as report, Report(follows_rewind=False) as more:
            report.lines += more.lines
            report.snapshot = more.snapshot
            report.dice = spanning(report.dice, more.dice)
            report.ends_turn = more.ends_turn
            return True
        case (Card(), Card()) | (CompetitionCard(), CompetitionCard()) | (Digest(), Digest()):
            return True
    return False


def done(transaction: Transaction, row: int) -> None:
    transaction.queue(_DELETE, row=row)


def postpone(transaction: Transaction, lane: str, until: float) -> None:
    transaction.queue(_POSTPONE, name=lane, due_at=until)


async def release_all(connection: AsyncConnection) -> None:
    """End every lease and back-off, when no other process can be running."""
    await connection.execute(
        update(outbox).where(outbox.c.due_at > outbox.c.ripe_at).values(due_at=outbox.c.ripe_at)
    )
