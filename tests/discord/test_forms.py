"""A refused form reopens at one tap, with the text in it."""

import pytest

from tests.discord.positions import STANDOFF

EDIT = "Edit and send again"
AWKWARD = "  qqq ```zzz``` `x` \u02cb *y* \\ @everyone 🚀\n\n\tqqq\n```\n"
FULL_BOX = (AWKWARD + "`" * 4000)[:4000]


async def standoff(room):
    return await room.start_at(STANDOFF, room.ann, room.bob, room.cy)


@pytest.mark.parametrize("command", ["orders", "plan", "preview"])
async def test_a_refused_box_reopens_with_every_character_even_after_a_restart(room, command):
    ann, thread = room.ann, await standoff(room)
    box = await ann.slash(thread, command)
    refused = await ann.submit(box, FULL_BOX)
    assert refused.ephemeral and refused.text.count("```") == 2, "the text can't leave its code block"
    await room.restart()
    reopened = await ann.press(refused, EDIT)
    assert reopened.prefilled == [FULL_BOX] and reopened.modal["title"] == box.modal["title"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("command", "answer"),
    [("orders", "Kamchatka"), ("plan", "Filed for your next turn"), ("preview", "depends on chance")],
)
async def test_text_refused_in_a_command_is_mended_in_the_box(room, command, answer):
    ann, thread = room.ann, await standoff(room)
    reopened = await ann.press(await ann.slash(thread, command, text="attack Qqq; end"), EDIT)
    assert reopened.prefilled == ["attack Qqq; end"]
    mended = await ann.submit(reopened, "attack Alaska -> Kamchatka")
    assert answer in mended.text and "Qqq" not in mended.text


async def test_orders_stopped_by_a_rule_reopen_with_those_not_yet_played(room):
    ann, thread = room.ann, await standoff(room)
    text = "attack Alaska -> Kamchatka\nattack Brazil -> Peru\nend"
    stopped = await ann.submit(await ann.slash(thread, "orders"), text)
    assert (await room.loaded()).match.view().visible.lands["Kamchatka"].owner == "red"
    assert (await ann.press(stopped, EDIT)).prefilled == ["attack Brazil -> Peru\nend"]


async def test_orders_refused_from_the_first_reopen_as_they_were_written(room):
    ann, thread = room.ann, await standoff(room)
    text = "ATTACK brazil > peru  # a long shot\nend"
    stopped = await ann.submit(await ann.slash(thread, "orders"), text)
    assert "Attack" in stopped.buttons, "the panel is still there"
    assert (await ann.press(stopped, EDIT)).prefilled == [text]


async def test_the_box_is_empty_again_once_the_panel_has_moved_on(room):
    ann, thread = room.ann, await standoff(room)
    stopped = await ann.slash(thread, "orders", text="attack Brazil -> Peru")
    panel = await ann.press(stopped, "Whole map")
    assert (await ann.press(panel, "Type orders")).prefilled == [""]


async def test_text_too_long_for_the_box_is_refused_without_the_offer(room):
    refused = await room.ann.slash(await standoff(room), "orders", text="attack " + "q" * 4000)
    assert refused.text and not refused.buttons


async def test_a_form_with_two_boxes_gets_both_back(room):
    ann = room.ann
    box = await ann.press(await ann.slash(room.server.channel, "settings"), "Time zone")
    reopened = await ann.press(await ann.submit(box, "", "whenever"), EDIT)
    assert reopened.prefilled == ["", "whenever"]
    assert "Asia/Tokyo" in (await ann.submit(reopened, "Tokyo", "none")).text
