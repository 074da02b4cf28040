"""A game from `/game new` to victory, through the production bot."""

from collections import Counter

import pytest

from bot.store import history
from engine.classic.board import REGULAR
from engine.core.dice import seed_hash
from engine.core.orders import Share
from engine.core.simulation import computer
from engine.nuclear.orders import Intercept, Nuke
from engine.nuclear.salvo import batteries
from tests.discord.positions import land, nuclear
from tests.discord.room import report

SET_PIECES = nuclear(
    {
        "Alaska": land("red", 150, 6),
        "Kamchatka": land("blue", 1, 4),
        "Siam": land("blue", 2),
        "Japan": land("blue", 1, 1),
        "India": land("green", 2, 1),
        "China": land("green", 1),
    },
    rest=land("neutral", 1),
    options={"last_strike": True},
)


async def give(room, member, text):
    reply = await member.slash(room.thread, "orders", text=text)
    return await member.press(reply, "Yes, go ahead") if "Yes, go ahead" in reply.buttons else reply


def hawk(match, seat):
    """The computer, but early on it fires where it can be intercepted, and it intercepts whenever it can."""
    sight = match.view(seat).visible
    if match.prompt.topic == "intercept":
        return Intercept((Share(1, batteries(match.state.world, seat, sight.salvo.target)[0]),))
    silos = [silo for silo in sight.nukes if sight.lands[silo].owner == seat]
    if match.prompt.topic == "attack" and silos and match.state.round < 6:
        lone = [site for site in sight.nukes if site not in silos and sight.lands[site].armies == 1]
        covered = [
            target
            for site in sight.nukes.keys() - silos
            for target in REGULAR.by_land[site]
            if sight.lands[target].owner not in (seat, None, sight.lands[site].owner)
        ]
        for target in (sorted(covered) + lone)[:1]:
            return Nuke(source=silos[0], target=target)
    return computer(match, seat)


@pytest.mark.long
@pytest.mark.usefixtures("undrawn")
async def test_three_players_go_from_the_lobby_to_victory(room):
    room.referee.seeds = lambda: "winter-44"
    thread = await room.start(room.ann, room.bob, room.cy, options="last_strike", title="The long winter")
    restarted, bystanders = False, set()
    while (game := await room.loaded()).match.prompt:
        if game.match.prompt.topic == "intercept" and not restarted:
            await room.restart()
            assert (await room.loaded()).match.prompt == game.match.prompt
            restarted = True
        if salvo := game.match.view().visible.salvo:
            bystanders |= set(game.match.waiting) - {game.match.state.world.lands[salvo.target].owner}
        member, orders = await room.next_orders(hawk)
        assert "Try:" not in (await give(room, member, orders)).text

    async with room.referee.database.reading() as connection:
        entries = await history.entries(connection, game.id, 0, 10_000)
    events = [event for entry in entries for event in game.rules.codec.load_events(entry.events)]
    seen = Counter(event.name for event in events)
    assert restarted and bystanders and seen["laid_waste"] and seen["last_strike"] and seen["eliminated"] == 2
    assert {event.forced for event in events if event.name == "intercepted"} == {True, False}
    winner = game.names[game.match.ending.winners[0]]
    farewell = room.ann.latest(thread, text="wins")
    assert f"**{winner}** wins" in farewell.text and sorted(farewell.pinged) == ["Ann", "Bob", "Cy"]
    assert seed_hash(game.table.seed) in report(room) and f"seed was `{game.table.seed}`" in report(room)
    assert f"**{winner}** wins" in room.card().text and "Play" not in room.card().buttons


@pytest.mark.long
async def test_a_game_with_every_kind_of_interception_a_last_strike_and_a_restart(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    thread = await room.start_at(SET_PIECES, ann, bob, cy)

    launch = await ann.slash(thread, "nuke", **{"from": "Alaska", "to": "Siam", "nukes": "3"})
    assert launch.pinged == ["Cy"]
    ping = cy.latest(thread, button="Intercept")
    assert "Intercept 3 nukes over Siam" in ping.text and "Siam" in ping.pictures[0].alt

    await room.restart(down_for=3600)
    await room.server.advance_time(3 * 86400)
    menu = await cy.press(ping, "Intercept")
    answer = await cy.press(menu, "India")
    assert "**Cy** shoots down 1 nuke, firing from India" in report(room), "a third party intercepts"
    assert "Siam is a wasteland" in report(room) and answer.pinged == ["Ann"]

    await give(room, ann, "nuke Japan")
    assert "**Bob**'s last army in Japan must fire" in report(room)

    conquest = await give(room, ann, "attack Alaska -> Kamchatka; occupy leave 5")
    assert conquest.pinged == ["Bob"] and "Fire 2 last nukes" in bob.latest(thread, button="Nuke").text
    await bob.slash(thread, "nuke", **{"from": "Kamchatka", "to": "Alaska", "nukes": "all"})
    await ann.press(ann.latest(thread, button="Pass"), "Pass")
    assert "2 nukes hit Alaska: 🟥 **Ann** loses 2 armies" in report(room)

    await give(room, ann, "attack Kamchatka -> Japan -> Mongolia -> China -> India")
    assert "**Bob** is out" in report(room) and "**Ann** wins: the last player standing" in report(room)


async def test_a_turn_takes_about_a_dozen_taps_and_no_typing(room):
    ann = room.ann
    start = nuclear(
        {"Alaska": land("red", 30), "Alberta": land("red", 1), "Peru": land("blue", 1)}, phase="start"
    )
    thread = await room.start_at(start, ann, room.bob, room.cy)
    taps = ["Place", "Alaska", "All", "Attack", "Kamchatka", "Half"]
    taps += ["Fortify", "Alaska", "Alberta", "Half"]

    panel = await ann.press(ann.latest(thread, button="Play"), "Play")
    for tap in taps:
        assert panel.ephemeral and panel.pictures and panel.pictures[0].alt
        if tap == "Kamchatka":
            assert "Kamchatka: >99% to win against Cy's 1, to the end" in panel.buttons
            assert "Alaska" in panel.pictures[0].alt and len(panel.pictures[0].png) < 250_000, "zoomed"
        panel = await ann.press(panel, tap)

    lands = (await room.loaded()).match.view().visible.lands
    assert lands["Kamchatka"].owner == "red" and lands["Alberta"].armies > 1
    assert panel.pinged == ["Bob"] and "New in your hand:" in panel.text


async def test_the_demo_launches_and_intercepts_a_nuke_within_five_taps(room):
    ann = room.ann
    await ann.slash(room.server.channel, "game demo")
    panel = await ann.press(ann.latest(room.thread, button="Nuke New Guinea"), "Nuke New Guinea")
    panel = await ann.press(panel, "End my turn")
    assert "Blue has fired at Peru" in panel.text
    panel = await ann.press(panel, "Intercept from Brazil")

    assert "**Ann** launches 1 nuke" in report(room) and "**Ann** shoots down 1" in report(room)
    assert "Play on from here" in panel.text


async def test_a_second_demo_closes_the_first(room):
    await room.ann.slash(room.server.channel, "game demo")
    await room.ann.slash(room.server.channel, "game demo")
    assert [(await room.loaded(thread)).table.stage.value for thread in room.server.threads] == [
        "over",
        "playing",
    ]
