"""Clocks, absence and organisers' powers, through Discord."""

import json

import pytest

import render
from bot.model.records import DAY, HOUR, Stage
from engine.core.phrasing import spell
from engine.core.simulation import computer
from render import Picture
from tests.engine.diceless.table import position
from tests.referee.scenes import ATTACK, QUIET_TURN
from tests.rigs.members import Member

START = position(hands={"blue": ["joker"]}, missions={"red": "Asia and Africa"})


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Maps are most of a game's cost, and other tests look at them."""

    monkeypatch.setattr(render, "draw", lambda *args, **more: Picture(b"\x89PNG", "A map"))


def public(room):
    return "\n".join(message.text for message in room.ann.sees(room.thread) if not message.ephemeral)


def with_role(room, name, role):
    server = room.server
    return Member(server, server.guild.add_member(server.env.create_user(name), roles=[role]))


async def play_on(room, member):
    """All that the member can decide now, up to the first die or window, in one command."""
    game = await room.loaded()
    match, lines = game.match, []
    seat = next(seat for seat, name in game.names.items() if name == member.name)
    while seat in match.waiting and match.state.turns == game.match.state.turns:
        lines.append(spell(order := computer(match, seat)))
        match = (outcome := match.apply(seat, order)).match
        if outcome.final:
            break
    reply = await member.slash(room.thread, "orders", text="; ".join(lines))
    if "Yes, go ahead" in reply.buttons:
        await member.press(reply, "Yes, go ahead")


