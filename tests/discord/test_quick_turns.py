"""Whole orders at one tap, queueing by buttons, and close-ups."""

from tests.discord.positions import STANDOFF, land, nuclear
from tests.engine.diceless.table import position


async def opened(room, start):
    await room.start_at(start, room.ann, room.bob, room.cy)
    return await room.ann.press(room.ann.latest(room.thread, button="Play"), "Play")


async def lands(room):
    return (await room.loaded()).match.state.world.lands


async def test_a_whole_order_is_played_once_and_only_on_the_board_that_it_spoke_of(room):
    ann = room.ann
    panel = await opened(
        room, nuclear({"Alaska": land("red", 30), "Kamchatka": land("blue", 1)}, phase="start")
    )
    assert "map of Alaska" in panel.pictures[0].alt
    assert "A nuke costs 1 army. Of the 3 armies left to place, you may take 1 as nukes." in panel.text
    assert "Arm 1 nuke in Alaska (costs 1 army, leaving 2 to place)" in panel.buttons

    shown = panel.snapshot()
    panel = await ann.press(panel, "Place 3 armies on Alaska")
    panel = await ann.press_stale(shown, "Place 3 armies on Alaska")
    assert "nothing was done" in panel.text and (await lands(room))["Alaska"].armies == 33

    await room.bob.press(await room.bob.slash(room.thread, "resign"), "Yes, go ahead")
    panel = await ann.press(panel, "Attack Kamchatka from Alaska to the end (>99% against Bob's 1)")
    assert "The board has changed since that button" in panel.text
    assert (await lands(room))["Kamchatka"].owner != "red"

    panel = await ann.press(panel, "Attack Kamchatka from Alaska")
    await ann.press(panel, "then attack Japan")
    board = await lands(room)
    assert board["Japan"].owner == "red" and board["Alaska"].armies == 1


async def test_orders_are_queued_behind_a_window_by_buttons(room):
    ann = room.ann
    panel = await opened(room, position("Alaska red 12", hands={"blue": ["Peru"]}, phase="attack"))
    for label in ("Attack Kamchatka from Alaska with 11", "Attack Japan from Kamchatka with 5"):
        panel = await ann.press(panel, label)
    assert "“Attack Kamchatka → Japan with 5”" in panel.text and "nobody reacts" in panel.text
    assert (await lands(room))["Kamchatka"].owner == "blue"

    for label in ("Drop queued orders", "Attack", "Irkutsk", "3", "End turn"):
        panel = await ann.press(panel, label)
    assert "Attack" not in panel.buttons

    answer = await room.bob.press(room.bob.latest(room.thread, button="Pass"), "Pass")
    board = await lands(room)
    assert (board["Irkutsk"].owner, board["Irkutsk"].armies, board["Japan"].owner) == ("red", 2, "green")
    assert "Mobilize" in answer.text


async def test_a_menu_draws_a_map_only_to_show_another_place(room):
    ann = room.ann
    panel = await opened(room, STANDOFF)
    opening = panel.pictures[0].filename
    panel = await ann.press(panel, "Attack")
    assert panel.pictures[0].filename == opening

    targets = await ann.press(await ann.press(panel, "Back"), "Nuke")
    assert f"map of {targets.buttons[0].split(':')[0]}" in targets.pictures[0].alt
    assert "map of Peru" in (await ann.pick(targets, "Peru")).pictures[0].alt
