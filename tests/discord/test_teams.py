"""Teams by buttons."""

import pytest

from tests.discord.room import report
from tests.referee.test_teams import DOUBLES

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.long
async def test_a_team_is_chosen_from_the_card(room):
    ann, bob = room.ann, room.bob
    await ann.slash(room.server.channel, "game new", game="nuclear", preset="Doubles")
    await ann.pick(room.card(), "Team B", placeholder="Choose your team")
    joined = await bob.pick(room.card(), "Team B", placeholder="Choose your team")
    assert "You are in Team B, with Ann" in joined.text and "Bob (Team B)" in room.card().text
    for label in ("Add computer", "Add computer", "Start"):
        await ann.press(room.card(), label)
    assert "Team B: " in report(room)


@pytest.mark.long
async def test_teammates_talk_share_a_draft_and_play_for_each_other(room):
    ann, cy = room.ann, room.cy
    di = room.server.add_member("Di")
    thread = await room.start_at({"game": "classic", **DOUBLES}, ann, room.bob, cy, di)
    before = report(room)
    team = await ann.press(await ann.slash(thread, "turn"), "Team")
    await ann.submit(await ann.press(team, "Write to team"), "Japan first?")
    assert "Japan first?" in cy.latest(cy.dm, button="Reply").text

    team = await ann.slash(thread, "team show")
    await ann.submit(await ann.press(team, "Draft a turn"), "place 1 Alberta")
    shown = await cy.slash(thread, "team show")
    assert "places 1 on Alberta" in shown.text and shown.pictures and shown.ephemeral
    assert report(room) == before
    panel = await ann.press(await ann.slash(thread, "team show"), "Play my draft")
    assert "Place 2 armies" in panel.text

    await ann.press(await ann.press(panel, "Team"), "Let Cy play for me")
    panel = await cy.press(cy.latest(cy.dm, text="asked you to play"), "Play")
    assert "You are playing for" in panel.text
    panel = await cy.press(panel, "Place 2 armies on Alaska")
    assert (await room.loaded()).match.state.world.lands["Alaska"].armies == 11
    await ann.press(await ann.slash(thread, "team show"), "I'm back")
    assert "You are playing for" not in (await cy.slash(thread, "turn")).text
