"""Damaged games among healthy ones, and what must survive being stored."""

import json
from random import Random

import pytest
from sqlalchemy import func, select, update

from bot.model.records import DAY, HOUR, Stage
from bot.referee.game.loaded import Damaged
from bot.referee.moderation import hosting
from bot.referee.outbox.delivery import Undeliverable
from bot.referee.play import orders
from bot.store import schema
from engine import RULESETS, Match
from engine.core.view import Kind
from scripts.benchmarks._tables import next_move, seats_for
from tests.discord.test_watching import files
from tests.faults.test_threads import started
from tests.referee.scenes import ATTACK, QUIET_TURN, Scene, diceless, failing, mend


async def overwrite(referee, game, **columns):
    async with referee.database.writing() as connection:
        await connection.execute(update(schema.games).where(schema.games.c.id == game).values(**columns))


def contradictory(game):
    """It loads, but nothing is left to happen."""
    game.match.state.agenda.clear()
    return {"state": game.match.save()}


DAMAGE = {
    "cut short": lambda game: {"state": game.saved_state[:100]},
    "contradictory": contradictory,
    "table": lambda game: {"record": b"\0\0\0"},
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_one_corrupt_game_holds_up_no_other_and_leaves_nothing_in_the_outbox(club, damage):
    broken, sound = await diceless(club), await diceless(club)
    failing(club, Undeliverable("down"))
    await broken.order("Ann", QUIET_TURN)
    await overwrite(club.referee, broken.id, **DAMAGE[damage](await broken.loaded()))
    mend(club)
    await club.wait(5 * HOUR, step=HOUR / 4)
    async with club.referee.database.reading() as connection:
        assert await connection.scalar(select(func.count()).select_from(schema.outbox)) == 0
    with pytest.raises(Damaged, match="can't be read"):
        await broken.order("Bob", QUIET_TURN)
    await club.wait(2 * DAY)
    assert await sound.waiting() == ["blue"]
    assert sound.id in [game.id for game in await club.referee.games_of((await club.caller("Ann")).person)]


async def test_pitfall_19_a_state_that_loads_but_makes_no_sense_can_be_ended(club):
    game = await diceless(club)
    await overwrite(club.referee, game.id, **contradictory(await game.loaded()))
    await game.do("Ann", hosting.end_game)
    assert (await game.loaded()).table.stage is Stage.OVER


async def test_pitfall_19_a_broken_game_is_paused_exported_and_ended_in_discord(room):
    thread = await started(room)
    await room.ann.slash(thread, "orders", text=QUIET_TURN)
    await overwrite(room.referee, (await room.loaded()).id, state=b"{broken")
    assert "can't be read" in (await room.bob.slash(thread, "turn")).text
    await room.ann.slash(thread, "game pause")
    await room.cy.press(room.cy.latest(thread, button="Aye"), "Aye")
    assert (await room.loaded()).table.paused
    exported = await room.ann.slash(thread, "game export")
    assert json.loads(files(room, exported)["brink-1.json"])["moves"]
    await room.ann.press(await room.ann.slash(thread, "game end"), "Yes")
    await room.cy.press(room.cy.latest(thread, button="Aye"), "Aye")
    assert (await room.loaded()).table.stage is Stage.OVER


async def test_pitfall_8_a_battle_goes_on_though_its_past_orders_could_no_longer_be_replayed(club):
    game = await diceless(club)
    await game.order("Ann", ATTACK)
    assert (await game.loaded()).match.prompt.kind is Kind.REACTION
    async with club.referee.database.writing() as connection:
        await connection.execute(update(schema.log).values(text="an order of older rules", events=b"?"))
    await club.restart()
    await game.order("Bob", "pass")
    assert (await game.land("Kamchatka"))[0] == "red"


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_pitfall_14_the_stored_game_equals_one_never_stored_after_every_order_and_at_the_end(
    club, rules
):
    game = Scene(club, await club.table(*"ABCDEF"[: seats_for(rules)], game=rules.id))
    loaded = await game.loaded()
    match = Match.start(rules, seats_for(rules), loaded.table.seed).match
    for _ in range(25):
        move = next_move(match, match.waiting[0], Random(0))
        await game.do(loaded.names[move.seat], orders.give, move.order)
        match = move.after
        assert (await game.loaded()).match.state == match.state
    for seat in match.state.seats[1:]:
        await game.order(loaded.names[seat], "resign", confirmed=True)
    await club.restart()
    ended = await game.loaded()
    assert (
        list(ended.match.ending.winners) == ended.table.winners
        and match.state.seats[0] in ended.table.winners
    )
