"""A league's game through the production bot: the auction, the bid, an edit and the calculator."""

import pytest

from tests.discord.room import report, tap

pytestmark = pytest.mark.usefixtures("drawn_once")


async def test_an_auction_a_bid_and_an_edit_by_buttons(room):
    ann, bob = room.ann, room.bob
    thread = await room.start(ann, bob, game="worldwar", options="bid=auction luck=low")
    for member, bid in ((ann, "12 IPC"), (bob, "8 IPC")):
        assert "12 IPC" not in report(room)
        panel = await member.slash(thread, "turn")
        panel = await tap(member, panel, bid)
    assert "The Allies get a bid of 8 IPC." in report(room)
    panel = await tap(bob, panel, "Place", "Egypt", "1 tank")
    panel = await tap(bob, panel, "Take cash", "United Kingdom", "All")
    assert (await tap(bob, panel, "End")).pinged == ["Ann"]
    assert "1 tank in Egypt (United Kingdom) and 3 IPC for United Kingdom" in report(room)

    [exact] = (await bob.autocomplete(thread, "game edit", "changes", "move 1 tank egypt to india")).values()
    assert (await bob.slash(thread, "game edit", changes=exact)).pinged == ["Ann"]
    await ann.press(ann.latest(thread, text="proposes"), "Aye")
    assert f"has the game edited: `{exact}`" in report(room)

    terms = {"rounds": 1, "losses": "tank", "bombard": "1 cruiser"}
    odds = await ann.slash(thread, "odds", attackers="2 inf, 2 tanks", defenders="India", **terms)
    assert "1 tank" in odds.text and "Expected swing" in odds.text
    assert "low luck; bombardment by 1 cruiser; the attacker loses tank first; a retreat after 1" in odds.text


async def test_a_new_table_has_a_bid_that_one_tap_spends(room):
    thread = await room.start(room.ann, room.bob, game="worldwar")
    panel = await room.bob.slash(thread, "turn")
    assert (await tap(room.bob, panel, "Spend it on the front line")).pinged == ["Ann"]
    assert "The Allies spend their bid on 1 infantry in" in report(room)
