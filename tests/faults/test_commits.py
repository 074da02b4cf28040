"""Transactions that share one commit on SQLite still succeed and fail as themselves."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, select

from bot.store import facts, schema
from bot.store.faults import symptom


@pytest.fixture
def database(club):
    return club.referee.database


async def put(database, name, value="kept", then=None):
    async with database.writing() as connection:
        await facts.put(connection, name, value)
        if then:
            await then()
    # Another connection sees only what is committed.
    assert name in await kept(database)


async def kept(database):
    async with database.reading() as connection:
        return set(
            await connection.scalars(select(schema.facts.c.name).where(schema.facts.c.value == "kept"))
        )


async def test_writers_that_queue_share_a_commit_and_one_that_fails_is_undone_alone(database):
    async def refuse():
        raise ValueError

    commits = []
    event.listen(database._writer.sync_engine, "commit", commits.append)
    results = await asyncio.gather(
        put(database, "a"), put(database, "b", then=refuse), put(database, "c"), return_exceptions=True
    )
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    assert await kept(database) == {"a", "c"} and len(commits) == 1


async def test_a_cancelled_writer_is_undone_and_holds_up_nobody(database):
    inside = asyncio.Event()

    async def hang():
        inside.set()
        await asyncio.Future()

    first, hanging, queued, last = (
        asyncio.create_task(put(database, name, then=hang if name == "b" else None)) for name in "abcd"
    )
    await inside.wait()
    queued.cancel()
    hanging.cancel()
    await asyncio.gather(first, last)
    assert await kept(database) == {"a", "d"}


async def test_when_the_database_fills_each_writer_is_told_the_truth(database):
    async with database.writing() as connection:
        await connection.exec_driver_sql("PRAGMA max_page_count=1")
    writers = {"a": "kept", "b": "x" * 1_000_000, "c": "kept"}
    results = await asyncio.gather(
        *(put(database, *each) for each in writers.items()), return_exceptions=True
    )
    faults = {name: result for name, result in zip(writers, results, strict=True) if result}
    assert "b" in faults and all("disk is full" in symptom(fault) for fault in faults.values())
    assert await kept(database) == writers.keys() - faults.keys() and "c" not in faults


async def test_waiting_for_another_programs_lock_does_not_stop_the_loop(database):
    with closing(sqlite3.connect(database.file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(put(database, "a"))
        await asyncio.sleep(0.05)
        assert not waiting.done() and await kept(database) == set()
        other.execute("ROLLBACK")
    await waiting
