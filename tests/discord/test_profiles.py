"""Players' profiles."""

import pytest

pytestmark = pytest.mark.usefixtures("undrawn")


async def beats(room, winner, loser, options=""):
    thread = await room.start(winner, loser, options=f"setup=quick {options}")
    await loser.press(await loser.slash(thread, "resign"), "Yes, go ahead")


@pytest.mark.long
async def test_a_profile_has_ratings_a_chart_and_rivals_until_one_is_forgotten(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    channel = room.server.channel
    assert "No finished games yet" in (await ann.slash(channel, "profile")).text
    assert "Nobody has won a competition here yet" in (await ann.slash(channel, "hall-of-fame")).text
    await beats(room, ann, bob)
    await beats(room, ann, cy)
    await beats(room, bob, ann)

    shown = await cy.slash(channel, "profile", player="an", share=True)
    assert "Won 2 of 3 games" in shown.text and "at best" in shown.text and not shown.ephemeral
    assert shown.text.index("Against Cy: ahead 1, behind 0") < shown.text.index("Bob: ahead 1, behind 1")
    assert "Rating in Nuclear Risk. From 1000" in shown.pictures[0].alt
    assert "Profile of Bob" in (await cy.slash(channel, "profile", player=f"<@{bob.id}>")).text
    assert "No finished games" in (await ann.slash(channel, "profile", game="diceless")).text

    await bob.press(await bob.slash(channel, "forget"), "Yes")
    after = (await ann.slash(channel, "profile")).text
    assert "Won 2 of 3" in after and "Bob" not in after and "Former" not in after
    assert list(await ann.autocomplete(channel, "profile", "player", "")) == ["Ann", "Cy"]
    assert "no player with a record here called" in (await ann.slash(channel, "profile", player="Bob")).text
    assert "no record here" in (await ann.slash(channel, "profile", player=f"<@{bob.id}>")).text


async def test_deadlines_in_an_anonymous_game_count_only_once_it_is_over(room):
    ann, bob = room.ann, room.bob
    channel = room.server.channel
    thread = await room.start(ann, bob, options="setup=quick anonymous=on")
    await room.wait(49 * 3600)
    assert await room.cy.autocomplete(channel, "profile", "player", "") == {}
    assert all(["no deadlines yet" in (await each.slash(channel, "profile")).text for each in (ann, bob)])
    await ann.press(await ann.slash(thread, "resign"), "Yes, go ahead")
    assert any(["0%, met 0 of 1" in (await each.slash(channel, "profile")).text for each in (ann, bob)])


async def test_namesakes_are_told_apart(room):
    await beats(room, room.ann, room.server.add_member("ann"))
    channel = room.server.channel
    first, second = await room.cy.autocomplete(channel, "profile", "player", "an")
    assert f"could be {first} or {second}" in (
        await room.cy.slash(channel, "profile", player="Ann")
    ).text.replace("\\", "")
    assert "Won 0 of 1" in (await room.cy.slash(channel, "profile", player=second)).text
