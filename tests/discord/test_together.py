"""Simultaneous turns in Discord."""

import pytest

from bot.model.records import DAY
from tests.discord.positions import land, nuclear
from tests.discord.room import report, tap

ROUND = nuclear(
    {
        "Brazil": land("red", 20, 2),
        "Alaska": land("red", 1),
        "Peru": land("blue", 1),
        "Siam": land("blue", 6, 1),
    },
    phase="start",
    options={"turns": "together"},
)


@pytest.mark.long
async def test_a_round_is_planned_by_buttons_and_words_with_one_ping_and_one_report(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    thread = await room.start_at(ROUND, ann, bob, cy)
    before = report(room)
    panel = await ann.press(ann.latest(thread, button="Play"), "Play")
    assert "Nobody is asked to react" in panel.text and "Standing orders" in panel.buttons
    panel = await tap(ann, panel, "Place 3 armies on Brazil", "Attack Peru from Brazil")
    panel = await tap(ann, panel, "then attack Argentina")
    panel = await tap(ann, panel, "Move in", "All (21)", "Nuke", "Siam", "All (2)", "Whole map")
    assert "You plan to take: Peru and Argentina" in panel.pictures[0].alt
    assert report(room) == before

    sealed = await ann.press(panel, "Seal my plan")
    bobs = await bob.slash(
        thread, "plan", text="All on Siam, then take Indonesia and New Guinea, moving all in"
    )
    bobs_panel = await bob.slash(thread, "play")
    assert "`attack Indonesia -> New Guinea`" in bobs.text
    assert "Taken out of your plan" in (await ann.press(sealed, "Undo")).text
    assert "is sealed" in (await bob.press(bobs_panel, "Seal my plan")).text, "her undo spoils no button"
    await room.restart()
    assert "stays as it was" in (await bob.slash(thread, "plan", text="place 3 Brazil")).text
    await ann.slash(thread, "end")
    assert "Brazil" not in report(room)

    with room.server.pings() as pinged:
        await room.wait(2 * DAY + 1)
    assert sorted(pinged) == ["Ann", "Bob", "Cy"]
    [told] = [each.text for each in cy.sees(thread) if "Initiative" in each.text]
    assert "**Bob**'s Peru from Brazil" in told and "shoots down 1 nuke" in told and "Round 4" in told
    assert "Initiative" in (await ann.slash(thread, "history")).text


async def test_the_preset_plays_against_computers(room, undrawn):
    ann = room.ann
    thread = await room.start(ann, computers=2, game="classic", options="preset=simultaneous setup=quick")
    panel = await ann.slash(thread, "play")
    panel = await tap(ann, panel, panel.buttons[0], "Seal my plan")
    assert (await room.loaded()).match.state.round == 2 and "Place" in panel.buttons[0]


@pytest.mark.long
async def test_a_deadline_says_that_the_plan_is_played(room, undrawn):
    await room.start(room.ann, room.bob, game="classic", options="turns=together setup=quick")
    await room.wait(2.1 * DAY)
    assert "time is up, so their plan is played as it stands" in report(room)
