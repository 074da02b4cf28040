import json

import pytest

from tests.discord.positions import STANDOFF


@pytest.mark.parametrize("kind", ["channel", "forum"])
async def test_a_game_gets_a_thread_whose_first_message_is_its_card(room, kind):
    parent = getattr(room.server, kind)
    await room.ann.slash(
        room.server.channel, "game new", channel=parent, title="Cold War", options="setup=quick"
    )
    assert room.thread.name == "Cold War"
    assert room.card().buttons[:4] == ["Join", "Leave", "Add computer", "Start"]
    assert "Preset: Quick start" in room.card().text

    await room.bob.press(room.card(), "Join")
    started = await room.ann.press(room.card(), "Start")
    awaited = (await room.loaded()).match.waiting[0]
    name = (await room.loaded()).names[awaited]
    assert started.pinged == [name] and f"**{name}** ({awaited.title()})" in room.card().text
    assert "Waiting for" in room.card().text and "Play" in room.card().buttons


async def test_the_poster_in_the_channel_joins_too_and_joining_offers_settings(room):
    await room.ann.slash(room.server.channel, "game new")
    joined = await room.bob.press(room.bob.latest(room.server.channel, button="Join"), "Join")
    assert joined.buttons[:2] == ["Time zone and quiet hours", "Answer reactions for me"]
    assert "Bob" in room.card().text
    assert "already joined" in (await room.bob.press(room.card(), "Join")).text
    await room.bob.press(room.card(), "Leave")
    assert "Bob" not in room.card().text


async def test_only_the_host_starts_and_only_with_enough_players(room):
    await room.ann.slash(room.server.channel, "game new")
    assert "needs 1 more player" in (await room.ann.press(room.card(), "Start")).text
    for label in ("Start", "Add computer"):
        assert "Only the game's host, Ann" in (await room.bob.press(room.card(), label)).text
    for _ in range(5):
        await room.ann.press(room.card(), "Add computer")
    assert "All 6 seats are taken" in (await room.bob.press(room.card(), "Join")).text


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"options": "setup=fast"}, "It can be deal, draft or quick"),
        ({"options": "last_strik3=on"}, "Did you mean last\\_strike"),
        ({"turn_clock": "soon"}, "isn't a length of time"),
        ({"position": ("a.toml", b'game = "nuclear"\nplayers = ["red", "blue"]\nround = "x"')}, "line 3"),
        ({"position": ("a.json", json.dumps(STANDOFF | {"dice": [6]}).encode())}, "rolls its own dice"),
        ({"position": ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")}, "plain text"),
    ],
)
async def test_a_bad_request_names_its_cause_and_creates_nothing(room, given, cause):
    assert cause in (await room.ann.slash(room.server.channel, "game new", **given)).text
    assert not room.server.threads


async def test_a_game_from_a_position_file_is_marked_as_such(room):
    await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    assert "set up from a position file" in room.card().text


async def test_missing_permissions_are_named(room):
    await room.server.deny(room.server.channel, "attach_files", "send_messages_in_threads")
    reply = await room.ann.slash(room.server.channel, "game new")
    assert "Send Messages in Threads and Attach Files" in reply.text and not room.server.threads


async def test_options_are_suggested_one_after_another(room):
    found = await room.ann.autocomplete(
        room.server.channel, "game new", "options", "setup=quick la", game="nuclear"
    )
    assert list(found.values()) == ["setup=quick last_strike=off", "setup=quick last_strike=on"]


async def test_the_list_shows_open_seats_and_who_is_awaited(room):
    await room.start_at(STANDOFF, room.ann, room.bob, room.cy, title="Running")
    await room.bob.slash(room.server.channel, "game new", title="Waiting")
    everything = (await room.cy.slash(room.server.channel, "game list")).text
    assert "5 open seats" in everything and "Waiting for 🟥 **Ann**" in everything
    assert "Running" not in (await room.cy.slash(room.server.channel, "game list", show="open")).text


async def test_resigning_asks_first(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    question = await room.bob.slash(thread, "resign")
    assert "for good" in question.text and not (await room.loaded()).match.state.out
    await room.bob.press(question, "Yes, go ahead")
    assert (await room.loaded()).match.state.out == ["blue"]


async def test_ending_is_the_hosts_and_asks_first(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    assert "Only the game's host" in (await room.bob.slash(thread, "game end")).text
    await room.ann.press(await room.ann.slash(thread, "game end"), "Yes, end it")
    await room.cy.press(room.cy.latest(thread, button="Aye"), "Aye")
    assert "no winner" in room.card().text
    assert "This game is over" in (await room.ann.slash(thread, "end")).text


async def test_the_card_comes_back_if_it_is_deleted_and_follows_an_archived_thread(room):
    await room.ann.slash(room.server.channel, "game new")
    poster = room.bob.latest(room.server.channel, button="Join")
    await room.server.archive(room.thread)
    await room.bob.press(poster, "Join")
    assert "Bob" in room.card().text

    room.server.env.backend.delete_message(room.thread.id, room.card().id)
    await room.cy.press(poster, "Join")
    assert "Cy" in room.card().text and len(room.ann.sees(room.thread)) == 1


async def test_an_option_may_hold_a_list_with_commas(room):
    await room.ann.slash(
        room.server.channel, "game new", game="superpowers", options="powers=china,europe, turn_clock=1d"
    )
    assert ": china,europe." in room.card().text and "turn: 1 day" in room.card().text
