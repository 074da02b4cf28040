"""Teams at a table: how they are made, rated and outvoted, and what teammates can do together."""

import asyncio

import pytest

from bot.model.notices import Call, Talk
from bot.model.records import Setup, Stage
from bot.referee.game.table_options import rules_named
from bot.referee.history import standings
from bot.referee.lobby import tables
from bot.referee.play import drafts
from bot.referee.text.prose import Declined
from bot.store import games
from tests.referee.club import plain

NAMES = ("Ann", "Bob", "Cy", "Di")
DOUBLES = {
    "players": ["red", "blue", "green", "yellow"],
    "options": {"teams": "2v2"},
    "rest": {"owner": "neutral", "armies": 1},
    "hands": {"red": ["Peru"]},
    "territories": {
        "Alaska": {"owner": "red", "armies": 9},
        "Alberta": {"owner": "green", "armies": 2},
        "Kamchatka": {"owner": "blue", "armies": 1},
        "Japan": {"owner": "yellow", "armies": 1},
    },
}
"""Ann and Cy play Bob and Di, and Ann is to place 3 armies."""


async def says(club, game, name, text, **more):
    answer = await club.perform(game, name, text, **more)
    await club.scheduler.drain()
    return plain([*answer.news, *answer.lines, *answer.refused])


async def lobby(club, options, names=NAMES):
    host = await club.caller("Ann")
    table = tables.new_table(host.person, "club", Setup(), rules_named("classic"), options=options)
    async with club.referee.create(table) as game:
        pass
    for name in names:
        await says(club, game.id, name, "join")
    return game.id


async def teams_of(club, game):
    loaded = await club.referee.load(game)
    return [{loaded.names[seat] for seat in team.seats} for team in loaded.match.teams]


async def ratings(club):
    rows = await club.referee.rows_of(list(await club.referee.tables_in("club", [Stage.OVER])))
    return {each.person.name: each.rating for each in standings.standings(rows)}


async def played(club, first, resigning):
    """A rated game in which `first` are Team A."""
    game = await lobby(club, "teams=2v2 setup=quick")
    for name in first:
        await says(club, game, name, "team join A")
    await says(club, game, "Ann", "start")
    for name in resigning:
        await says(club, game, name, "resign", confirmed=True)
    return game


async def test_players_choose_teams_and_colours_apart_and_the_rest_are_drawn(club):
    game = await lobby(club, "preset=doubles", NAMES[:3])
    assert "needs 1 more player" in await says(club, game, "Ann", "start")
    await says(club, game, "Ann", "team join B\nplay as red\nadd computer")
    assert "You are in Team B, with Ann" in await says(club, game, "Bob", "join team b\nplay as white")
    assert "Team B is full, with Ann and Bob" in await says(club, game, "Cy", "team join B")
    assert "Bob (White) (Team B)" in await says(club, game, "Cy", "team")
    await says(club, game, "Ann", "start")
    assert await teams_of(club, game) == [{"Cy", "Computer"}, {"Ann", "Bob"}]
    assert "Team B: " in await says(club, game, "Cy", "board")


@pytest.mark.long
async def test_drawn_teams_differ_from_game_to_game_and_take_no_wishes(club):
    partners = set()
    for _ in range(4):
        game = await lobby(club, "teams=2v2 teams_by=lot when_full=start", NAMES[:3])
        assert "drawn by lot" in await says(club, game, "Ann", "team join A")
        await says(club, game, "Di", "join")
        partners |= {name for team in await teams_of(club, game) if "Ann" in team for name in team}
    assert len(partners) > 2


async def test_teams_that_the_table_is_too_large_for_are_refused(club):
    game = await lobby(club, "", (*NAMES, "Ed"))
    assert "take 4 players, and this table has 5" in await says(club, game, "Ann", "options teams=2v2")
    assert "has no teams" in await says(club, game, "Ann", "team join A")


@pytest.mark.long
async def test_teammates_gain_alike_and_the_two_best_are_then_parted(club):
    await played(club, ("Ann", "Bob"), resigning=("Cy", "Di"))
    after = await ratings(club)
    assert after["Ann"] == after["Bob"] > after["Di"] == after["Cy"]
    for _ in range(3):
        game = await lobby(club, "teams=2v2 teams_by=rating when_full=start")
        assert {"Ann", "Bob"} not in await teams_of(club, game)


async def test_whoever_deserts_a_winning_team_loses(club):
    await played(club, ("Ann", "Bob"), resigning=("Bob", "Cy", "Di"))
    after = await ratings(club)
    assert after["Ann"] > after["Bob"] == after["Di"]


async def test_a_fallen_player_shares_a_draw_with_the_team(club):
    game = await played(club, ("Ann", "Bob"), resigning=())
    async with club.referee.edit(game) as edited:
        edited.match.state.out.append(edited.chair_named("Bob").seat)
        edited.saved_state = None
    assert "Your team plays on" in await says(club, game, "Bob", "hand")
    for name in ("Ann", "Cy", "Di"):
        await says(club, game, name, "offer draw", confirmed=True)
    assert {placing.rank for placing in (await club.referee.load(game)).table.result} == {1}


async def test_no_team_carries_a_vote_alone(club):
    game = await club.table(*NAMES, position=DOUBLES, game="classic")
    await says(club, game, "Di", "resign", confirmed=True)
    await says(club, game, "Cy", "pause 1d")
    await says(club, game, "Ann", "vote yes")
    assert "2 ayes, from more than one team" in club.post.text()
    assert not (await club.referee.load(game)).table.paused
    await says(club, game, "Bob", "vote yes")
    assert (await club.referee.load(game)).table.paused


