"""Competitions as their organisers and entrants meet them in Discord."""

import csv
import io

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.discord.competitions.herald import Herald
from bot.model.records import DAY, HOUR, Address
from bot.referee.competitions import announcing, entering, loaded
from bot.referee.people import profiles
from render import Picture
from render import competitions as drawing
from tests.discord.cups import QUICK, announce, begin, card, cards, games, play_out, said, thread_of
from tests.discord.room import tap, war_room
from tests.rigs.server import INVITED_WITH
from tests.rigs.threads import bot_role

long = pytest.mark.long


@pytest.fixture(autouse=True)
def sketched(undrawn, monkeypatch):
    monkeypatch.setattr(drawing, "draw", lambda *shown: Picture(b"\x89PNG" + repr(shown).encode(), "A table"))


@long
async def test_a_bare_announcement_is_a_whole_event_which_its_menus_change(room):
    ann, bob = room.ann, room.bob
    panel = await ann.slash(room.server.channel, "tournament new")
    for words in ("Nuclear Risk knockout", "Sign-up closes", "tables of 4", "1 day to check in", "15 rounds"):
        assert words in card(room).text
    assert "That is for Ann" in (await bob.press(card(room), "Organise")).text

    panel = await tap(
        ann, panel, "Swiss", "Classic Risk", "Table size", "3 players", "Cap", "8", "Board", "europe"
    )
    panel = await ann.submit(await tap(ann, panel, "Title", "Type it"), "*Winter* @everyone")
    panel = await tap(ann, panel, "Closing time", "3 days", "Condition: share of deadlines met", "90%")
    for words in ("\\*Winter\\*", "Classic Risk Swiss", "tables of 3", "(0 of 8)", "Board: europe", "90%"):
        assert words in card(room).text
    assert f"<t:{room.clock.now + 3 * DAY:.0f}:f>" in card(room).text

    await bob.press(card(room), "Enter")
    assert "size of an entry can't change" in (await tap(ann, panel, "Teams", "2v2")).text
    await ann.slash(room.server.channel, "tournament change", cap=4)
    assert "Ann has changed the terms" in said(room) and "(1 of 4)" in card(room).text
    assert "Was: There are 8 places" in said(room) and "Now: There are 4 places" in said(room)
    assert not bob.latest(room.server.channel, text="has changed the terms").pinged
    assert (await ann.slash(room.server.channel, "tournament change", closes="1h")).pinged == ["Bob"]
    assert "Ann changes its terms: cap." in (await bob.press(card(room), "Record")).text
    assert len(cards(room)) == 1


async def test_bad_terms_are_refused_with_their_cause_and_post_nothing(room):
    for options, cause in [
        ({"table_size": 9}, "seats from 2 to 6"),
        ({"closes": "whenever"}, "whenever"),
        ({"format": "swiss", "through": 2}, "no use for through"),
        ({"turn_clock": "none"}, "must come to an end"),
        ({"board": "atlantis"}, "atlantis"),
        ({"cap": 1}, "cap must be"),
    ]:
        assert cause in (await announce(room, **options)).text
    assert not cards(room)
    assert "no competition here yet" in (await room.bob.slash(room.server.channel, "tournament enter")).text


async def test_a_server_can_keep_announcing_for_a_role(room):
    server = room.server
    boss = server.add_member("Boss", manage_guild=True)
    stewards = server.guild.create_role("Stewards")
    await boss.slash(server.channel, "setup", organisers=stewards)
    assert f"needs the role <@&{stewards.id}>" in (await announce(room)).text
    server.env.backend.add_member_role(server.guild.id, room.ann.id, stewards.id)
    assert "is announced" in (await announce(room, role=stewards)).text
    assert "only for those with the role" in (await room.bob.press(card(room), "Enter")).text
    assert "You are in" in (await room.ann.press(card(room), "Enter")).text
    assert "you need Manage Roles" in (await announce(room, winner_role=stewards)).text


