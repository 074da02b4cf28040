"""Backing up, restoring, moving to PostgreSQL and upgrading."""

# ruff: noqa: ASYNC240 (nothing else is waiting on the loop)

import asyncio
import sqlite3
import stat
from contextlib import closing
from itertools import takewhile
from pathlib import Path

import pytest
from sqlalchemy import insert, select, text

from bot.store import backup, copying, facts, lock, revisions, schema
from bot.store.database import Database, make_private
from bot.store.faults import Unusable
from bot.store.upgrading import migrate
from tests.referee.scenes import LAUNCH, Scene, nuclear

TABLES = schema.metadata.sorted_tables


async def contents(url):
    """Every row, and every counter."""
    async with Database(url) as database, database.reading() as connection:
        rows = {t.name: (await connection.execute(select(t).order_by(*t.primary_key))).all() for t in TABLES}
        return rows, await copying.counters(connection, TABLES)


@pytest.mark.long
async def test_a_game_moves_by_backup_in_mid_reaction_and_goes_on(club, clubs, brink, postgres, folder):
    game = await nuclear(club)
    await game.order("Ann", LAUNCH)
    saved = Path((await brink("backup", DATABASE_URL=club.url)).strip())
    assert saved.absolute().parent == folder / "data/backups" and stat.S_IMODE(saved.stat().st_mode) == 0o600
    rows, counters = before = await contents(club.url)
    assert counters["outbox"] > 0 and not rows["outbox"], "only the counter remembers the notices sent"

    elsewhere = await postgres.create() if club.referee.database.file else "sqlite:///new/home.db"
    assert "Restored 1 game" in await brink("restore", saved, DATABASE_URL=elsewhere)
    assert await contents(elsewhere) == before

    moved = Scene(await clubs(elsewhere), game.id)
    last_sent = club.post.parcels[-1].id
    await moved.order("Bob", "intercept 1 Siam")
    await moved.order("Cy", "pass")
    assert await moved.land("Siam") == ("blue", 3) and await moved.waiting() == ["red"]
    assert club.post.parcels[-1].id > last_sent
    assert (await nuclear(moved.club, names=("Ann", "Bob", "Di"))).id == game.id + 1


@pytest.mark.long
async def test_restoring_overwrites_nothing_unless_told_and_keeps_what_it_replaces(club, brink):
    await nuclear(club)
    await brink("backup", "one.db", DATABASE_URL=club.url)
    await nuclear(club)
    assert "exists already" in await brink("backup", "one.db", status=2, DATABASE_URL=club.url)
    rows, counters = before = await contents(club.url)
    async with lock.serving(club.referee.database):
        assert "already running" in await brink(
            "restore", "one.db", "--replace", status=2, DATABASE_URL=club.url
        )
    await club.close()
    assert "--replace" in await brink("restore", "one.db", status=2, DATABASE_URL=club.url)
    assert await contents(club.url) == before

    await brink("restore", "one.db", "--replace", DATABASE_URL=club.url)
    (kept,) = Path("data/backups").iterdir()
    assert (await contents(kept))[0] == rows
    assert await contents(club.url) == ((await contents(Path("one.db")))[0], counters), "no id is used twice"


async def test_a_backup_is_of_one_moment_while_orders_go_on(database):
    async def write():
        for number in takewhile(lambda _: not Path("busy.db").exists(), range(10_000)):
            async with database.writing() as connection:
                await facts.put(connection, f"n{number}", "")
                await connection.execute(insert(schema.receipts).values(key=str(number), at=0))
            begun.set()

    begun, writer = asyncio.Event(), asyncio.create_task(write())
    await begun.wait()
    rows, _ = await contents(await backup.take(database, Path("busy.db")))
    await writer
    assert len(rows["facts"]) == len(rows["receipts"]) > 0


async def test_a_damaged_database_is_replaced_and_a_damaged_backup_is_not_restored(clubs, brink):
    club = await clubs("sqlite:///data/brink.db")
    await nuclear(club)
    await brink("backup", "good.db")
    await club.close()
    good, before = Path("good.db").read_bytes(), await contents(club.url)
    for bad in (
        good[: len(good) // 2],
        good[:8192] + b"\xff" * 40_000 + good[48_192:],
        b"a letter" * 99,
        b"",
    ):
        Path("bad.db").write_bytes(bad)
        assert "bad.db is " in await brink("restore", "bad.db", "--replace", status=2)
    assert "no file" in await brink("restore", "absent.db", status=2)
    assert "itself" in await brink("restore", "data/brink.db", "--replace", status=2)
    assert await contents(club.url) == before

    Path("data/brink.db").write_bytes(b"rubbish" * 999)
    assert "--replace" in await brink("restore", "good.db", status=2)
    await brink("restore", "good.db", "--replace")
    assert await contents(club.url) == before
    assert [kept.read_bytes() for kept in Path("data/backups").iterdir()] == [b"rubbish" * 999]


async def test_there_is_nothing_to_back_up_in_a_new_folder_and_nothing_is_made(brink, folder):
    assert "nothing to back up" in await brink("backup", status=2)
    assert not list(folder.iterdir())


@pytest.fixture
async def old(database_url):
    """A database as the first migration left it."""
    async with Database(database_url) as database:
        if database.file:
            make_private(database.file)
        async with database.writing() as connection:
            await revisions.advance(connection, "0001")
            await facts.put(connection, "kept", "yes")
        yield database


async def test_an_upgrade_waits_for_the_running_bot_and_is_backed_up_first(old, database_url, brink):
    async with lock.serving(old):
        with pytest.raises(Unusable, match=r"already running.*upgrade"):
            await migrate(old)
    await migrate(old)
    await migrate(old)
    (saved,) = old.backups.iterdir()
    with closing(sqlite3.connect(saved)) as copy:
        assert copy.execute("SELECT version_num, value FROM alembic_version, facts").fetchall() == [
            ("0001", "yes")
        ]
    assert await revisions.of(old) == revisions.known()[0]
    await brink("restore", saved, DATABASE_URL="sqlite:///again.db")
    assert (await contents(Path("again.db")))[0] == (await contents(database_url))[0]


async def test_no_upgrade_without_its_backup(old):
    old.backups.parent.mkdir(exist_ok=True)
    old.backups.write_text("in the way")
    with pytest.raises(Unusable, match="can't write in"):
        await migrate(old)
    assert await revisions.of(old) == "0001"


async def test_a_newer_versions_database_is_refused_untouched(database, database_url, brink):
    async with database.writing() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    await database.close()
    before = database.file and database.file.read_bytes(), await contents(database_url)
    for command in ("games", "backup"):
        assert "from a newer version" in await brink(command, status=2, DATABASE_URL=database_url)
    assert (database.file and database.file.read_bytes(), await contents(database_url)) == before
