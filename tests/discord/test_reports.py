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


def public(room):
    return [message for message in room.cy.sees(room.thread) if not message.ephemeral]


async def opened_turn(room):
    """Red's report, with one conquest in it."""
    await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    await order(room, TAKE_KAMCHATKA)
    return public(room)[-1]


async def order(room, text, player=None):
    return await (player or room.ann).slash(room.thread, "orders", text=text)


async def announce(room, line):
    async with room.referee.edit(1) as game:
        game.announce(line)
    await room.server.settle()


def refuse_edit(room, message, code):
    room.server.env.inject_error("PATCH", f"/channels/*/messages/{message.id}", status=400, code=code)


async def test_a_turn_has_one_report_with_one_map_and_its_dice_through_a_reaction_and_a_restart(room):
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
    await order(room, "place all Siam; attack Siam -> China", room.bob)
    assert "places" in public(room)[-1].text and "places" not in own.text

    dice = await room.server.add_member("Dee").press(own, "Dice")
    assert dice.ephemeral and "6 3 3 v 3: defender loses 1" in dice.text and "China" not in dice.text
    there = (await room.cy.slash(room.thread, "rolls", place="china")).text
    assert "Siam → China:" in there and "Kamchatka" not in there


async def test_another_report_is_begun_when_the_last_is_full_or_old_or_cannot_be_edited(room, monkeypatch):
    last = await opened_turn(room)
    for obstacle in ("full", "old", "deleted", "archived", "rationed"):
        with monkeypatch.context() as patch:
            match obstacle:
                case "full":
                    patch.setattr("bot.discord.markup.CONTENT_LIMIT", len(last.text) + 3)
                case "old":
                    room.clock.now += reports.OLD_AFTER + 1
                case "deleted":
                    room.server.env.backend.delete_message(room.thread.id, last.id)
                case "archived":
                    await room.server.archive(room.thread)
                case "rationed":
                    refuse_edit(room, last, 30046)
            await announce(room, obstacle)
        await announce(room, "more")
        last = public(room)[-1]
        assert last.text == f"{obstacle}\nmore"


async def test_a_report_that_arrived_unnoted_is_not_doubled_long_afterwards(room, monkeypatch):
    await opened_turn(room)
    deliver = Reporter.deliver

    async def cut_off(reporter):
        await deliver(reporter)
        raise Undeliverable("the process has died")

    for first_try, outage in (("posted", 600), ("edited", 7200)):
        with monkeypatch.context() as patch:
            patch.setattr(Reporter, "deliver", cut_off)
            if first_try == "posted":
                refuse_edit(room, public(room)[-1], 50083)
            await announce(room, first_try)
        await room.server.advance_time(outage)  # Discord has forgotten the nonce.
        await room.wait(outage)
    await announce(room, "later")
    assert [message.text for message in public(room)[-2:]] == ["posted\nedited", "later"]
    assert report(room).count("posted") == 1


async def test_an_undo_and_a_rewind_are_told_with_a_fresh_map_and_rewound_dice_say_so(room):
    own = await opened_turn(room)
    told = own.text
    async with room.referee.edit(1) as game:
        await hosting.rewind(game, 1)
    room.server.env.backend.delete_message(room.thread.id, room.card().id)
    await order(room, "end")
    await room.ann.slash(room.thread, "undo")
    rewound, undone = (room.cy.latest(room.thread, text=text) for text in ("is rewound to", "takes back"))
    assert own.id < rewound.id < undone.id and rewound.pictures and undone.pictures and own.text == told
    dice = await room.cy.press(own, "Dice")
    assert dice.text.index("no longer count") < dice.text.index("Kamchatka")
    assert "no battle" in (await room.cy.slash(room.thread, "rolls")).text
    (card,) = (message for message in public(room) if "hosted by" in message.text)
    assert "Waiting for 🟥 **Ann**" in card.text, "a deleted card is posted again once, and then kept up"
