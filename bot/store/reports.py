"""Each game's latest report. It has a row of its own, so that no order has to load or save its text."""

from collections.abc import Collection
from contextlib import suppress

import msgspec
from sqlalchemy import bindparam, delete, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.notices import PostedReport
from bot.store.schema import reports
from bot.store.transactions import Transaction

_LATEST = select(reports.c.latest).where(reports.c.game_id == bindparam("game"))
_KEEP = text(
    "INSERT INTO reports (game_id, latest) VALUES (:game, :latest) "
    "ON CONFLICT (game_id) DO UPDATE SET latest = excluded.latest"
)


async def latest(connection: AsyncConnection, game: int) -> PostedReport | None:
    if stored := await connection.scalar(_LATEST, {"game": game}):
        with suppress(msgspec.DecodeError):  # The next report then begins another message.
            return msgspec.json.decode(stored, type=PostedReport)
    return None


def keep(transaction: Transaction, game: int, report: PostedReport) -> None:
    transaction.queue(_KEEP, game=game, latest=msgspec.json.encode(report))


async def erase(connection: AsyncConnection, games: Collection[int]) -> None:
    await connection.execute(delete(reports).where(reports.c.game_id.in_(games)))
