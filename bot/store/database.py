"""Opening the database, and its two kinds of connection."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Insert, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}


class Database:
    def __init__(self, url: str) -> None:
        given = make_url(url)
        self.url = given.set(drivername=_DRIVERS.get(given.drivername, given.drivername))
        self.file = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        if self.file is None:
            self._writer = self._reader = create_async_engine(
                self.url, pool_pre_ping=True, hide_parameters=True
            )
        else:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self._writer = _sqlite_engine(self.url, connections=1, begin="BEGIN IMMEDIATE")
            self._reader = _sqlite_engine(self.url, connections=3, begin=None)

    async def migrate(self) -> None:
        async with self.writing() as connection:
            await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "head"))

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One transaction. Nothing is drawn or sent inside it, and it opens no other."""
        async with self._writer.begin() as connection:
            yield connection

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        async with self._reader.connect() as connection:
            yield connection

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    config.attributes["connection"] = connection
    return config


def insert_new(connection: AsyncConnection, table: Table) -> Insert:
    """An insert that does nothing if the key is taken."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    statement: Insert = dialect.insert(table).on_conflict_do_nothing()
    return statement


def _sqlite_engine(url: URL, connections: int, begin: str | None) -> AsyncEngine:
    """SQLite loses concurrent updates unless a transaction takes the write lock as it begins.

    One writing connection makes writers queue fairly in the pool instead of polling for that lock.
    """
    engine = create_async_engine(
        url, pool_size=connections, max_overflow=0, pool_timeout=120, hide_parameters=True
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if begin:
        event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine
