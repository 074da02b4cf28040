"""Spectators, catching up, replays, standings and being forgotten."""

import csv
import io
import json
import sqlite3

import pytest
from PIL import Image

from bot.discord.commands import watching
from bot.referee.history import game_record
from tests.discord.positions import STANDOFF, land, nuclear

LAST_STAND = nuclear(
    {"Alaska": land("red", 40), "Kamchatka": land("blue", 1)},
    players=["red", "blue"],
    rest=land("neutral", 1),
)


def files(room, message):
    cdn = room.server.env.backend.cdn
    return {file["filename"]: cdn.get(file["url"]) for file in message.stored.attachments}


async def a_round(room, thread=None):
    """Red takes Kamchatka and nukes Peru; the others place and end."""
    thread = thread or room.thread
    await room.ann.slash(thread, "orders", text="attack Alaska -> Kamchatka; nuke Peru; end")
    await room.bob.slash(thread, "orders", text="place all Siam; end")
    return await room.cy.slash(thread, "orders", text="place all India; end")


async def test_watchers_get_a_map_and_a_recap_each_round_where_they_asked(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    dee, eve, fay = (room.server.add_member(name) for name in ("Dee", "Eve", "Fay"))
    await dee.slash(thread, "watch")
    await eve.slash(room.server.channel, "watch", how="dm", game="1")
    await fay.slash(thread, "watch")
    await fay.slash(thread, "watch", how="stop")

    assert sorted((await a_round(room, thread)).pinged) == ["Ann", "Dee"]
    for recap in (dee.latest(room.thread, text="in brief"), eve.latest(eve.dm, text="in brief")):
        assert "Round 3 in brief" in recap.text and "**Ann** took Kamchatka; struck Peru" in recap.text
        assert recap.pictures and "joker" not in recap.text
    assert len(eve.sees(eve.dm)) == 1


async def test_a_recap_covers_what_happened_since_ones_own_turn(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    await a_round(room)
    await room.ann.slash(thread, "orders", text="place all Alaska; attack Alaska -> Northwest Territory; end")
    recap = await room.bob.slash(thread, "recap")
    assert "Since your last turn" in recap.text and "took Northwest Territory" in recap.text
    assert "Kamchatka" not in recap.text and recap.pictures
    assert "Since round 3, Blue's turn" in (await room.server.add_member("Dee").slash(thread, "recap")).text


async def test_history_steps_through_turns_and_a_map_takes_a_past_round(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    await a_round(room)
    page = await room.bob.slash(thread, "history")
    assert "Round 3, Green's turn" in page.text and "on India" in page.text and page.pictures
    page = await room.bob.press(page, "First")
    assert "takes 🟦 **Bob**'s Kamchatka" in page.text and "Previous" not in page.buttons
    assert "New in your hand" not in page.text and "gets 3 armies" not in page.text
    assert "Alaska → Kamchatka:" in (await room.bob.press(page, "Dice")).text.replace("\\", "")

    then, now = [
        (await room.bob.slash(thread, "map", of="Peru", **when)).pictures[0] for when in ({"round": 3}, {})
    ]
    assert "wasteland" in now.alt.lower() and "wasteland" not in then.alt.lower()
    assert "no round 9" in (await room.bob.slash(thread, "map", round=9)).text


async def test_a_long_turn_in_history_has_more_pages_and_loses_no_line(room, monkeypatch):
    monkeypatch.setattr(watching, "_EMBED_LIMIT", 120)
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    await room.ann.slash(thread, "orders", text="attack Alaska -> Kamchatka; nuke Peru; end")
    first = await room.bob.slash(thread, "history")
    assert "Kamchatka" in first.text and "Peru" not in first.text
    more = next(label for label in first.buttons if label.startswith("More (1 of"))
    assert "Peru" in (await room.bob.press(first, more)).text


async def test_the_end_brings_a_replay_a_chart_a_checkable_record_and_a_rematch(room):
    ann, bob = room.ann, room.bob
    thread = await room.start_at(LAST_STAND, ann, bob, title="Duel")
    unfinished = json.loads(files(room, await bob.slash(thread, "game export"))["brink-1.json"])
    assert unfinished["seed"] is None and unfinished["position"] is None
    await ann.slash(thread, "orders", text="attack Kamchatka")

    finale = bob.latest(thread, button="Rematch")
    assert Image.open(io.BytesIO(files(room, finale)["replay.gif"])).n_frames == 2
    assert "Red from 40" in finale.pictures[0].alt
    assert "replay.gif" in files(room, await room.cy.slash(thread, "replay"))
    assert "**Ann**: 3 dice, average" in (await bob.slash(thread, "dice")).text
    record = game_record.load(files(room, await bob.slash(thread, "game export"))["brink-1.json"].decode())
    assert record.winners == ["red"] and record.draws and not list(game_record.faults(record))

    assert "Only this game's players" in (await room.cy.press(finale, "Rematch")).text
    assert (await bob.press(finale, "Rematch")).pinged == ["Ann"]
    assert room.thread.name == "Rematch: Duel" and "Ann (reserved)" in room.card().text
    await ann.press(finale, "Rematch")
    assert len(room.server.threads) == 2 and "reserved" not in room.card().text


async def test_a_double_click_on_rematch_opens_one_lobby_whenever_the_second_lands(room, monkeypatch):
    thread = await room.start_at(LAST_STAND, room.ann, room.bob)
    await room.ann.slash(thread, "orders", text="attack Kamchatka")
    finale, before = room.bob.latest(thread, button="Rematch"), await room.loaded(thread)
    room.clock.now += 59.9
    await room.bob.press(finale, "Rematch")
    room.clock.now += 0.2

    async def as_read_before_the_first_was_stored(*_):
        return before

    monkeypatch.setattr("bot.discord.context.game_in", as_read_before_the_first_was_stored)
    assert "You have joined **Rematch" in (await room.bob.press(finale, "Rematch")).text
    assert len(room.server.threads) == 2 and await room.referee.load(3) is None


async def test_a_forgotten_name_leaves_the_title_of_a_rematch_that_they_left(room):
    ann, bob = room.ann, room.bob
    thread = await room.start_at(LAST_STAND, ann, bob, title="ANNS WAR")
    await ann.slash(thread, "orders", text="attack Kamchatka")
    await bob.press(bob.latest(thread, button="Rematch"), "Rematch")
    await ann.press(room.card(), "Leave")
    await ann.press(await ann.slash(thread, "forget"), "Yes, forget me")
    assert [(await room.referee.load(game)).table.title for game in (1, 2)] == [
        "Nuclear Risk 1",
        "Nuclear Risk 2",
    ]


@pytest.mark.long
async def test_standings_rate_plain_games_mark_the_rest_and_export_as_csv(room):
    ann, formula = room.ann, room.server.add_member("=1+1")
    thread = await room.start(ann, formula, options="setup=quick")
    await room.wait(49 * 3600)
    await formula.press(await formula.slash(thread, "resign"), "Yes, go ahead")
    thread = await room.start_at(LAST_STAND, formula, ann)
    await formula.slash(thread, "orders", text="attack Kamchatka")

    assert "1. Ann: 1" in (await ann.slash(thread, "standings")).text
    sheet = files(room, await ann.slash(thread, "standings", csv=True))["standings-nuclear.csv"]
    first, second = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
    assert [(row["name"], row["games"], row["wins"], row["marked_games"]) for row in (first, second)] == [
        ("Ann", "2", "1", "1"),
        ("'=1+1", "2", "1", "1"),
    ]
    assert int(first["rating"]) > 1000 > int(second["rating"]), "only the first game is rated"
    assert int(first["deadlines_missed"]) + int(second["deadlines_missed"]) == 1


async def test_private_talk_reaches_only_its_seats_and_a_table_can_forbid_it(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    sent = await room.bob.slash(thread, "tell", to="Cy", words="Spare India and I will spare you")
    assert "Whoever runs this bot can read" in sent.text
    assert "Spare India" not in (await room.ann.slash(thread, "turn")).text
    assert not any("Spare India" in message.text for message in room.ann.sees(thread))
    assert "Spare India" in (await room.cy.slash(thread, "turn")).text

    await room.ann.slash(thread, "game options", options="talks=off")
    await room.cy.press(room.cy.latest(thread, button="Aye"), "Aye")
    assert "forbids private talks" in (await room.bob.slash(thread, "tell", to="Cy", words="Psst")).text


async def test_pitfall_9_forgetting_a_player_erases_them_and_their_game_goes_on(room):
    zed = room.server.add_member("Zedekiah")
    thread = await room.start_at(STANDOFF, zed, room.bob, room.cy)
    await zed.slash(thread, "settings", zone="Tokyo")
    await zed.slash(thread, "tell", to="Bob", words="Hello")
    await zed.press(await zed.slash(thread, "forget"), "Yes, forget me")

    with sqlite3.connect(room.url.removeprefix("sqlite:///")) as database:
        tables = [name for (name,) in database.execute("select name from sqlite_master where type = 'table'")]
        stored = repr([database.execute(f"select * from {name}").fetchall() for name in tables])
    assert "Bob" in stored and not any(trace in stored for trace in ("Zedekiah", "Tokyo", str(zed.id)))
    assert "Former player" in room.card().text and "hosted by Bob" in room.card().text
    assert "red" not in (await room.loaded()).match.waiting, "the computer has played the turn"
    dee = room.server.add_member("Dee")
    await dee.press(dee.latest(thread, button="Take this seat"), "Take this seat")
    assert "Peru" in (await dee.slash(thread, "hand")).text


async def test_pitfall_11_nothing_a_spectator_gets_changes_when_only_secrets_do(room):
    dee, seen = room.server.add_member("Dee"), []
    for hand, secret_orders in (
        (["Madagascar", "joker"], ["intercept 1 Siam"]),
        (["Ural", "Brazil"], ["doctrine except Peru", "intercept 1 Siam", "pass"]),
    ):
        room.referee.seeds = lambda: "the same dice"
        position = STANDOFF | {"hands": {"red": ["Peru"], "blue": hand}}
        thread = await room.start_at(position, room.ann, room.bob, room.cy, title="Twins")
        await room.ann.slash(thread, "orders", text="attack Alaska -> Kamchatka; nuke Siam")
        for order in secret_orders:
            await room.bob.slash(thread, "orders", text=order)
        for command in ("map", "status", "recap", "history", "dice", "replay", "game export", "hand"):
            await dee.slash(thread, command)
        offered = await dee.autocomplete(thread, "intercept", "from")
        messages = [
            (message.text.replace(str(thread.id), ""), message.buttons, list(files(room, message).values()))
            for message in dee.sees(thread)[1:]
        ]
        seen.append((offered, messages, room.card().text.rpartition("Game")[0]))
    assert seen[0] == seen[1]
