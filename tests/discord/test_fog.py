"""Finding one's way in a foggy game in Discord."""

import pytest

from tests.discord.positions import land, nuclear
from tests.discord.room import report

MISTY = nuclear(
    {"Siam": land("blue", 3), "India": land("red", 5), "Japan": land("green", 1)},
    rest=land("red", 1),
    phase="start",
    options={"fog": "on"},
)


async def test_a_players_own_map_and_report_are_a_tap_away(room, drawn_once):
    ann, bob, cy = room.ann, room.bob, room.cy
    thread = await room.start_at(MISTY, ann, bob, cy)
    await ann.slash(thread, "orders", text="place 2 India; place 1 China")
    await ann.slash(thread, "undo")
    await ann.slash(thread, "orders", text="place all Peru; end")
    assert "India" not in report(room) and "Play the turn" in report(room)

    panel = await bob.press(bob.latest(thread, button="Play"), "Play")
    assert (
        "places 2 on India" in panel.text and "takes back an order" in panel.text and "Peru" not in panel.text
    )
    own = await bob.press(cy.latest(thread, button="My map and report"), "My map and report")
    assert own.ephemeral and own.pictures and "places 2 on India." in own.text
    assert "India" not in (await cy.slash(thread, "recap")).text
    assert "when the game ends" in (await bob.slash(thread, "replay")).text


async def test_only_a_private_map_is_the_players_own(room):
    await room.ann.slash(room.server.channel, "settings", pings="dm")
    thread = await room.start_at(MISTY, room.ann, room.bob, room.cy)
    assert "Fog hides 42 of 42" in (await room.bob.slash(thread, "map", share=True)).pictures[0].alt
    assert "Fog hides 38 of 42" in (await room.bob.slash(thread, "map")).pictures[0].alt
    await room.ann.slash(thread, "orders", text="place all Peru; end")
    await room.bob.slash(thread, "orders", text="place all Siam; end")
    await room.cy.slash(thread, "orders", text="place all Japan; end")
    ping = room.ann.sees(room.ann.dm)[-1]
    assert "places 3 on Siam" in ping.text and "**Place " in ping.text
    assert "Ann (red): 40 territories" in ping.pictures[0].alt


def in_order(text, *phrases):
    places = [text.index(phrase) for phrase in phrases]
    return places == sorted(places)


@pytest.mark.long
async def test_a_panel_tells_what_was_seen_in_the_order_that_it_happened(room, undrawn):
    """Blue and Green are computers. They answer Red's launch at once, and then take their turns."""
    lands = MISTY["territories"] | {"India": land("red", 5) | {"nukes": 1}}
    thread = await room.start_at(MISTY | {"territories": lands, "turn": "green"}, room.ann, computers=2)
    panel = await room.ann.slash(thread, "orders", text="place all Peru; nuke Siam; end")
    assert in_order(panel.text, "on Japan", "on Peru", "hits Siam", "on Siam")


@pytest.mark.long
async def test_a_deputy_reads_an_order_once_and_the_absent_player_reads_it_later(room, undrawn):
    lands = MISTY["territories"] | {"Peru": land("yellow", 1)}
    start = MISTY | {"players": ["red", "blue", "green", "yellow"], "territories": lands}
    start |= {"options": {"fog": "on", "teams": "2v2"}}
    thread = await room.start_at(start, room.ann, room.bob, room.cy, computers=1)
    await room.ann.slash(thread, "team cover")
    for _ in range(2):
        assert (await room.cy.slash(thread, "orders", text="place 1 India")).text.count("places 1") == 1
    assert (await room.ann.slash(thread, "play")).text.count("places 1 on India") == 2


async def test_what_fog_rules_out_is_not_promised(room, undrawn):
    thread = await room.start_at(MISTY, room.ann, room.bob, room.cy)
    helped = (await room.ann.slash(thread, "help")).text
    assert "game draw" in helped and "game edit" not in helped
    onlooker = room.server.add_member("Onlooker")
    for command in ("watch", "rolls"):
        assert "Fog" in (await onlooker.slash(thread, command)).text