@long
async def test_the_card_shows_the_waiting_list_and_the_check_in_pings(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await announce(room, cap=2, closes="2d")
    for member in (ann, bob):
        await member.press(card(room), "Enter")
    await room.restart()
    assert "number 1 on the waiting list" in (await cy.press(card(room), "Enter")).text
    assert "Entered (2 of 2)\nAnn, Bob\nWaiting list (1)\nCy" in card(room).text

    with room.server.pings() as pinged:
        await room.wait(2 * DAY)
    assert sorted(pinged) == ["Ann", "Bob", "Cy"]
    await ann.press(ann.latest(room.server.channel, text="has closed"), "Check in")
    todo = await cy.slash(room.server.channel, "todo")
    assert "checked in" in (await cy.press(todo, "Check in")).text
    assert "Ann ✓, Bob" in card(room).text
    await room.wait(DAY)
    assert "for not checking in: Bob" in said(room)

    [game] = await games(room)
    assert "played for “Classic Risk knockout”" in room.card().text
    mine = f"You are playing game {game.id} <#{room.thread.id}>: the final, against Ann."
    assert mine in (await cy.slash(room.server.channel, "todo")).text
    assert mine in (await cy.press(card(room), "My next game")).text
    assert mine in (await cy.press(room.card(), "Competition")).text
    assert card(room).pictures


@long
async def test_an_anonymous_games_players_are_named_but_never_in_the_order_of_their_seats(room):
    players = [*room.server.members, room.server.add_member("Di")]
    await begin(room, *players, table_size=4, preset="Anonymous")
    assert "the final: Ann, Bob, Cy and Di." in card(room).text
    assert "organised by Ann" in (await room.cy.slash(room.thread, "tournament rules")).text
    assert "against Ann, Bob and Di" in (await room.cy.press(room.card(), "Competition")).text


async def test_a_competition_in_a_private_channel_is_only_for_those_who_can_see_it(room):
    server = room.server
    await announce(room)
    unseen = Overwrite(room.bob.id, OverwriteType.MEMBER, deny=discord.Permissions.view_channel.flag)
    server.env.backend.set_overwrite(server.channel.id, unseen)
    hall = server.guild.create_text_channel("hall")
    await server.settle()
    assert "no competition here" in (await room.bob.slash(hall, "tournament list")).text
    assert "no competition 1" in (await room.bob.slash(hall, "tournament enter", tournament="1")).text
    assert "You are in" in (await room.cy.slash(hall, "tournament enter", tournament="1")).text


async def test_one_announced_where_not_everyone_can_see_stays_private_when_its_channel_goes(room):
    server = room.server
    den = server.guild.create_text_channel("den")
    sight = discord.Permissions.view_channel.flag
    server.env.backend.set_overwrite(den.id, Overwrite(server.guild.id, OverwriteType.ROLE, deny=sight))
    for user in (room.ann.id, server.bot.user.id):
        server.env.backend.set_overwrite(den.id, Overwrite(user, OverwriteType.MEMBER, allow=sight))
    await server.settle()
    await room.ann.slash(den, "tournament new", title="Inner", **QUICK)
    await announce(room, title="Outer")
    assert [(await loaded.load(room.referee, n)).record.is_open_to_all for n in (1, 2)] == [False, True]
    await server.delete(den)
    listing = (await room.bob.slash(server.channel, "tournament list")).text
    assert "Outer" in listing and "Inner" not in listing


async def test_a_server_with_all_the_competitions_that_it_may_have_can_still_change_them(room, monkeypatch):
    monkeypatch.setattr(announcing, "MOST_UNFINISHED", 1)
    await announce(room)
    assert "Cancel one to make room" in (await announce(room)).text
    assert "8 places" in (await room.ann.slash(room.server.channel, "tournament change", cap=8)).text


@long
async def test_a_large_table_opens_at_its_reader_and_its_pages_go_round(room):
    await announce(room, format="ladder")
    for number in range(45):
        person = await profiles.meet(room.referee, Address("club", str(number)), f"Player {number}")
        await entering.enter(room.referee, 1, person, entering.Wishes(games=0))
    await room.bob.slash(room.server.channel, "tournament games", games=0)
    shown = await room.bob.press(card(room), "My next game")
    last = int(shown.text.partition("Page ")[2].split()[0])
    assert last > 1 and f"Page {last} of {last}." in shown.text
    own = shown.pictures[0].png
    shown = await room.bob.press(shown, "Next")
    assert f"Page 1 of {last}." in shown.text and shown.pictures[0].png != own
    shown = await room.bob.press(shown, "Previous")
    assert f"Page {last} of {last}." in shown.text and [each.png for each in shown.pictures] == [own]


async def test_a_deleted_card_is_put_back_and_an_unchanged_one_is_left_alone(room):
    await announce(room)
    first = card(room).snapshot()
    await room.bob.slash(room.server.channel, "tournament show")
    assert card(room).stored == first.stored
    room.server.env.backend.delete_message(room.server.channel.id, first.id)
    await room.bob.slash(room.server.channel, "tournament show")
    await room.bob.press(card(room), "Enter")
    assert len(cards(room)) == 1 and "Bob" in card(room).text


@long
async def test_nothing_is_posted_twice_when_its_receipt_is_lost(room, monkeypatch):
    """Each parcel gets through and is then tried again, under a nonce that Discord has forgotten."""
    deliver = Herald.deliver

    async def forgetful(herald, notice):
        herald.parcel = herald.parcel._replace(id=herald.parcel.id + 1000 * herald.parcel.attempt)
        receipt = await deliver(herald, notice)
        if herald.parcel.attempt == 1:
            raise TimeoutError
        return receipt

    async def retries():
        for _ in range(6):
            await room.wait(5)

    monkeypatch.setattr(Herald, "deliver", forgetful)
    await announce(room, check_in="none", closes="1h")
    await retries()
    for member in (room.ann, room.bob):
        await member.press(card(room), "Enter")
    await room.wait(HOUR)
    await retries()
    await play_out(room, room.ann, room.bob)
    await retries()
    assert len(cards(room)) == len(room.server.threads) == 1
    assert [said(room).count(words) for words in ("The draw", "1. Bob; 2. Ann", "The champion")] == [1, 1, 1]


async def giver_of_roles(server):
    """Both they and the bot rank above the roles that there are so far."""
    backend = server.env.backend
    boss = server.add_member("Boss", manage_roles=True)
    for role in (
        *backend.get_member(server.guild.id, boss.id).role_ids,
        bot_role(backend, server.guild.id).id,
    ):
        backend.edit_role(server.guild.id, role, {"position": 9})
    await server.settle()
    return boss


@long
async def test_a_leagues_role_passes_to_each_new_champion(tmp_path):
    async with war_room(tmp_path, permissions=INVITED_WITH | discord.Permissions(manage_roles=True)) as room:
        server = room.server
        crown = server.guild.create_role("Champion")
        boss = await giver_of_roles(server)
        await begin(room, room.ann, room.bob, by=boss, format="league", winner_role=crown)
        for loser, winner in [(room.ann, room.bob), (room.bob, room.ann)]:
            await play_out(room, loser, winner)
            roles = [server.env.backend.get_member(server.guild.id, m.id).role_ids for m in (loser, winner)]
            assert [crown.id in each for each in roles] == [False, True]


@long
@pytest.mark.parametrize("may_give", [True, False])
async def test_results_go_to_their_channel_and_the_champion_gets_the_role(tmp_path, may_give):
    granted = INVITED_WITH | discord.Permissions(manage_roles=may_give)
    async with war_room(tmp_path, permissions=granted) as room:
        server = room.server
        backend = server.env.backend
        crown = server.guild.create_role("Champion")
        results = server.guild.create_text_channel("results")
        boss = await giver_of_roles(server)
        panel = await announce(room, boss, winner_role=crown, results=results, check_in="none")
        assert ("I lack the Manage Roles permission" in panel.text) != may_give
        for member in (room.ann, room.bob):
            await member.press(card(room), "Enter")
        await room.wait(7 * DAY)
        await play_out(room, room.ann, room.bob)

        [result] = room.cy.sees(results)
        assert "the final: 1. Bob; 2. Ann." in result.text and result.pictures
        assert room.cy.latest(server.channel, text="The champion").pinged == ["Bob"]
        assert "Champion: Bob" in card(room).text
        assert (crown.id in backend.get_member(server.guild.id, room.bob.id).role_ids) == may_give
        if not may_give:
            assert room.cy.latest(server.channel, text="I lack the Manage Roles").pinged == ["Boss"]


@long
async def test_in_a_forum_with_a_results_channel_chosen_by_menu_and_then_deleted(room):
    server = room.server
    results = server.guild.create_text_channel("results")
    await server.bot.get_channel(server.forum.id).create_thread(name="The Cup", content="Roll up")
    post = room.thread
    panel = await room.ann.slash(post, "tournament new", check_in="none", **QUICK)
    asked = await room.ann.pick(panel, "Results channel")
    await server.answer(room.ann.actor.select(asked.raw, [results], custom_id="cup-set:0:1:results"))
    shown = room.cy.latest(post, button="Withdraw")
    assert f"<#{results.id}>" in shown.text
    await room.bob.slash(server.channel, "settings", pings="dm")
    for member in (room.ann, room.bob):
        await member.press(shown, "Enter")
    await server.archive(post)
    await server.delete(results)
    await room.wait(7 * DAY)
    await play_out(room, room.ann, room.bob)
    assert "so this result is here" in said(room, post) and "Champion: Bob" in shown.text
    told = room.bob.latest(room.bob.dm, text="The champion")
    assert (await room.bob.press(told, "How it stands")).pictures


@long
async def test_teams_are_founded_joined_and_made_up_by_button(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    di = room.server.add_member("Di")
    await announce(room, teams="2v2", check_in="none")
    founding = await ann.press(await ann.press(card(room), "Enter"), "Found a team")
    assert "Wolves needs 1 more player" in (await ann.submit(founding, "Wolves")).text
    assert list((await bob.autocomplete(room.server.channel, "tournament enter", "team")).values()) == [
        "Wolves"
    ]
    await bob.pick(await bob.press(card(room), "Enter"), "Wolves")
    await cy.slash(room.server.channel, "tournament enter", mate=di)
    await di.press(card(room), "Enter")
    assert "Wolves (Ann & Bob), Cy & Di" in card(room).text
    await room.wait(7 * DAY)
    [game] = await games(room)
    assert sorted(sorted(game.names[seat] for seat in team.seats) for team in game.match.teams) == [
        ["Ann", "Bob"],
        ["Cy", "Di"],
    ]
    asked = await cy.press(card(room), "Withdraw")
    assert "your whole team" in asked.text and await games(room)
    await cy.press(asked, "Yes, withdraw")
    assert "Champion: Wolves: Ann and Bob" in card(room).text


@long
async def test_the_organiser_rules_with_suggestions_and_on_the_record(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    channel = room.server.channel
    di, eve = map(room.server.add_member, ("Di", "Eve"))
    await begin(room, bob, cy, di, format="round robin")
    await eve.slash(channel, "tournament enter")
    assert "Only its organiser" in (await bob.slash(channel, "tournament disqualify", entrant="Cy")).text

    offered = await ann.autocomplete(channel, "tournament correct", "game", "Bob")
    game = next(value for label, value in offered.items() if "Cy" in label)
    places = await ann.autocomplete(channel, "tournament correct", "places", "Cy, ", game=game)
    assert list(places.values()) == ["Cy, Bob"]
    assert "Bob, Cy" in (await ann.slash(channel, "tournament correct", game=game, places="Cy won it")).text
    asked = await ann.slash(channel, "tournament correct", game=game, places="Cy, Bob", reason="Bob conceded")
    assert f"stops game {game} now" in asked.text and "rules on" not in said(room)
    form = await ann.press(asked, "Yes, correct it")
    await ann.submit(form, *form.prefilled)
    assert sorted(cy.latest(channel, text="rules on").pinged) == ["Bob", "Cy"]
    assert list((await ann.autocomplete(channel, "tournament replace", "substitute")).values()) == ["Eve"]
    await ann.slash(channel, "tournament replace", player="Di")
    await ann.slash(channel, "tournament extend", by="2d")
    await ann.slash(channel, "tournament pause", length="3d")
    assert "Paused" in card(room).text
    await ann.press(await ann.press(card(room), "Organise"), "Resume")
    await ann.slash(thread_of(room, (await games(room))[0]), "tournament disqualify", entrant="bob")
    form = await ann.press(await ann.slash(channel, "tournament cancel", reason="Snow"), "Yes, cancel it")
    assert form.prefilled == ["Snow"] and "cancelled" not in card(room).text
    await ann.submit(form, "Snow")
    assert "It was cancelled" in card(room).text

    record = (await cy.press(card(room), "Record")).text
    deeds = ("1. Cy; 2. Bob. The reason: Bob conceded", "replaces Di with Eve", "2 days more", "pauses it")
    for deed in (*deeds, "ends the pause", "disqualifies Bob", "cancels it. The reason: Snow"):
        assert deed in record


@long
@pytest.mark.parametrize("format", ["swiss", "round robin", "league"])
async def test_each_format_by_points_reaches_its_champion_and_exports_names_as_text(room, format):
    players = [room.ann, room.bob, room.server.add_member("=1+1")]
    await begin(room, *players, format=format)
    while "Champion" not in card(room).text:
        assert await games(room)
        await play_out(room, *players)
    assert "=1+1" in card(room).text.partition("Champion")[2]

    files = (await room.bob.press(card(room), "Spreadsheet")).stored.attachments
    texts = [room.server.env.backend.cdn.get(file["url"]).decode("utf-8-sig") for file in files]
    standings, results = (list(csv.DictReader(io.StringIO(text))) for text in texts)
    assert (standings[0]["name"], standings[0]["place"], standings[-1]["name"]) == ("'=1+1", "1", "Ann")
    assert {row["place"] for row in results if row["name"] == "'=1+1" and row["season"] == "1"} == {"1"}


@long
async def test_a_ladder_matches_players_for_as_many_games_as_they_want(room):
    await announce(room, format="ladder")
    welcome = await room.ann.press(card(room), "Enter")
    assert "for 2 games at once" in (await room.ann.pick(welcome, "2 games")).text
    assert "looking for an opponent" in (await room.ann.slash(room.server.channel, "todo")).text
    await room.bob.press(card(room), "Enter")
    await room.cy.slash(room.server.channel, "tournament games", games=1)
    assert [len({"Ann"} & set(game.names.values())) for game in await games(room)] == [1, 1]
    assert card(room).pictures and "matched by rating" in card(room).text


async def test_help_and_the_list_lead_to_a_competition(room):
    channel = room.server.channel
    assert "tournament list" in (await room.bob.slash(channel, "help")).commands
    assert "tournament new" in (await room.bob.slash(channel, "help", topic="tournaments")).commands
    await announce(room, title="Spring")
    await announce(room, title="Autumn")
    assert "2 for “Autumn” or 1 for “Spring”" in (await room.bob.slash(channel, "tournament enter")).text
    shown = await room.bob.pick(await room.bob.slash(channel, "tournament list"), "Spring")
    assert "You are in “Spring”" in (await room.bob.press(shown, "Enter")).text
    assert "agreed draw" in (await room.bob.slash(room.bob.dm, "tournament rules")).text
    assert "no competition 2" in (await room.bob.slash(room.bob.dm, "tournament show", tournament="2")).text


@long
async def test_a_drawn_final_is_explained_and_its_title_taken_back_only_on_confirming(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    channel = room.server.channel
    await begin(room, bob, cy)
    [game] = await games(room)
    assert "tournament withdraw" in (await bob.slash(room.thread, "game leave")).commands
    for member in (bob, cy):
        asked = await member.slash(room.thread, "game draw")
        assert "the better seed is champion" in asked.text
        await member.press(asked, "Yes, go ahead")
    assert "the better seed is champion" in ann.latest(room.thread, text="proposes a draw").text
    assert "as the better seed" in said(room)
    assert "Withdraw" not in (await bob.slash(channel, "tournament show")).buttons

    loser = "Cy" if "Champion: Bob" in card(room).text else "Bob"
    asked = await ann.slash(channel, "tournament correct", game=str(game.id), places=loser)
    assert "has the title decided afresh" in asked.text and f"Champion: {loser}" not in card(room).text
    await ann.submit(await ann.press(asked, "Yes, correct it"), "")
    assert f"Champion: {loser}" in card(room).text and "the title is open again" in said(room)
    assert not cy.latest(channel, text="as the organiser rules").pictures
