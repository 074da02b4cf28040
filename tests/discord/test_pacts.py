"""Truces in Discord."""

import pytest

from engine import RULESETS
from tests.discord.positions import land, nuclear
from tests.discord.room import report, tap

BORDER = nuclear(
    {"Brazil": land("red", 20), "Alaska": land("red", 5), "Peru": land("blue", 1), "Siam": land("blue", 20)},
    options={"pacts": "announce"},
)


async def test_a_truce_is_offered_accepted_and_broken_by_buttons(room, undrawn):
    ann, bob = room.ann, room.bob
    thread = await room.start_at(BORDER, ann, bob, room.cy)
    panel = await ann.slash(thread, "play")
    panel = await ann.press(panel, "Offer a truce")
    panel = await tap(ann, panel, "Bob", "Brazil–Peru", "The end of round 5", "Public")
    assert "offers" not in report(room)

    offer = bob.latest(bob.dm, button="Accept truce with Ann")
    again = offer.snapshot()
    await bob.press(offer, "Accept truce")
    assert "nothing was done" in (await bob.press_stale(again, "Accept truce")).text
    assert "agree on a truce on the Brazil–Peru border, until the end of round 5" in report(room)
    assert "Brazil–Peru" in (await room.cy.slash(thread, "pacts")).text

    await room.restart()
    warned = await ann.slash(thread, "attack", **{"from": "Brazil", "to": "Peru"})
    assert "breaks your truce" in warned.text and "Peru from" not in report(room)
    await ann.press(warned, "Yes, go ahead")
    assert "breaks their word" in report(room) and "breaks their word" in bob.sees(bob.dm)[-1].text


async def test_a_secret_truce_leaves_a_third_player_their_buttons_and_their_undo(room, undrawn):
    ann, bob, cy = room.ann, room.bob, room.cy
    thread = await room.start_at(BORDER | {"phase": "start"}, ann, bob, cy)
    panel = await ann.slash(thread, "place", territory="Brazil", armies="1")
    seen = [message.text for message in ann.sees(thread)]
    await bob.slash(thread, "truce", **{"with": "Cy", "secret": True})
    await cy.slash(thread, "accept-truce")
    await room.wait(60)
    assert [message.text for message in ann.sees(thread)] == seen and not ann.sees(ann.dm)
    assert "Undone" in (await ann.press(panel, "Undo")).text
    assert "no truce" in (await ann.slash(thread, "pacts")).text
    assert "secret truce" in (await cy.slash(thread, "pacts")).text


@pytest.mark.long
async def test_the_computer_answers_at_once_and_a_queued_breach_waits_for_its_author(room, undrawn):
    ann = room.ann
    thread = await room.start_at(BORDER, ann, computers=2)
    assert "declines" in (await ann.slash(thread, "truce", **{"with": "Blue", "until": "13"})).text
    assert "agree on a truce" in (await ann.slash(thread, "truce", **{"with": "Blue"})).text
    filed = await ann.slash(thread, "plan", text="place all Brazil; attack Peru")
    assert "Peru is under your truce" in filed.text and filed.text.count("Beware") == 1
    await ann.slash(thread, "end")
    await room.wait(60)
    game = await room.loaded()
    assert game.match.state.round == 4 and game.match.pacts("red") and "breaks their word" not in report(room)
    assert "give it yourself if you mean it" in "\n".join(
        each.text for each in [await ann.slash(thread, "play"), *ann.sees(thread)]
    )


@pytest.mark.long
@pytest.mark.parametrize("game", RULESETS)
async def test_every_game_has_the_preset_and_takes_an_offer(room, undrawn, game):
    thread = await room.start(room.ann, room.bob, computers=2, game=game, options="preset=Diplomacy")
    match = (await room.loaded()).match
    own = (await room.loaded()).table.chairs[0].seat
    rival = next(seat for seat in match.state.seats if seat not in match.side(own))
    assert "offers" in (await room.ann.slash(thread, "truce", **{"with": rival})).text


async def test_pacts_and_a_ban_on_talks_are_refused_together(room):
    refused = await room.ann.slash(room.server.channel, "game new", options="pacts=forbid talks=off")
    assert "talks=off can't have pacts" in refused.text.replace("\\", "")


@pytest.mark.parametrize(
    ("options", "warning"),
    [({"pacts": "forbid"}, "Peru is under your truce"), ({"teams": "2v2"}, "Peru is your teammate")],
)
@pytest.mark.long
async def test_an_order_queued_behind_a_window_is_warned_of_at_once(room, undrawn, options, warning):
    lands = {"Brazil": land("red", 20) | {"nukes": 1}, "Peru": land("green", 1), "Japan": land("yellow", 1)}
    lands["Siam"] = land("blue", 9) | {"nukes": 1}
    start = nuclear(lands, options=options) | {"players": ["red", "blue", "green", "yellow"]}
    thread = await room.start_at(start, room.ann, room.bob, room.cy, computers=1)
    await room.ann.slash(thread, "truce", **{"with": "Cy"})
    await room.cy.slash(thread, "accept-truce")
    queued = await room.ann.slash(thread, "orders", text="nuke Siam; hit Peru from Brazil")
    assert "Queued" in queued.text and warning in queued.text