@pytest.mark.long
async def test_a_month_long_game_finishes_despite_a_vanishing_a_vacation_a_substitute_and_an_outage(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    di, ed = room.server.add_member("Di"), room.server.add_member("Ed")
    thread = await room.start(ann, bob, cy, di, game="diceless", options="rounds=5")
    began = room.clock.now

    async def vacation():
        assert "stands still" in (await bob.slash(thread, "vacation", length="7d")).text
        await room.wait(7 * DAY)

    async def substitution():
        await ann.slash(thread, "game substitute", seat="Di", player=ed)
        assert "Ed" in (await di.press(di.latest(thread, button="Aye"), "Aye")).pinged
        await ed.press(ed.latest(thread, button="Take this seat"), "Take this seat")

    async def outage():
        await room.restart(down_for=2 * DAY)

    surprises = {(2, "Bob"): vacation, (3, "Di"): substitution, (4, "Ann"): outage}
    for _ in range(200):
        if (game := await room.loaded()).table.stage is Stage.OVER:
            break
        awaited = {game.name_of(chair): chair.wait.deadline for chair in game.awaited()}
        name = min(awaited, key=lambda name: name == "Cy")
        if surprise := surprises.pop((game.match.state.round, name), None):
            await surprise()
        elif name == "Cy":
            await room.wait(awaited[name] - room.clock.now)
        else:
            await room.wait(0.7 * (awaited[name] - room.clock.now) if game.match.state.round else HOUR)
            await play_on(room, next(member for member in room.server.members if member.name == name))

    assert game.table.winners and not surprises and room.clock.now - began >= 30 * DAY
    missed = {game.name_of(chair): chair.deadlines_missed for chair in game.table.chairs}
    assert missed == {"Ann": 0, "Bob": 0, "Cy": 2, "Ed": 0}
    for words in ("keeps the seat warm", "back from vacation", "Ed takes over", "down for 2 days"):
        assert words in public(room)


async def test_pitfall_17_closed_dms_become_a_mention_in_the_thread(room):
    await room.bob.slash(room.server.channel, "settings", pings="dm")
    await room.cy.slash(room.server.channel, "settings", pings="dm")
    thread = await room.start_at(START, room.ann, room.bob, room.cy)
    room.bob.close_dms()
    assert (await room.ann.slash(thread, "orders", text=QUIET_TURN)).pinged == ["Bob"]
    await room.bob.slash(thread, "orders", text="mobilize; place all Madagascar; end")
    assert "Mobilize" in room.cy.latest(room.cy.dm, button="Play").text


async def test_joining_offers_time_zone_and_standing_orders_and_both_take_effect(room):
    ann, bob = room.ann, room.bob
    await ann.slash(room.server.channel, "game new", position=room.upload(json.dumps(START).encode()))
    offer = await bob.press(await bob.press(room.card(), "Join"), "Answer reactions for me")
    saved = await bob.submit(await bob.press(offer, "Time zone"), "Tokyo", "8pm-4am")
    assert "Asia/Tokyo" in saved.text and "20:00-04:00" in saved.text
    await room.cy.press(room.card(), "Join")
    await ann.press(room.card(), "Start")
    assert "held off" in (await ann.slash(room.thread, "orders", text=ATTACK)).text
    assert not (await ann.slash(room.thread, "orders", text="end")).pinged
    with room.server.pings() as pinged:
        await room.wait(7 * HOUR)
    assert pinged == ["Bob"]


async def test_standing_and_advance_orders_are_private_and_todo_spans_games(room):
    ann, bob = room.ann, room.bob
    first = await room.start_at(START, ann, bob, room.cy, title="First")
    await ann.slash(first, "orders", text=f"{ATTACK}; end")
    second = await room.start_at(START, bob, ann, room.cy, title="Second")
    todo = (await bob.slash(room.server.channel, "todo")).text
    assert all(words in todo for words in ("First", "Defend Kamchatka", "Second", "Mobilize"))

    before = public(room)
    assert (await ann.slash(second, "doctrine", rule="auto")).ephemeral
    assert (
        await ann.submit(await ann.slash(second, "plan"), "mobilize\nplace all Madagascar\nend")
    ).ephemeral
    assert public(room) == before
    assert (await bob.slash(second, "orders", text=QUIET_TURN)).pinged == ["Cy"]

    rules = await bob.press(bob.latest(first, button="Standing orders"), "Standing orders")
    assert (await bob.press(rules, "Answer for me")).pinged == ["Ann"]
    away = await bob.slash(room.server.channel, "vacation", length="3d")
    assert away.text.count("stands still") == 2


async def test_an_overdue_game_is_listed_and_its_open_seat_taken_by_a_button(room):
    ann, channel, di = room.ann, room.server.channel, room.server.add_member("Di")
    await room.start_at(START, ann, room.bob, room.cy, title="Prompt", turn_clock="7d")
    thread = await room.start_at(START, ann, room.bob, room.cy, title="Late", options="misses=1")
    assert "no overdue games" in (await di.slash(channel, "game list", show="overdue")).text
    await room.wait(2 * DAY)
    listed = (await di.slash(channel, "game list", show="overdue")).text
    assert "Late" in listed and "1 open seat" in listed and "Prompt" not in listed
    offer = di.latest(thread, button="Take this seat")
    assert "seen its secrets" in (await room.bob.press(offer, "Take this seat")).text
    assert "Asia and Africa" in (await di.press(await di.press(offer, "Take this seat"), "Play")).text


@pytest.mark.long
async def test_a_host_without_a_seat_and_a_referee_have_every_power_and_see_no_secret(room):
    server, role = room.server, room.server.guild.create_role("Umpires")
    hal, ray = server.add_member("Hal"), with_role(room, "Ray", role)
    await server.add_member("Mod", manage_guild=True).slash(server.channel, "setup", referees=role)
    await hal.slash(server.channel, "game new", position=room.upload(json.dumps(START).encode()), play=False)
    for player in (room.ann, room.bob, room.cy):
        await player.press(room.card(), "Join")
    await ray.press(room.card(), "Start")
    thread = room.thread
    assert "Only the game's host" in (await room.ann.slash(thread, "game extend", by="1d")).text
    await room.ann.slash(thread, "orders", text=ATTACK)
    for organiser in (hal, ray):
        for command in ("hand", "turn", "doctrine"):
            assert "no seat" in (await organiser.slash(thread, command)).text
        await organiser.slash(thread, "status")
        assert "1 day more" in (await organiser.slash(thread, "game extend", by="1d")).text
        assert "Paused" in (await organiser.slash(thread, "game pause")).text
        assert "goes on" in (await organiser.slash(thread, "game resume")).text
        turns = await organiser.autocomplete(thread, "game rewind", "to")
        assert "Rewound" in (await organiser.slash(thread, "game rewind", to=turns.popitem()[1])).text
        seen = "\n".join(message.text for message in organiser.sees(thread))
        assert "joker" not in seen.casefold() and "Asia and Africa" not in seen
    await ray.press(await ray.slash(thread, "game end"), "Yes, end it")
    assert (await room.loaded()).table.stage is Stage.OVER


async def test_setup_decides_where_games_go_who_creates_them_and_their_defaults(room):
    server, role = room.server, room.server.guild.create_role("Hosts")
    mod, hal = server.add_member("Mod", manage_guild=True), with_role(room, "Hal", role)
    elsewhere = server.guild.create_text_channel("chat")
    assert (
        "isn't a length"
        in (await mod.slash(elsewhere, "setup", creators=role, options="turn_clock=soon")).text
    )
    assert "anyone" in (await mod.slash(elsewhere, "setup")).text
    await mod.slash(
        elsewhere, "setup", channel=server.channel, creators=role, options="turn_clock=1d 12h last_strike"
    )
    assert "keeps its games in" in (await hal.slash(elsewhere, "game new")).text
    assert "needs the role Hosts" in (await room.ann.slash(server.channel, "game new")).text
    await hal.slash(server.channel, "game new", game="diceless", reaction_clock="none")
    table = (await room.loaded()).table
    assert (table.pace.turn_clock, table.pace.reaction_clock, table.options) == (36 * HOUR, None, {})

    assert (await hal.slash(room.thread, "game reserve", player=room.ann)).pinged == ["Ann"]
    await room.bob.press(room.card(), "Join")
    await hal.slash(room.thread, "game remove", player="Bob")
    assert "removed you" in (await room.bob.press(room.card(), "Join")).text
    await mod.slash(elsewhere, "setup", reset=True)
    assert "is open" in (await room.ann.slash(elsewhere, "game new")).text
