"""`brink backup` and `brink restore`."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bot.cli.files import fail
from engine.core.words import counted

if TYPE_CHECKING:
    from bot.store.database import Database

T = TypeVar("T")


def backup(
    to: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A new file, or a folder. By default, data/backups."),
    ] = None,
) -> None:
    """Copy the database to one file, and print its name. Games may go on meanwhile."""
    from bot.store.backup import fresh_name, take

    def file_for(database: "Database") -> Path:
        is_folder = to is None or to.is_dir() or not to.suffix
        return to if to and not is_folder else fresh_name(to or database.backups)

    typer.echo(_with_database(lambda database: take(database, file_for(database))))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or an SQLite database of Brink's.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Although the database has games. They are backed up first.")
    ] = False,
) -> None:
    """Put a backup into the database that DATABASE_URL names. Stop Brink first."""
    from bot.store.restore import restore as put_back

    restored = _with_database(lambda database: put_back(database, file, replace=replace))
    typer.echo(f"Restored {counted(restored.games, 'game')} from {file}.")
    if restored.replaced:
        typer.echo(f"What the database held before is in {restored.replaced}.")


def _with_database(work: Callable[["Database"], Awaitable[T]]) -> T:
    import asyncio

    from bot.settings import BadSettings, Settings
    from bot.store.database import Database
    from bot.store.faults import Unusable

    async def opened() -> T:
        async with Database(Settings.load().database_url) as database:
            return await work(database)

    try:
        return asyncio.run(opened())
    except (BadSettings, Unusable) as fault:
        fail(str(fault))
