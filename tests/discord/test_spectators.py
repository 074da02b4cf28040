"""Spectators have a thread of their own, and the players' stays quiet."""

import pytest

from bot.referee.outbox.parcels import Undeliverable
from bot.referee.people import spectators
from tests.discord.positions import STANDOFF

pytestmark = pytest.mark.usefixtures("drawn_once")

LAST_TURN = STANDOFF | {"turn": "green"}


async def start(room):
    """Green's `end` will finish the round."""
    return await room.start_at(LAST_TURN, room.ann, room.bob, room.cy), room.server.add_member("Dee")


async def test_a_watcher_stored_earlier_is_told_in_a_new_thread_which_is_reopened_or_replaced(room):
    players, dee = await start(room)
    await dee.slash(players, "watch", how="dm")
    async with room.referee.edit(1) as game:
        game.table.watchers = dict.fromkeys(game.table.watchers)
    await room.cy.slash(players, "orders", text="end")
    own = room.thread
    recap = dee.latest(own, text="in brief")
    assert own.id != players.id and recap.pinged == ["Dee"] and recap.pictures
    assert not any("in brief" in message.text for message in room.ann.sees(players))
    assert "Green's turn" in (await room.server.add_member("Eve").slash(own, "history")).text
    assert "no longer follow" in (await dee.press(recap, "Stop watching")).text

    for fate in ("archived", "deleted", "locked"):
        old = room.thread
        await (
            room.server.delete(old)
            if fate == "deleted"
            else room.server.archive(old, locked=fate == "locked")
        )
        assert (await room.server.add_member(fate).slash(players, "watch")).pinged == [fate]
        assert (room.thread.id == old.id) == (fate == "archived") and room.thread.id != players.id
    assert not (await room.loaded(players)).table.troubles


async def test_without_permission_for_a_thread_watchers_are_told_in_private(room):
    players, dee = await start(room)
    await room.server.deny(room.server.channel, "create_public_threads")
    await dee.slash(players, "watch")
    assert "I lack a permission" in dee.latest(dee.dm).text
    assert (await room.cy.slash(players, "orders", text="end")).pinged == ["Ann"]
    assert dee.latest(dee.dm, text="in brief").pictures and len(room.server.threads) == 1


async def test_in_a_forum_it_is_a_post_and_an_attempt_cut_short_opens_no_second(room, monkeypatch):
    await room.ann.slash(room.server.channel, "game new", channel=room.server.forum)

    async def cut_off(*_):
        raise Undeliverable("the process has died")

    with monkeypatch.context() as patch:
        patch.setattr(spectators, "place_opened", cut_off)
        await room.bob.slash(room.thread, "watch")
    await room.restart(down_for=600)
    players, own = room.server.threads
    assert own.name.startswith("Watching game 1") and f"<#{players.id}>" in room.card(own).text
    assert room.bob.latest(own, text="after each round").pinged == ["Bob"]


async def test_a_round_that_ends_again_after_an_undo_has_one_recap(room):
    players, dee = await start(room)
    await dee.slash(players, "watch")
    ended = await room.cy.slash(players, "orders", text="end")
    again = await room.cy.press(await room.cy.press(ended, "Undo"), "End turn")
    assert "Round 4" in again.text and dee.latest(players, text="takes back “End turn”")
    assert sum("in brief" in message.text for message in dee.sees(room.thread)) == 1
