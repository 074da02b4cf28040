"""What an unsporting player might try, through Discord."""

import json

import pytest

import render
from bot.model.records import DAY, HOUR, MINUTE, Stage
from tests.discord.positions import STANDOFF
from tests.discord.room import report
from tests.discord.test_keeping_moving import START
from tests.discord.test_watching import files
from tests.referee.scenes import QUIET_TURN


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    for drawing in ("draw", "replay", "chart"):
        monkeypatch.setattr(render, drawing, lambda *args, **more: render.Picture(b"\x89PNG", "A picture"))


async def eject(referee, thread, **options):
    return await referee.press(await referee.slash(thread, "game eject", **options), "Yes, go ahead")


async def left(room, seat):
    return (await room.loaded()).chair(seat).wait.deadline - room.clock.now


async def test_a_losing_host_can_neither_end_the_game_nor_pass_the_loss_to_a_friend(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    thread = await room.start(ann, bob, options="setup=quick")
    assert (await ann.press(await ann.slash(thread, "game end"), "Yes, end it")).pinged == ["Bob"]
    await bob.press(bob.latest(thread, button="Aye"), "No")
    offer = await ann.slash(thread, "game substitute", seat="Ann", player=cy)
    assert offer.pinged == ["Cy"] and any("counts as a loss" in each.text for each in offer.messages)
    button = bob.latest(thread, button="Take this seat")
    assert "offered to someone else" in (await bob.press(button, "Take this seat")).text
    assert "Cy" not in (await room.loaded()).names.values()
    seated = await cy.press(cy.latest(thread, button="Take this seat"), "Take this seat")
    assert "How to play Nuclear Risk" in seated.text
    await cy.press(await cy.slash(thread, "resign"), "Yes, go ahead")
    table = (await bob.slash(thread, "standings")).text
    assert "1. Bob: 1" in table and "2. Ann: 9" in table and "3. Cy: unrated" in table


async def test_a_playing_hosts_short_clock_needs_a_vote_and_spares_the_turn_under_way(room):
    ann, cy = room.ann, room.cy
    thread = await room.start_at(START, ann, room.bob, cy)
    await ann.slash(thread, "orders", text=QUIET_TURN)
    await ann.slash(thread, "game options", options="turn_clock=1m misses=1")
    assert (await room.loaded()).table.pace.misses == 2
    ballot = cy.latest(thread, button="Aye")
    assert "Ann proposes a change of “Time for a turn” to 1 minute and “Missed turns" in ballot.text
    await cy.press(ballot, "Aye")
    await room.wait(HOUR)
    assert (await room.loaded()).table.pace.misses == 1 and await left(room, "blue") == 47 * HOUR
    page = await cy.press(await cy.slash(thread, "history"), "Last")
    assert "steps in” to 1. The table voted for it" in page.text


async def test_undo_gives_no_time_back_repeats_no_ping_and_soon_is_too_late(room):
    ann = room.ann
    thread = await room.start_at(START, ann, room.bob, room.cy)
    await room.wait(2 * DAY - 8 * MINUTE)
    assert (await ann.slash(thread, "orders", text=QUIET_TURN)).pinged == ["Bob"]
    await room.wait(3 * MINUTE)
    await ann.slash(thread, "undo")
    assert await left(room, "red") == 5 * MINUTE
    assert not (await ann.slash(thread, "orders", text="end")).pinged and await left(room, "blue") == 2 * DAY
    await room.wait(2 * MINUTE)
    assert "too late" in (await ann.slash(thread, "undo")).text
    assert "Undo" not in (await ann.slash(thread, "turn")).buttons


async def test_a_forgotten_player_gets_no_seat_again_and_leaves_the_others_words_alone(room):
    siam, bob, cy = room.server.add_member("Siam"), room.bob, room.cy
    thread = await room.start_at(STANDOFF, bob, siam, cy)
    await bob.slash(thread, "tell", to="Cy", words="I will not attack Siam")
    warning = await siam.slash(thread, "forget")
    assert "keyed hash" in warning.text
    await siam.press(warning, "Yes, forget me")
    assert "I will not attack Siam" in (await cy.slash(thread, "turn")).text
    await cy.press(await cy.slash(thread, "forget"), "Yes, forget me")
    offer = siam.latest(thread, button="Take this seat")
    assert "seen its secrets" in (await siam.press(offer, "Take this seat")).text
    assert "is now" in (await room.ann.press(offer, "Take this seat")).text


async def test_history_dice_and_the_record_stay_with_whoever_played_and_show_a_rewind(room):
    ann, bob, di = room.ann, room.bob, room.server.add_member("Di")
    thread = await room.start_at(STANDOFF, ann, bob, room.cy)
    await ann.slash(thread, "orders", text="attack Alaska -> Kamchatka; end")
    await ann.slash(thread, "game substitute", seat="Ann", player=di)
    await di.press(di.latest(thread, button="Take this seat"), "Take this seat")
    await room.server.add_member("Mod", manage_guild=True).slash(thread, "game rewind", to="3 blue")
    page = await bob.slash(thread, "history")
    assert "Di takes over Red from Ann" in page.text and "Mod has the game rewound" in page.text
    for earlier in ((await bob.press(page, "First")).text, (await bob.slash(thread, "dice")).text):
        assert "Ann (Red)" in earlier and "Di**" not in earlier
    assert "Red (Ann, then Di) took Kamchatka" in (await bob.slash(thread, "recap")).text
    record = json.loads(files(room, await bob.slash(thread, "game export"))["brink-1.json"])
    assert record["players"]["red"] == "Di" and record["format"] == 1
    assert [holder["player"] for holder in record["holders"]["red"]] == ["Ann", "Di"]


async def test_a_moderator_with_no_seat_ejects_and_replaces_a_player_at_a_table_of_two(room):
    mod, bob, cy = room.server.add_member("Mod", manage_guild=True), room.bob, room.cy
    seated = room.server.add_member("Boss", manage_guild=True)
    await mod.slash(room.server.channel, "game new", options="setup=quick", play=False)
    for player in (seated, bob):
        await player.press(room.card(), "Join")
    await mod.press(room.card(), "Start")
    thread = room.thread
    assert "has had no seat" in (await seated.slash(thread, "game eject", seat="Bob")).text
    assert "Bob" in (await eject(mod, thread, seat="Bob")).pinged
    offer = bob.latest(thread, button="Take this seat")
    assert "removed you" in (await bob.press(offer, "Take this seat")).text
    await cy.press(offer, "Take this seat")
    await mod.slash(thread, "game substitute", seat="Cy", player=room.ann)
    await room.ann.press(room.ann.latest(thread, button="Take this seat"), "Take this seat")
    assert "Mod ejects Cy" in report(room) and "Ann takes over Blue" in report(room)
    await seated.press(await seated.slash(thread, "resign"), "Yes, go ahead")
    assert (await room.loaded()).table.stage is Stage.OVER
    assert "Mod ejects Bob" in (await bob.slash(thread, "history")).text
    assert "1. Boss: 1" in (await bob.slash(thread, "standings")).text


async def test_neither_the_player_who_was_voted_out_nor_downtime_cancels_the_tables_offer(room):
    ann, bob, cy, di = room.ann, room.bob, room.cy, room.server.add_member("Di")
    friend = room.server.add_member("Ed")
    thread = await room.start_at(START, ann, bob, cy, options="misses=1")
    await bob.slash(thread, "game substitute", seat="Ann", player=di)
    await cy.press(cy.latest(thread, button="Aye"), "Aye")
    offer = di.latest(thread, button="Take this seat")
    for successor in ({"player": friend}, {}):
        refused = await ann.slash(thread, "game substitute", seat="Ann", **successor)
        assert "The table has offered that seat to Di" in refused.text
    await bob.slash(thread, "game substitute", seat="Ann", player=friend)
    await ann.press(ann.latest(thread, button="Aye"), "Aye")
    await room.restart(down_for=4 * DAY)
    await room.wait(2 * DAY)
    assert "Welcome back" in (await ann.slash(thread, "back")).text
    assert "now yours" in (await di.press(offer, "Take this seat")).text


async def test_being_forgotten_lifts_no_bar_on_an_organiser(room):
    mod, boss = (room.server.add_member(name, manage_guild=True) for name in ("Mod", "Boss"))
    thread = await room.start_at(START, room.ann, room.bob, room.cy)
    await boss.slash(thread, "game options", options="misses=1")
    await eject(mod, thread, seat="Bob")
    offer = mod.latest(thread, button="Take this seat")
    for organiser, why in ((mod, "ejected that seat's player"), (boss, "cut the players' time")):
        await organiser.press(await organiser.slash(thread, "forget"), "Yes, forget me")
        assert why in (await organiser.press(offer, "Take this seat")).text
    await mod.press(await mod.slash(thread, "game end"), "Yes, end it")
    assert not (await room.loaded()).table.forgotten_organisers


async def test_outside_a_thread_a_command_means_no_game_that_one_only_refereed_or_was_offered(room):
    mod, di = room.server.add_member("Mod", manage_guild=True), room.server.add_member("Di")
    thread = await room.start_at(START, room.ann, room.bob, room.cy)
    await eject(mod, thread, seat="Bob", player=di)
    channel = room.server.channel
    await mod.slash(thread, "watch")
    for outsider in (mod, di, room.bob):
        assert "Use that in a game's thread" in (await outsider.slash(channel, "game pause")).text
        assert "Nothing awaits you" in (await outsider.slash(channel, "todo")).text
        assert "no games of yours" in (await outsider.slash(channel, "game list", show="mine")).text
        assert "aren't playing" in (await outsider.slash(channel, "back")).text
    await mod.slash(mod.dm, "watch", how="stop")
    assert not (await room.loaded(thread)).table.watchers


@pytest.mark.long
@pytest.mark.parametrize("way_out", ["computer", "silence", "forget"])
async def test_the_standings_count_a_game_that_a_player_walked_away_from(room, way_out):
    thread = await room.start(room.ann, room.bob, options="setup=quick")
    leaver, _ = await room.awaited()
    stayer = room.bob if leaver is room.ann else room.ann
    if way_out == "computer":
        await leaver.slash(thread, "game substitute", seat=leaver.name)
    elif way_out == "forget":
        await leaver.press(await leaver.slash(thread, "forget"), "Yes, forget me")
    else:
        for _ in range(3):
            await room.wait(2 * DAY)
        assert "missed 2 turns" in report(room)
    mod = room.server.add_member("Mod", manage_guild=True)
    await mod.press(await mod.slash(thread, "game end"), "Yes, end it")
    table = (await stayer.slash(thread, "standings")).text
    assert f"1. {stayer.name}: 1" in table
    assert leaver.name not in table if way_out == "forget" else f"2. {leaver.name}: 9" in table
