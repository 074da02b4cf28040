"""Each step happens once, whatever is cut short and however many processes there are, on both databases."""

import asyncio
from collections import Counter

import pytest

from bot.model.competitions import Phase, Progress
from bot.model.notices import Bulletin, Result
from bot.model.records import DAY, MINUTE, Stage
from bot.referee import upkeep
from bot.referee.competitions import advancing, entering, instructing, loaded, organising, starting
from bot.referee.game import board_labels
from bot.referee.referee import Referee
from bot.referee.scheduler import Scheduler
from bot.store import boards, competitions
from bot.store.database import Database
from engine.boards.finding import board_named
from tests.hosting.databases import database_url, postgres  # noqa: F401
from tests.referee.club import Club
from tests.referee.competitions.cup import NAMES, Cup


@pytest.fixture
async def shared(database_url):  # noqa: F811
    club = await Club(database_url).open()
    yield club
    await club.close()


@pytest.mark.long
async def test_two_processes_make_each_game_and_each_announcement_once(shared, monkeypatch):
    monkeypatch.setattr(competitions, "LEASE", 0)  # So that both work on it at once.
    cup = await Cup.announce(shared, table_size=2, cap=8)
    second = Referee(Database(shared.url), shared.clock, seeds=shared.seeds, linger=0)
    await second.open()
    own_drain = shared.scheduler.drain
    other = Scheduler(second, {"club": shared.post})

    async def both_drain():
        await asyncio.gather(own_drain(), other.drain())

    try:
        people = [(await shared.caller(name)).person for name in NAMES]
        referees = [shared.referee, second]
        await asyncio.gather(*(entering.enter(referees[p.id % 2], cup.id, p) for p in people))
        assert len(await cup.named("entered")) == 8
        shared.scheduler.drain = both_drain
        await shared.wait(DAY)
        await cup.rule(organising.extend, DAY)
        extended = await shared.referee.tables_in("club")
        assert [len(table.acts) for table in extended.values()] == [1] * 4
        await cup.play_out()
    finally:
        await second.close()
    assert len(await shared.referee.tables_in("club", list(Stage))) == 7
    said = Counter(repr(notice) for notice in shared.post.notices(Result | Bulletin))
    assert len(shared.post.notices(Result)) == 7 and set(said.values()) == {1}


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    ("module", "step"), [(advancing, "_plan"), (starting, "start"), (instructing, "carry")], ids=str
)
@pytest.mark.long
async def test_a_visit_that_dies_after_any_step_is_taken_up_when_its_lease_ends(
    club, monkeypatch, module, step
):
    real = getattr(module, step)
    deaths = []

    async def dying(*given):
        done = await real(*given)
        if not deaths:
            deaths.append(step)
            raise Killed
        return done

    async def visit():
        for _ in range(3):
            try:
                await advancing.advance(club.referee, cup.id)
            except Killed:
                before = await cup.record()
                await advancing.advance(club.referee, cup.id)
                assert await cup.record() == before or step == "start"
            club.clock.now += MINUTE

    cup = await Cup.announce(club, table_size=2, home=None)
    await cup.fill(*NAMES[:4])
    monkeypatch.setattr(module, step, dying)
    monkeypatch.setattr(club.scheduler, "drain", visit)
    await club.wait(DAY)
    await cup.rule(organising.extend, DAY)
    tables = await club.referee.tables_in("club")
    assert deaths and tables.keys() == (await cup.tables()).keys()
    assert [table.stakes.obeyed for table in tables.values()] == [1, 1]


async def test_a_round_that_a_withdrawal_has_overtaken_is_made_again(club, monkeypatch):
    plan = advancing._plan

    async def overtaken(referee, competition):
        monkeypatch.undo()
        await entering.withdraw(referee, competition.id, (await club.caller("Ann")).person)
        return await plan(referee, competition)

    monkeypatch.setattr(advancing, "_plan", overtaken)
    cup = await Cup.begun(club, 3)
    assert [sorted(names) for names in (await cup.tables()).values()] == [["Bob", "Cy"]]


@pytest.mark.long
async def test_a_backup_from_the_middle_of_a_round_goes_on_to_its_champion(shared, tmp_path):
    cup = await Cup.begun(shared, 4)
    await cup.finish(*next(iter((await cup.tables()).items())))
    backup = await upkeep.back_up(shared.url, tmp_path / "kept.db")
    lost = await Cup.announce(shared)
    await shared.close()
    await upkeep.put_back(shared.url, backup, replace=True)
    await shared.open()
    assert [each.progress for each in (await cup.record()).fixtures] == [Progress.DONE, Progress.PLAYING]
    await cup.play_out()
    assert (await cup.record()).phase is Phase.OVER and await cup.champions() == [["Ann"]]
    assert (await Cup.announce(shared)).id > lost.id  # Or the lost one's buttons would be another's.


async def test_a_board_is_kept_while_a_competition_is_to_be_played_on_it(club):
    cup = await Cup.announce(club)
    board = board_named("caribbean", "")
    async with loaded.edit(club.referee, cup.id) as edited:
        boards.keep(edited.transaction, board, b"", 0)
        edited.record.pattern.board = board_labels.label_of(board)
    assert not await club.referee.read(boards.unneeded, club.clock.now)
    await cup.rule(organising.cancel)
    assert await club.referee.read(boards.unneeded, club.clock.now)
