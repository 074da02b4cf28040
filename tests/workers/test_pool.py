"""Worker processes: they take turns among people, and one that dies loses nothing."""

import asyncio
import os
from functools import partial
from pathlib import Path

import pytest

from bot.workers.pool import Pool, Workers
from engine import Refusal


@pytest.fixture(autouse=True)
def stopped():
    yield
    Workers.stop()


def die_once(mark):
    if not Path(mark).exists():
        Path(mark).touch()
        os.kill(os.getpid(), 9)
    return "drawn"


def refuse():
    raise Refusal("No such force.", rule="W3", instead="odds 2 vs 1")


async def test_one_persons_pile_of_jobs_does_not_come_before_anothers_first():
    pool = Pool(1)
    finished = []

    async def ask(person):
        assert await pool.run(person, os.getpid) != os.getpid()
        finished.append(person)

    await asyncio.gather(*map(ask, ["ann", "ann", "ann", "bob", "cy"]))
    assert finished == ["ann", "bob", "cy", "ann", "ann"]


async def test_a_person_with_too_many_jobs_waiting_is_refused_at_once_and_nobody_else_is():
    pool = Pool(1, most_each=2)
    asked = (pool.run(person, int) for person in ["ann", "ann", "ann", "bob"])
    first, second, third, other = await asyncio.gather(*asked, return_exceptions=True)
    assert (first, second, other) == (0, 0, 0)
    assert "still working" in third.reason


async def test_a_job_whose_process_dies_is_run_again(tmp_path):
    assert await Pool(1).run("ann", partial(die_once, str(tmp_path / "died"))) == "drawn"


@pytest.mark.long
async def test_a_refusal_comes_back_whole_and_a_cancelled_job_frees_its_place():
    pool = Pool(1)
    running, waiting = (asyncio.create_task(pool.run(person, int)) for person in ["ann", "bob"])
    await asyncio.sleep(0)
    waiting.cancel()
    with pytest.raises(Refusal) as refused:
        await pool.run("bob", refuse)
    assert (refused.value.rule, refused.value.instead) == ("W3", "odds 2 vs 1")
    assert await running == 0