@pytest.mark.parametrize(
    "words", ["team say Hit Japan; now", "tell team: Hit Japan; now", "team: Hit Japan; now"]
)
async def test_the_teams_channel_reaches_it_alone_even_where_talk_is_forbidden(club, words):
    game = await club.table(*NAMES, position=DOUBLES, game="classic", options="talks=off")
    await says(club, game, "Ann", words)
    assert [parcel.person.name for parcel in club.post.parcels if isinstance(parcel.notice, Talk)] == ["Cy"]
    assert "Hit Japan; now" in await says(club, game, "Cy", "talks Ann")
    assert "forbids" in await says(club, game, "Ann", "tell Bob: a truce?")


async def test_a_draft_is_shown_to_the_team_and_played_only_when_its_author_says(club):
    game = await club.table(*NAMES, position=DOUBLES, game="classic")
    await says(club, game, "Ann", "team draft put everything on Alberta, then take Kamchatka")
    shown = await club.perform(game, "Cy", "team")
    assert "Red places 3 on Alberta" in plain(shown.lines) and shown.maps == ["draft of red"]
    assert "Alberta" not in await says(club, game, "Bob", "team") + club.post.text()
    loaded = await club.referee.load(game)
    assert drafts.view_of(loaded, "red", "green").visible.lands["Alberta"].armies == 5
    assert loaded.match.state.world.lands["Alberta"].armies == 2
    with pytest.raises(Declined):
        drafts.view_of(loaded, "red", "blue")
    assert "Red places 3 on Alberta" in await says(club, game, "Ann", "team play")
    assert "no draft" in await says(club, game, "Ann", "team play")


async def test_a_draft_waits_for_its_turn_and_lapses_with_it(club):
    game = await club.table(*NAMES, position=DOUBLES, game="classic")
    await says(club, game, "Bob", "team draft place 3 Japan")
    assert "isn't your move" in await says(club, game, "Bob", "team play")
    await says(club, game, "Ann", "place 3 Alaska; end")
    assert "Blue places 3 on Japan" in await says(club, game, "Di", "team")
    await says(club, game, "Bob", "place 3 Kamchatka; end")
    assert (await club.referee.load(game)).chair("blue").draft is None


@pytest.mark.long
async def test_the_world_wars_private_phase_can_be_shown_to_an_ally(club):
    game = await club.table(*NAMES, game="worldwar")
    loaded = await club.referee.load(game)
    mover = loaded.match.waiting[0]
    (ally,) = loaded.match.teammates(mover)
    assert "no private orders" in await says(club, game, loaded.names[mover], "team share")
    await says(club, game, loaded.names[mover], "buy 2 infantry\nteam share")
    assert "buy 2 infantry" in await says(club, game, loaded.names[ally], "team")
    loaded = await club.referee.load(game)
    assert drafts.view_of(loaded, mover, ally).visible.war != loaded.match.view(ally).visible.war


async def test_a_teammate_plays_for_someone_who_is_away_until_they_are_back(club):
    game = await club.table(*NAMES, position=DOUBLES, game="classic")
    assert "team cover" in await says(club, game, "Ann", "vacation 1d")
    assert "Name a teammate" in await says(club, game, "Ann", "team cover Bob")
    await says(club, game, "Ann", "team cover")
    assert [call.covering for call in club.post.notices(Call) if call.private] == ["red"]
    for barred in ("resign", "doctrine ask"):
        assert "You are playing for Red" in await says(club, game, "Cy", barred, confirmed=True)
    await says(club, game, "Cy", "plan place 3 Alberta")
    assert "Red places 2 on Alaska" in await says(club, game, "Cy", "place 2 Alaska")
    await says(club, game, "Ann", "back")
    assert "isn't your move" in await says(club, game, "Cy", "place 1 Alaska")
    assert (await club.referee.load(game)).chair("green").plan


async def test_cover_ends_when_the_deputys_seat_changes_hands(club):
    game = await club.table(*NAMES, position=DOUBLES, game="classic")
    await says(club, game, "Ann", "team cover")
    await says(club, game, "Cy", "substitute green computer", confirmed=True)
    loaded = await club.referee.load(game)
    assert loaded.deputy_of(loaded.chair("red")) is None


async def test_with_simultaneous_turns_a_plan_is_shared_and_a_deputy_plans_for_both(club):
    position = DOUBLES | {"options": {"teams": "2v2", "turns": "together", "fog": "on"}}
    game = await club.table(*NAMES, position=position, game="classic")
    await says(club, game, "Cy", "place 3 Alaska\nteam share")
    assert "Ordered so far by Green: “place 3 Alaska”" in await says(club, game, "Ann", "team")
    await says(club, game, "Ann", "team cover")
    await says(club, game, "Cy", "end")
    await says(club, game, "Cy", "place 3 Alberta; end")
    assert (await club.referee.load(game)).match.waiting == ("blue", "yellow")


async def test_ratings_are_read_outside_the_lobbys_transaction_and_before_it_starts(club, monkeypatch):
    game = await lobby(club, "teams=2v2")
    finished = games.finished

    async def while_writing(*given):
        async with asyncio.timeout(30), club.referee.transaction(None):
            pass
        return await finished(*given)

    monkeypatch.setattr(games, "finished", while_writing)
    await says(club, game, "Ann", "options teams_by=rating")
    await says(club, game, "Ann", "start")
    assert [chair.rating for chair in (await club.referee.load(game)).table.chairs] == [standings.START] * 4
