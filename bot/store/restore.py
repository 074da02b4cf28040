"""Putting a backup, or any SQLite database of Brink's, in a database's place."""

# ruff: noqa: ASYNC240 (nothing else is waiting on the loop)

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Table, func, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import backup, copying, lock, revisions, schema
from bot.store.database import Database
from bot.store.faults import Unusable

_TABLES = schema.metadata.sorted_tables
_STOP = "Stop it before restoring."
_ASIDE = "before-restore"


class Restored(NamedTuple):
    games: int
    replaced: Path | None
    """Where what the database held has been kept."""


async def restore(database: Database, source: Path, *, replace: bool = False) -> Restored:
    """All or nothing. The source is only read, and is brought up to this version on the way."""
    if not source.is_file():
        raise Unusable(f"There is no file {source}.")
    if database.file and database.file.exists() and database.file.samefile(source):
        raise Unusable(
            f"{source} is the database itself. Name a backup, or set DATABASE_URL to its new home."
        )
    with backup.temporary_beside(
        database.file.resolve() if database.file else database.backups / "brink.db"
    ) as temporary:
        games = await _prepare(source, temporary)
        if database.file:
            return Restored(games, await _into_file(database, database.file.resolve(), temporary, replace))
        return Restored(games, await _into_postgresql(database, temporary, replace))


async def check_integrity(database: Database) -> None:
    """Read all of an SQLite file."""
    async with database.reading() as connection:
        if await connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
            raise Unusable(f"The database {database.name} is damaged. Restore a backup from before that.")


async def _prepare(source: Path, temporary: Path) -> int:
    async with Database(source) as original:
        if await revisions.of(original) is None:
            raise Unusable(f"{source} is empty, so it isn't a backup.")
        await check_integrity(original)
        async with original.reading() as connection:
            await connection.execute(text("VACUUM INTO :file"), {"file": str(temporary)})
    async with Database(temporary) as copy, copy.writing() as connection:
        await revisions.advance(connection)
        return await connection.scalar(select(func.count()).select_from(schema.games)) or 0


async def _into_file(database: Database, file: Path, temporary: Path, replace: bool) -> Path | None:
    """The old file is moved, not copied, because it may be damaged or from a newer version."""
    with lock.file_lock(file, _STOP):
        occupied = True
        floors = {}
        with suppress(Unusable), database.explaining():
            if await revisions.of(database) is None:
                occupied = False
            else:
                async with database.reading() as connection:
                    floors = await copying.counters(connection, await _present(connection))
                    occupied = await _is_occupied(connection)
        await database.close()
        _require_leave(database, occupied=occupied, replace=replace)
        async with Database(temporary) as copy, copy.writing() as connection:
            await copying.raise_counters(connection, _TABLES, floors)
        aside = backup.fresh_name(database.backups, _ASIDE) if occupied else None
        _clear_away(file, aside)
        backup.put_in_place(temporary, file)
    return aside


async def _present(connection: AsyncConnection) -> list[Table]:
    """The database may be from an earlier version, which had fewer tables."""
    names = await connection.run_sync(lambda sync: inspect(sync).get_table_names())
    return [table for table in _TABLES if table.name in names]


def _clear_away(file: Path, aside: Path | None) -> None:
    """Its write-ahead log goes with it, or SQLite would apply that to the restored file."""
    for suffix in ("", "-wal", "-shm"):
        part = Path(f"{file}{suffix}")
        if aside and part.exists():
            aside.parent.mkdir(parents=True, exist_ok=True)
            part.replace(f"{aside}{suffix}")
        part.unlink(missing_ok=True)


async def _into_postgresql(database: Database, temporary: Path, replace: bool) -> Path | None:
    async with lock.reshaping(database) as target:
        await lock.require_idle(database, target, _STOP)
        try:
            occupied = bool(await revisions.read(database, target)) and await _is_occupied(target)
        except revisions.Newer:
            raise Unusable(
                f"The database {database.name} is from a newer version of Brink. Restore into an empty one."
            ) from None
        _require_leave(database, occupied=occupied, replace=replace)
        aside = await backup.take(database, backup.fresh_name(database.backups, _ASIDE)) if occupied else None
        await revisions.advance(target)
        copy = Database(temporary)
        try:
            async with copy.reading() as source:
                await copying.copy(source, target, _TABLES)
        finally:
            await copy.close()
    return aside


async def _is_occupied(connection: AsyncConnection) -> bool:
    """Merely starting Brink leaves nothing worth keeping."""
    for table in (schema.games, schema.people, schema.communities):
        if await connection.scalar(select(func.count()).select_from(table)):
            return True
    return False


def _require_leave(database: Database, *, occupied: bool, replace: bool) -> None:
    if occupied and not replace:
        raise Unusable(
            f"The database {database.name} isn't empty, so nothing was changed. "
            "Add --replace to put the backup in its place; "
            f"what it holds now is then kept in {database.backups}."
        )
