"""Which migration a database has reached."""

from functools import cache

from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, alembic_config
from bot.store.faults import Unusable


class Newer(Unusable):
    """The database has had a migration that this version lacks."""


@cache
def known() -> list[str]:
    """This version's revisions, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


async def read(database: Database, connection: AsyncConnection) -> str | None:
    """None if the database is blank. One that this version can't use is refused."""
    tables = await connection.run_sync(lambda sync: inspect(sync).get_table_names())
    if not tables:
        return None
    if not {"alembic_version", "games"} <= set(tables):
        raise Unusable(f"The database {database.name} isn't Brink's, so I have left it alone.")
    revision = str(await connection.scalar(text("SELECT version_num FROM alembic_version")))
    if revision not in known():
        raise Newer(
            f"The database {database.name} is from a newer version of Brink, so I have left it alone. "
            "Upgrade Brink, or restore a backup from before that version."
        )
    return revision


async def of(database: Database) -> str | None:
    """As `read`, and a file that is absent stays so."""
    if database.file and not database.file.exists():
        return None
    async with database.reading() as connection:
        return await read(database, connection)


async def advance(connection: AsyncConnection, to: str = "head") -> None:
    await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), to))
