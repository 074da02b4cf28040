"""The world war through the production bot."""

import re

import pytest

from tests.discord.room import report, tap

OPENING = {
    "game": "worldwar",
    "players": ["axis", "allies"],
    "powers": {"Germany": {"money": 20, "technologies": ["Nuclear Bomb", "High Altitude Bombers"]}},
    "spaces": {
        "Germany": {"Germany": "1 factory, 1 infantry, 1 tank, 1 bomber"},
        "Norway": {"Germany": "1 fighter"},
        "sz5": {"Germany": "1 transport, 1 cruiser"},
        "Karelia": {"Soviet Union": "2 infantry"},
        "United Kingdom": {"United Kingdom": "1 factory, 1 AA gun, 2 fighters"},
    },
}
SEED = "blitz-26"
"""Flak and the escort miss, and both interceptors hit. Then the cruiser, the tank and one defender hit."""


async def picture(member, thread):
    return (await member.slash(thread, "map")).pictures[0]


@pytest.mark.long
async def test_a_round_with_an_amphibious_assault_and_an_intercepted_nuclear_raid(room):
    ann, bob = room.ann, room.bob
    room.referee.seeds = lambda: SEED
    thread = await room.start_at(OPENING, ann, bob)

    tanks = await ann.autocomplete(thread, "worldwar buy", "units", "tank")
    assert "4 tank · (5 of your 20 IPC, attack 3, defence 3)" in tanks
    await ann.slash(thread, "worldwar buy", units="2 tanks")
    warning = await ann.slash(thread, "worldwar done")
    assert "You have 10 IPC unspent" in warning.text and "2 tanks" not in report(room)
    await ann.press(warning, "Yes, go ahead")
    assert "Germany buys 2 tanks, leaving 10 IPC." in report(room)

    board, public = await picture(bob, thread), report(room)
    way = {"from": "Germany"}
    beaches = await ann.autocomplete(thread, "worldwar move", "to", "kar", **way)
    assert beaches == {"Karelia · (2 infantry)": "Karelia"}
    draft = await ann.slash(thread, "worldwar move", to="Karelia", units="1 inf, 1 tank", **way)
    assert draft.ephemeral and "Germany → Sea Zone 5 → Karelia (amphibious assault)" in draft.text
    assert (await room.loaded()).match.view("axis").visible.draft[0].kind == "amphibious"
    assert (await picture(ann, thread)).png != board.png
    assert ((await picture(bob, thread)).png, report(room)) == (board.png, public)

    await ann.slash(thread, "worldwar raid", to="United Kingdom", **way)
    panel = await ann.slash(thread, "undo")
    assert "Undone: “Raid Germany → United Kingdom”" in panel.text and report(room) == public
    await tap(ann, panel, "Nuclear strike", "Strategic")
    launch = await ann.slash(thread, "orders", text="escort Norway -> UK; done")
    assert launch.pinged == ["Bob"] and "Undo" not in launch.buttons
    assert "assault on Karelia with 1 infantry, 1 tank from Germany by way of Sea Zone 5." in report(room)
    assert "Germany escorts its mission to United Kingdom with 1 fighter from Norway." in report(room)

    ping = bob.latest(thread, button="Intercept")
    assert "strategic nuclear strike on United Kingdom (1 fighter, 1 bomber)" in ping.text
    assert (await tap(bob, ping, "Intercept", "All")).pinged == ["Ann"]
    assert "Germany loses 1 fighter, 1 bomber" in report(room) and "nothing is dropped" in report(room)

    await ann.slash(thread, "worldwar fight", place="Karelia")
    assert "Germany bombards Karelia with 1 cruiser: 1 hit." in report(room)
    assert "Karelia, after 1 round: Germany wins with 1 tank left." in report(room)
    assert "Germany takes Karelia, and with it Leningrad." in report(room) and "at 3" not in report(room)
    assert (await ann.slash(thread, "orders", text="place all Germany; done")).pinged == ["Bob"]

    dice = await bob.press(await bob.slash(thread, "history"), "Dice")
    assert "United Kingdom, 2 fighters, at 2: 1 2 (2 hits)" in dice.text
    assert "Germany, 1 cruiser, at 3: 1 (1 hit)" in dice.text

    for member in (bob, ann, bob, ann):
        await member.slash(thread, "orders", text="done; done; done")
    last = await bob.slash(thread, "orders", text="done; done; done; place all Sikang; done")
    war = (await room.loaded()).match.view().visible.war
    assert last.pinged == ["Ann"] and "Round 2: Germany to play" in report(room)
    assert (war.control["Karelia"], "United Kingdom" in war.factories) == ("Germany", True)


