"""Looking after the database: opening it, backing it up and checking it."""

import gc
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from bot.model.records import LIVE
from bot.referee.clocks import outages
from bot.referee.images import maps
from bot.referee.referee import Referee
from bot.store import backup, games, lock, people, restore, revisions
from bot.store.database import Database
from bot.store.faults import Unusable, is_passing, symptom
from bot.store.upgrading import migrate
from bot.workers.pool import Workers
from engine import RULESETS
from engine.core.match import grammar_for
from engine.core.words import counted
from engine.language import read

__all__ = ["Unusable", "is_passing", "symptom"]
"""What a door needs of the store, to tell its faults from others."""

LEAST_ROOM = 100_000_000


class Health(NamedTuple):
    verdict: str
    channels: dict[str, set[str]]
    """For each community, the channels that are set up for games or have live ones."""


@asynccontextmanager
async def serving(url: str) -> AsyncIterator[Referee]:
    """A referee with worker processes. It raises `Unusable` if it may not share the database."""
    async with Database(url) as database:
        await migrate(database)
        async with lock.serving(database):
            referee = Referee(database, workers=Workers())
            try:
                await referee.open()
                yield referee
                await referee.beat(outage_after=outages.SILENCE)
            finally:
                referee.workers.stop()


def warm_up() -> None:
    """Build now what the first order of each game would, and keep it out of the garbage collector's way.

    A collection stops everything, for as long as it takes to go through what is still in use.
    """
    for rules in RULESETS.values():
        read(rules, grammar_for(rules), ["I will attack, then end my turn"])
        maps.subjects(rules)
    gc.freeze()
    gc.set_threshold(5_000, 3)


def referee_of(url: str) -> Referee:
    """For one person, who waits for each answer anyway. It is still to be opened."""
    return Referee(Database(url), linger=0)


def folder_of(referee: Referee) -> Path:
    """Where files that go with the games are kept."""
    file = referee.database.file
    return file.parent if file else Path()


async def back_up(url: str, to: Path | None) -> Path:
    """To a new file, or into a folder."""
    async with Database(url) as database:
        return await backup.take(database, _backup_file(to or database.backups))


def _backup_file(to: Path) -> Path:
    return backup.fresh_name(to) if to.is_dir() or not to.suffix else to


async def put_back(url: str, file: Path, *, replace: bool) -> restore.Restored:
    async with Database(url) as database:
        return await restore.restore(database, file, replace=replace)


async def check(url: str) -> Health:
    """It only reads, so it is safe beside a running bot."""
    async with Database(url) as database:
        revision = await revisions.of(database)
        if database.file:
            _check_disk(database.file)
        if revision is None:
            return Health(f"{database.name} is new. Its tables are made at start-up.", {})
        if database.file:
            await restore.check_integrity(database)
        if revision != revisions.known()[0]:
            return Health(f"{database.name} will be backed up and upgraded at start-up.", {})
        return await _census(database)


def _check_disk(file: Path) -> None:
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise Unusable(f"This user may not write to {path}.")
    if (free := shutil.disk_usage(folder).free) < LEAST_ROOM:
        raise Unusable(f"The disk of {file} has only {free // 1_000_000} MB free.")


async def _census(database: Database) -> Health:
    live = 0
    channels = {}
    async with database.reading() as connection:
        for community in await games.all_communities(connection):
            tables = (await games.of_community(connection, community, LIVE)).values()
            in_use = {channel for table in tables if (channel := table.door_notes.get("channel"))}
            channels[community] = in_use.union((await people.setup_of(connection, community)).channels)
            live += len(tables)
    return Health(f"{database.name} is up to date, with {counted(live, 'live game')}.", channels)
