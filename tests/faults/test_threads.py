"""A game outlives its thread, the bot's place in the server, and its players'."""

from types import SimpleNamespace

import discord
import pytest

from bot.model.records import DAY
from bot.referee.outbox.delivery import LONGEST_BACKOFF
from tests.engine.diceless.table import position
from tests.referee.scenes import QUIET_TURN

pytestmark = pytest.mark.usefixtures("undrawn")

BOBS_TURN = "mobilize; place all Madagascar; end"


async def started(room):
    """Ann hosts and is to move, and Bob is next."""
    return await room.start_at({"game": "diceless", **position("")}, room.ann, room.bob, room.cy)


async def some_minutes(room):
    for _ in range(6):
        await room.wait(60)


async def test_an_archived_thread_is_reopened_by_the_next_ping(room):
    thread = await started(room)
    await room.server.archive(thread)
    played = await room.ann.slash(room.ann.dm, "orders", text=QUIET_TURN)
    assert played.pinged == ["Bob"] and not room.server.is_archived(thread)


@pytest.mark.long
@pytest.mark.parametrize("cause", ["it has been deleted", "it is locked"])
async def test_a_game_moves_on_from_a_thread_that_is_deleted_or_locked(room, cause):
    thread = await started(room)
    game = (await room.loaded()).id
    await (room.server.delete(thread) if "deleted" in cause else room.server.archive(thread, locked=True))
    await room.ann.slash(room.server.channel, "orders", text=QUIET_TURN)
    await some_minutes(room)
    told = [message.text for message in room.ann.sees(room.ann.dm) if cause in message.text]
    assert len(told) == 1 and "/game move" in told[0]

    moved = await room.ann.slash(room.server.channel, "game move", game=str(game))
    await room.wait(LONGEST_BACKOFF)
    assert moved.pinged == ["Bob"] and room.thread.id != thread.id
    assert not (await room.loaded()).table.troubles and "Waiting for" in room.card().text
    assert (await room.bob.slash(room.thread, "orders", text=BOBS_TURN)).pinged == ["Cy"]


async def test_what_a_locked_thread_missed_arrives_when_it_is_unlocked(room):
    thread = await started(room)
    await room.server.archive(thread, locked=True)
    await room.ann.slash(room.server.channel, "orders", text=QUIET_TURN)
    await some_minutes(room)
    with room.server.pings() as pinged:
        await room.server.set_thread(thread, locked=False)
        await room.wait(LONGEST_BACKOFF)
    assert pinged == ["Bob"] and room.bob.latest(thread, text="mobilizes")
    assert not (await room.loaded()).table.troubles


async def test_a_game_waits_for_a_bot_that_was_removed_from_its_server(room, monkeypatch):
    await started(room)
    refused = []

    async def no_access(route, **_):
        refused.append(route)
        in_server = route.channel_id == room.thread.id
        raise forbidden(50001 if in_server else 50278)

    with monkeypatch.context() as removed:
        removed.setattr(room.server.bot.http, "request", no_access)
        await room.ann.slash(room.ann.dm, "orders", text=QUIET_TURN)
        for _ in range(12):
            await room.wait(LONGEST_BACKOFF)
        refused.clear()
        for _ in range(15):
            await room.wait(60)
        assert len(refused) == 1, "Discord bans a bot that keeps asking"
        game = await room.loaded()
        assert "no access" in game.table.troubles[0].reason and game.chair("blue").wait.deadline is None
    with room.server.pings() as pinged:
        await room.wait(LONGEST_BACKOFF)
    assert pinged == ["Bob"] and not (await room.loaded()).table.troubles


def forbidden(code):
    return discord.Forbidden(SimpleNamespace(status=403, reason="Forbidden"), {"code": code, "message": ""})


async def test_a_player_who_left_the_server_holds_nobody_up_for_long(room):
    thread = await started(room)
    await room.bob.slash(thread, "settings", pings="dm")
    room.bob.close_dms()
    await room.ann.slash(thread, "orders", text=QUIET_TURN)
    for _ in range(2):
        await room.wait(2 * DAY)
        for _ in ("Cy", "Ann"):
            member, turn = await room.next_orders(lambda match, seat: match.default(seat))
            await member.slash(thread, "orders", text=turn)
    assert (await room.loaded()).chair("blue").caretaker
    assert room.ann.latest(thread, button="Take this seat")
