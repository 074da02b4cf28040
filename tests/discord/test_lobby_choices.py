"""Presets, options in plain words, sides and seats, by buttons and menus."""

from bot.referee.game import table_options
from tests.discord.room import tap


async def test_the_host_sets_a_game_up_by_menus_and_joiners_learn_those_rules(room):
    ann, bob = room.ann, room.bob
    opened = await ann.slash(room.server.channel, "game new")
    assert "Preset: Standard." in opened.text and "It is Risk with nukes" in opened.text
    menus = await tap(ann, opened, "Quick start", "Cold war", "Time for a turn", "3 days")
    assert menus.text.startswith("Time for a turn: 3 days.\nPreset: Cold war. Slow and tense")
    menus = await tap(ann, menus, "Fortifying", "Only next door", "Most rounds", "Something else")
    await ann.submit(menus, "15")
    values = table_options.current((await room.loaded()).table)
    assert (values["setup"], values["last_strike"], values["rounds"]) == ("deal", "on", "15")
    assert "Cold war, with changes.\nFortifying: only next door." in room.card().text
    assert "_" not in room.card().text

    joined = (await bob.press(room.card(), "Join")).text
    assert "fires back" in joined and "neighbouring territory" in joined and "after 15 rounds" in joined
    assert not (await bob.press(room.card(), "Options")).options


async def test_a_colour_is_one_players_and_a_full_lobby_pings_its_host_once(room):
    ann, bob = room.ann, room.bob
    await ann.pick(await ann.slash(room.server.channel, "game new", options="max_players=2"), "Purple")
    assert "Purple is taken by Ann" in (await bob.pick(room.card(), "Purple")).text
    joined = await bob.pick(room.card(), "Red")
    assert joined.pinged == ["Ann"] and "How to play" in joined.text and "Bob (Red)" in room.card().text
    assert "All 2 seats" in (await room.cy.press(room.card(), "Join")).text
    await bob.press(room.card(), "Leave")
    assert not (await bob.press(room.card(), "Join")).pinged
    await ann.press(room.card(), "Start")
    assert (await room.loaded()).names == {"purple": "Ann", "red": "Bob"}
    assert (await ann.slash(room.thread, "turn")).pictures


async def test_a_game_by_invitation_starts_itself_when_its_guests_have_joined(room):
    ann, bob = room.ann, room.bob
    await ann.slash(room.server.channel, "game new")
    menus = await ann.press(room.card(), "Options")
    menus = await tap(ann, menus, "Who may join", "By invitation only", "Most players", "2")
    await tap(ann, menus, "When every seat is taken", "Start the game")
    assert "by invitation only" in (await bob.press(room.card(), "Join")).text
    assert "by invitation only" in bob.latest(room.server.channel, button="Join").text
    invited = await ann.pick_member(await ann.press(room.card(), "Options"), bob)
    assert "A seat is reserved for Bob" in invited.text and invited.pinged == ["Bob"]
    await bob.press(room.card(), "Join")
    assert (await room.loaded()).is_running
    assert "you will get a recap" in (await room.cy.press(room.card(), "Watch")).text
    games = await room.server.add_member("Dee").slash(room.server.channel, "watch")
    assert games.buttons[0].startswith("Watch 1: ")