async def test_the_options_on_the_page_can_be_typed_and_the_rules_say_what_is_unchecked(room):
    options = "technologies=US:bomb+heavy/GE:rockets seats=SU+UK+US/GE+JP+IT"
    thread = await room.start(room.ann, room.bob, game="worldwar", options=options)
    match = (await room.loaded()).match
    known = {power: nation.technologies for power, nation in match.view().visible.war.nations.items()}
    assert (known["United States"], known["Germany"]) == (["Nuclear Bomb", "Heavy Bombers"], ["Rockets"])
    assert (known["Japan"], match.state.seats) == ([], ["allies", "axis"])
    assert "checked against the printed rulebook" in (await room.ann.slash(thread, "rules")).text


@pytest.mark.long
async def test_losses_come_with_the_dice_and_landings_are_told_beforehand(room):
    ann, bob = room.ann, room.bob
    spaces = {
        "Poland": {"Germany": "9 tanks, 1 fighter"},
        "East Poland": {"Soviet Union": "6 infantry, 5 tanks"},
    }
    position = {**OPENING, "phase": "combat move", "spaces": spaces}
    thread = await room.start_at(position, ann, bob)
    await bob.slash(thread, "orders", text="doctrine ask")
    edit = await ann.slash(thread, "orders", text="edit move 1 tank Poland -> Germany")
    assert "Use `/game edit`" in edit.text
    asked = await ann.slash(thread, "orders", text="1 tank pol -> east pol; 1 tank pol -> germany")
    assert "for the noncombat phase?" in asked.text and "via Germany" in asked.text
    assert "My question is still open" in (await ann.slash(thread, "orders", text="done")).text
    await ann.press(asked, "No, go back")
    preview = await ann.slash(thread, "preview", text="move Poland -> East Poland; done")
    assert "East Poland: 9 tanks, 1 fighter against 6 infantry, 5 tanks, " in preview.text

    strafe = "move Poland -> East Poland; done; fight for 1 round, retreat to Poland"
    await ann.slash(thread, "orders", text=strafe)
    ping = bob.latest(thread, text="Choose losses for")
    assert "Attacking: Germany, with 9 tanks, 1 fighter." in ping.text
    assert re.search(r"Germany, 9 tanks, at 3:( \d){9} \(\d hits?\)", ping.text)

    await bob.slash(thread, "orders", text=(await room.awaited())[1])
    landing = "ending this phase sends 1 fighter from East Poland to Germany."
    assert landing in (await ann.slash(thread, "turn")).text
    assert landing in (await ann.slash(thread, "preview", text="done")).text


async def test_the_large_map_is_one_tap_from_the_panel_and_leaves_it_standing(room):
    thread = await room.start_at(OPENING, room.ann, room.bob)
    panel = await room.ann.slash(thread, "turn")
    await room.ann.press(panel, "Large map")
    shown = room.ann.latest(thread, text="zoom in")
    assert shown.ephemeral and "every unit by type" in shown.pictures[0].alt
    await room.ann.press(panel, "Odds and objectives")
    assert "Objective GE1 ✓" in room.ann.latest(thread, text="Objective JP3").text
    assert "Large map" in panel.buttons
    shared = await room.bob.slash(thread, "map", of="big", share=True)
    assert not shared.ephemeral and shared.pictures[0].alt == shown.pictures[0].alt
    assert (await room.referee.images.named(await room.loaded(), "large", None)).png == shared.pictures[0].png
    assert "until one shows a 6" in (await room.ann.press(panel, "Research")).text


async def test_a_route_and_a_planned_retreat_are_given_by_buttons(room):
    ann = room.ann
    spaces = {"Poland": {"Germany": "9 tanks"}, "Belorussia": {"Soviet Union": "12 infantry"}}
    thread = await room.start_at({**OPENING, "phase": "combat move", "spaces": spaces}, ann, room.bob)
    panel = await ann.slash(thread, "orders", text="move Poland -> Belorussia via Baltic States")
    panel = await tap(ann, panel, "Other route or transport", "Via East Poland")
    assert "Poland → East Poland → Belorussia" in panel.text
    panel = await tap(ann, panel, "End this phase")
    panel = await tap(ann, panel, "For so many rounds", "1", "Retreat to East Poland")
    assert "Belorussia, after 1 round" in panel.text and "from Belorussia to East Poland." in panel.text
