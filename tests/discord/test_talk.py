"""Private conversations by buttons."""

import pytest

from tests.discord.positions import STANDOFF
from tests.discord.room import report

pytestmark = pytest.mark.usefixtures("undrawn")


async def test_a_conversation_is_begun_from_the_panel_and_answered_from_a_direct_message(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    thread = await room.start_at(STANDOFF, ann, bob, cy)
    before = report(room)
    talks = await ann.press(await ann.slash(thread, "turn"), "Talk")
    sent = await ann.submit(await ann.pick(talks, "Bob", "Cy"), "A *truce*, @everyone?")
    assert "Sent to" in sent.text and sent.ephemeral

    notice = bob.latest(bob.dm, button="Reply")
    assert r"A \*truce\*" in notice.text and notice.buttons == ["Reply", "History", "Mute", "Report"]
    history = await bob.submit(await bob.press(notice, "Reply"), "resign")
    assert "truce" in history.text and "in private: resign" in history.text
    assert "in private: resign" in cy.latest(cy.dm).text and report(room) == before


async def test_with_closed_direct_messages_it_waits_in_the_panel_and_the_thread_is_told_nothing(room):
    ann, bob = room.ann, room.bob
    thread = await room.start_at(STANDOFF, ann, bob, room.cy)
    bob.close_dms()
    before = report(room)
    await ann.slash(thread, "tell", to="Bob", words="Psst")
    assert report(room) == before and "private note" in (await bob.slash(thread, "todo")).text
    panel = await bob.slash(thread, "turn")
    form = await bob.press(panel, "Reply to Ann")
    async with room.referee.edit(1) as game:
        game.table.pace.talks = False
    refused = await bob.submit(form, "Too late")
    assert "forbids" in refused.text
    assert (await bob.press(refused, "Edit and send again")).prefilled == ["Too late"]


@pytest.mark.long
async def test_a_long_conversation_has_pages_and_a_seat_can_be_muted(room):
    ann, bob = room.ann, room.bob
    thread = await room.start_at(STANDOFF, ann, bob, room.cy)
    for word in ("first", "second", "third"):
        await ann.slash(thread, "tell", to="Bob", words=f"{word} {'*' * 990}")
    page = await bob.slash(thread, "talks", players="Ann")
    assert "third" in page.text and "first" not in page.text
    page = await bob.press(page, "Earlier")
    assert "second" in page.text and "third" not in page.text
    talks = await bob.press(page, "Mute Ann")
    await ann.slash(thread, "tell", to="Bob", words="Unheard")
    assert "Unheard" not in bob.latest(bob.dm).text and "Unmute Ann" in talks.buttons


async def test_a_report_reaches_the_moderators_channel_and_not_the_thread(room):
    ann, bob = room.ann, room.bob
    mod = room.server.add_member("Mod", manage_guild=True)
    thread = await room.start_at(STANDOFF, ann, bob, room.cy)
    await ann.slash(thread, "tell", to="Bob", words="Something vile")
    before = report(room)
    await mod.slash(room.server.channel, "setup", reports=room.server.channel)
    said = await bob.submit(await bob.press(bob.latest(bob.dm), "Report"), "Abuse")
    notice = mod.latest(room.server.channel, text="has been reported")
    assert "Reported" in said.text and "vile" not in notice.text and report(room) == before
    read = await mod.slash(thread, "reports")
    assert "Something vile" in read.text and "Abuse" in read.text and read.ephemeral
    assert "Only a moderator" in (await room.cy.slash(thread, "reports")).text


@pytest.mark.long
async def test_with_no_channel_for_reports_the_servers_owner_is_told(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    await room.ann.slash(thread, "tell", to="Bob", words="Something vile")
    await room.bob.slash(thread, "report", player="Ann")
    owner = await room.server.bot.create_dm(
        await room.server.bot.fetch_user(room.server.bot.guilds[0].owner_id)
    )
    assert ["has been reported" in message.content async for message in owner.history()] == [True]
