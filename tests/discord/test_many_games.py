"""For people in many games: the digest, the next game and the notepad."""

import sqlite3

import pytest

from bot.model.records import DAY, HOUR
from tests.discord.positions import STANDOFF
from tests.discord.test_watching import LAST_STAND, files

pytestmark = pytest.mark.usefixtures("drawn_once")


async def two_games(room):
    return [
        await room.start_at(STANDOFF, room.ann, room.bob, room.cy, title=title) for title in ("One", "Two")
    ]


async def test_one_player_goes_on_to_the_next_game_and_another_gets_one_digest_while_the_clocks_run(room):
    bob = room.bob
    threads = await two_games(room)
    settings = await bob.press(await bob.slash(threads[0], "settings"), "One digest a day")
    assert "at 18:00" in settings.text and "clocks start as if you had been pinged" in settings.text
    with room.server.pings() as pinged:
        panel = await room.ann.press(await room.ann.slash(threads[0], "orders", text="end"), "Next game")
        assert "Game 2, Two" in panel.text
        done = await room.ann.submit(await room.ann.press(panel, "Type orders"), "end")
    assert not pinged and "Next game" not in done.buttons
    for thread in threads:
        assert (await room.loaded(thread)).chair("blue").wait.deadline == room.clock.now + 2 * DAY
    assert not bob.sees(bob.dm)
    await room.wait(6 * HOUR)
    (digest,) = bob.sees(bob.dm)
    assert "2 games wait for you" in digest.text and digest.text.count("Answer by") == 2
    panel = await bob.press(digest, "Two")
    assert "Game 2, Two" in panel.text and "Place 3 armies" in panel.text


async def test_what_cannot_wait_is_pinged_and_so_is_a_digest_that_cannot_be_sent(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    assert "isn't a time" in (await room.bob.slash(thread, "settings", digest="25:00")).text
    await room.bob.slash(thread, "settings", digest="11am")
    assert sorted((await room.ann.slash(thread, "orders", text="nuke Siam; end")).pinged) == ["Bob", "Cy"]
    await room.bob.slash(thread, "orders", text="pass")
    assert (await room.cy.slash(thread, "orders", text="pass")).pinged == []
    room.bob.close_dms()
    with room.server.pings() as pinged:
        await room.wait(23 * HOUR)
    assert pinged == ["Bob"]


async def test_a_notepad_is_private_is_in_no_record_and_is_forgotten(room):
    ann = room.ann
    thread = await room.start_at(LAST_STAND, ann, room.bob)
    await ann.slash(thread, "notepad", words="Betray Bob; then end")
    pad = await ann.press(await ann.slash(thread, "turn"), "Notepad")
    form = await ann.press(pad, "Edit")
    assert form.prefilled == ["Betray Bob; then end"]
    pad = await ann.submit(form, "Betray Bob\n\n@everyone")
    assert pad.ephemeral and "Betray Bob\n@everyone" in pad.text
    assert "is empty" in (await room.bob.slash(thread, "notepad")).text
    assert "that you play in" in (await room.cy.slash(thread, "notepad", words="Hm")).text

    await ann.slash(thread, "orders", text="attack Kamchatka")
    assert b"Betray" not in files(room, await ann.slash(thread, "game export"))["brink-1.json"]
    assert "Betray" in (await ann.slash(thread, "notepad")).text
    await ann.press(await ann.slash(thread, "forget"), "Yes, forget me")
    with sqlite3.connect(room.url.removeprefix("sqlite:///")) as database:
        assert not database.execute("select * from notepads").fetchall()
