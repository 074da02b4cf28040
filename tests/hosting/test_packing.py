"""The history of a game that is over or put away is packed, and reads as before."""

import asyncio
import lzma

import pytest
from sqlalchemy import func, select, update

from bot.model.records import DAY, HOUR
from bot.referee.history import past
from bot.referee.people import forgetting
from bot.store import history, mail, packing, packs, schema
from tests.referee.scenes import Scene, diceless

BLUES_TURN = "mobilize; place all Kamchatka; end"


@pytest.fixture(autouse=True)
def small_packs(monkeypatch):
    monkeypatch.setattr(packing, "ENTRIES_TO_A_PACK", 4)
    monkeypatch.setattr(packing, "SNAPSHOTS_TO_A_PACK", 2)


async def played(club):
    """With an order that was undone, and a seat that has changed hands."""
    game = await diceless(club, options="turn_clock=none", host="Hostess", names=("Ann", "Dorothea", "Cy"))
    await game.order("Ann", "mobilize; place 1 Alaska")
    assert not (await club.perform(game.id, "Ann", "undo")).refused
    await game.order("Ann", "place all Alaska; end")
    await game.order("Dorothea", BLUES_TURN)
    assert not (await club.perform(game.id, "Ann", "substitute red computer")).refused
    return game


async def past_of(game):
    club = game.club
    loaded = await game.loaded()
    answers = [await club.perform(game.id, "Hostess", line) for line in ("history", "dice", "export")]
    assert not any(answer.refused for answer in answers)
    return (
        [(answer.lines, answer.files) for answer in answers],
        await club.referee.read(past.whole_log, loaded),
        await club.referee.read(past.turn_states, loaded),
        await club.referee.read(mail.changed_hands, game.id, "red", 1, loaded.table.logged),
    )


async def loose_rows(club):
    async with club.referee.database.reading() as connection:
        entries = await connection.scalar(select(func.count()).select_from(schema.log))
        return entries + await connection.scalar(select(func.count()).where(schema.snapshots.c.state != b""))


@pytest.mark.long
async def test_a_finished_game_is_packed_moves_by_backup_and_forgets_a_player(club, clubs, brink, postgres):
    game = await played(club)
    await club.perform(game.id, "Hostess", "end game", confirmed=True)
    before = await past_of(game)
    assert await loose_rows(club) and any(entry.struck for entry in before[1]) and before[3]
    await club.wait(HOUR)
    assert not await loose_rows(club)
    assert await past_of(game) == before

    saved = (await brink("backup", DATABASE_URL=club.url)).strip()
    elsewhere = await postgres.create() if club.referee.database.file else "sqlite:///new/home.db"
    await brink("restore", saved, DATABASE_URL=elsewhere)
    moved = Scene(await clubs(elsewhere), game.id)
    assert await past_of(moved) == before

    await forgetting.forget(club.referee, (await club.caller("Dorothea")).person)
    assert "Dorothea" in repr(before) and "Dorothea" not in repr(await past_of(game))
    async with club.referee.database.reading() as connection:
        contents = list(await connection.scalars(select(schema.packs.c.content)))
    assert b"Dorothea" not in b"".join(map(lzma.decompress, contents))


async def test_a_game_that_was_put_away_is_rewound_into_its_packs_and_packed_again(clubs, postgres):
    club = await clubs(await postgres.create())
    game = await played(club)
    await club.wait(DAY)
    assert await loose_rows(club), "a live game is left alone"
    await club.wait(60 * DAY, step=30 * DAY)
    assert not await loose_rows(club)
    turn = f"{(await game.loaded()).match.state.round} blue"
    blues_turn = await game.turn_number(turn)
    packed = (await game.loaded()).table.logged
    for line in ("reopen", f"rewind {turn}"):
        assert not (await club.perform(game.id, "Hostess", line)).refused
    assert not (await game.order("Dorothea", BLUES_TURN)).refused
    await club.perform(game.id, "Hostess", "end game", confirmed=True)
    before = await past_of(game)
    assert all(entry.struck for entry in before[1][blues_turn:packed] if entry.how == "order")
    assert not before[1][blues_turn - 1].struck
    await club.wait(HOUR)
    assert not await loose_rows(club)
    assert await past_of(game) == before


async def test_two_processes_pack_one_game_once(clubs, postgres):
    club = await clubs(await postgres.create())
    game = await played(club)
    await club.perform(game.id, "Hostess", "end game", confirmed=True)
    before = await past_of(game)
    other = await clubs(club.url)
    await asyncio.gather(*(packing.pack(each.referee.database, game.id) for each in (club, other)))
    assert not await loose_rows(club)
    assert await past_of(game) == before


async def test_damage_stays_where_it_is_and_the_log_may_gain_or_lose_columns(clubs):
    club = await clubs("sqlite:///brink.db")
    game = await played(club)
    await club.perform(game.id, "Hostess", "end game", confirmed=True)
    async with club.referee.database.writing() as connection:
        await connection.execute(update(schema.snapshots).filter_by(number=1).values(state=b"damaged"))
    before = await past_of_damaged(game)
    await club.wait(HOUR)
    assert await loose_rows(club) == 1
    assert await past_of_damaged(game) == before

    async with club.referee.database.writing() as connection:
        rows = await packs.rows(connection, game.id, schema.log, 1, 1)
        older = [{name: row[name] for name in row if name != "struck"} | {"retired": 0} for row in rows]
        first_pack = update(schema.packs).filter_by(source="log", first=1)
        await connection.execute(first_pack.values(content=packs.compress(older)))
    assert await club.referee.read(history.entries, game.id, 0, 1) == before[0][:1]


async def past_of_damaged(game):
    loaded = await game.loaded()
    return [await game.club.referee.read(query, loaded) for query in (past.whole_log, past.turn_states)]
