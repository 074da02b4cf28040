"""One report for each turn, edited as it goes on, and its dice."""

import pytest

from bot.discord import reports
from bot.discord.reports import Reporter
from bot.referee.moderation import hosting
from bot.referee.outbox.parcels import Undeliverable
from tests.discord.positions import STANDOFF
from tests.discord.room import report

pytestmark = pytest.mark.usefixtures("drawn_once")

TAKE_KAMCHATKA = "attack Alaska -> Kamchatka; occupy 3"
TAKE_THE_NORTH = "attack Alaska -> Northwest Territory; occupy 3"


def public(room):
    return [message for message in room.cy.sees(room.thread) if not message.ephemeral]


async def opened_turn(room):
    """Red's report, with one conquest in it."""
    await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    await order(room, TAKE_KAMCHATKA)
    return public(room)[-1]


async def order(room, text, player=None):
    return await (player or room.ann).slash(room.thread, "orders", text=text)


async def test_a_turn_has_one_report_with_one_map_through_a_reaction_and_a_restart(room):
    own = await opened_turn(room)
    before = len(public(room))
    assert sorted((await order(room, "nuke Siam")).pinged) == ["Bob", "Cy"]
    at_the_window = own.stored.attachments[0]["id"]
    await room.restart()
    await order(room, "pass", room.bob)
    assert (await order(room, "pass", room.cy)).pinged == ["Ann"]
    assert (await order(room, "end")).pinged == ["Bob"]

    assert all(message.pinged for message in public(room)[before:]), "only pings are new"
    assert own.text.index("Kamchatka") < own.text.index("hits Siam") < own.text.index("**Bob**'s turn")
    assert len(own.pictures) == 1 and own.stored.attachments[0]["id"] != at_the_window
    await order(room, "place all Siam", room.bob)
    assert "places" in public(room)[-1].text and "places" not in own.text


@pytest.mark.parametrize("obstacle", ["full", "old", "deleted", "archived", "rationed"])
async def test_another_report_is_begun_when_the_last_cannot_take_more(room, monkeypatch, obstacle):
    first = await opened_turn(room)
    room.server.after_each_action, deliver = None, room.server.after_each_action
    await order(room, TAKE_THE_NORTH)
    match obstacle:
        case "full":
            monkeypatch.setattr("bot.discord.markup.CONTENT_LIMIT", len(first.text) + 20)
        case "old":
            room.clock.now += reports.OLD_AFTER + 1
        case "deleted":
            room.server.env.backend.delete_message(room.thread.id, first.id)
        case "archived":
            await room.server.archive(room.thread)
        case "rationed":
            room.server.env.inject_error("PATCH", f"/channels/*/messages/{first.id}", status=400, code=30046)
    room.server.after_each_action = deliver
    await room.server.settle()
    monkeypatch.undo()
    second = public(room)[-1]
    await order(room, "end")
    assert second.id != first.id and report(room).count("Northwest Territory") == 1
    assert "Kamchatka" not in second.text and "**Bob**'s turn" in second.text and second.pictures


@pytest.mark.parametrize("first_try", ["edited", "posted"])
async def test_a_report_that_arrived_unnoted_is_not_doubled_hours_later(room, monkeypatch, first_try):
    first = await opened_turn(room)
    deliver = Reporter.deliver

    async def cut_off(reporter):
        await deliver(reporter)
        raise Undeliverable("the process has died")

    with monkeypatch.context() as patch:
        patch.setattr(Reporter, "deliver", cut_off)
        if first_try == "posted":
            room.server.env.inject_error("PATCH", f"/channels/*/messages/{first.id}", status=400, code=50083)
        await order(room, TAKE_THE_NORTH)
    await room.server.advance_time(600)  # Discord has forgotten the nonce.
    await room.restart(down_for=7200 if first_try == "edited" else 600)
    await order(room, "end")
    assert [report(room).count(words) for words in ("Kamchatka", "Northwest", "**Bob**'s turn")] == [1, 1, 1]


async def test_an_undo_and_a_rewind_are_told_with_a_fresh_map_and_rewound_dice_say_so(room):
    own = await opened_turn(room)
    told = own.text
    async with room.referee.edit(1) as game:
        await hosting.rewind(game, 1)
    await order(room, "end")
    await room.ann.slash(room.thread, "undo")
    rewound, undone = (room.cy.latest(room.thread, text=text) for text in ("is rewound to", "takes back"))
    assert own.id < rewound.id < undone.id and rewound.pictures and undone.pictures and own.text == told
    dice = await room.cy.press(own, "Dice")
    assert dice.text.index("no longer count") < dice.text.index("Kamchatka")
    assert "no battle" in (await room.cy.slash(room.thread, "rolls")).text


async def test_a_reports_dice_are_one_tap_away_for_anyone_and_are_its_own(room):
    own = await opened_turn(room)
    await order(room, f"{TAKE_THE_NORTH}; end")
    await order(room, "place all Siam; attack Siam -> China", room.bob)
    dice = await room.server.add_member("Dee").press(own, "Dice")
    text = dice.text.replace("\\", "")
    assert dice.ephemeral and "Alaska -> Kamchatka: " in text and "Alaska -> Northwest Territory: " in text
    assert "China" not in text and "joker" not in text
    there = (await room.cy.slash(room.thread, "rolls", place="china")).text
    assert "Siam -> China: " in there and "Kamchatka" not in there


async def test_a_deleted_card_is_posted_again_once_and_then_kept_up_to_date(room):
    await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    room.server.env.backend.delete_message(room.thread.id, room.card().id)
    await order(room, "end")
    await order(room, "place all Siam; end", room.bob)
    (card,) = (message for message in public(room) if "hosted by" in message.text)
    assert "Waiting for 🟩 **Cy**" in card.text
