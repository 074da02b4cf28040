"""Each format goes from sign-up to champion with no organiser."""

from collections import Counter

import pytest

from bot.model.competitions import Phase, Progress
from bot.model.notices import Crowned, Result, ThreadWanted
from bot.model.records import DAY, MINUTE, Stage
from bot.referee.competitions import entering, starting, stating
from bot.referee.outbox.parcels import Undeliverable
from engine import RULESETS
from engine.core.dice import seed_hash
from tests.referee.club import plain
from tests.referee.competitions.cup import NAMES, Cup


async def test_a_knockout_runs_to_its_champion_and_shows_the_seed_that_it_committed_to(club):
    cup = await Cup.begun(club, 5, winner_role="7")
    promised = plain(stating.seed_line(await cup.record()))
    await cup.play_out()
    record = await cup.record()
    assert await cup.champions() == [["Ann"]] and record.phase is Phase.OVER
    assert len(club.post.notices(Result)) == len(club.post.notices(ThreadWanted)) == 4
    assert f"The seed of its draws was “{record.seed}”" in club.post.text()
    assert seed_hash(record.seed) in promised
    assert [notice.people for notice in club.post.notices(Crowned)] == [record.seasons[0].champions]
    assert [ruling.kind for ruling in record.rulings] == ["announce"]


@pytest.mark.long
async def test_a_knockout_game_starts_as_soon_as_its_own_players_are_known(club):
    cup = await Cup.begun(club, 8)
    record = await cup.record()
    first = await cup.tables()
    for slot in record.bracket["tables"][4]["slots"]:
        game = next(fixture.game for fixture in record.fixtures if fixture.slot == slot["table"])
        await cup.finish(game, first[game])
    playing = [each.round for each in (await cup.record()).fixtures if each.progress is Progress.PLAYING]
    assert playing == [1, 1, 2]


@pytest.mark.long
async def test_a_swiss_gives_each_bye_to_someone_else(club):
    cup = await Cup.begun(club, 3, format="swiss", rounds=3)
    await cup.play_out()
    byes = [fixture.entries for fixture in (await cup.record()).fixtures if len(fixture.entries) == 1]
    assert sorted(byes) == [[1], [2], [3]]
    assert [score.points for score in (await cup.summary()).scores[0]] == [3, 2, 1]
    assert await cup.champions() == [["Ann"]]


@pytest.mark.long
async def test_a_round_robin_keeps_to_the_games_at_once_and_a_leaver_gives_walkovers(club):
    cup = await Cup.begun(club, 4, format="round robin", at_once=1)
    assert Counter(name for names in (await cup.tables()).values() for name in names) == Counter(NAMES[:4])
    await cup.act("Ann", entering.withdraw)
    await cup.play_out()
    assert await cup.champions() == [["Bob"]]
    assert sum(fixture.game is None for fixture in (await cup.record()).fixtures) == 2
    assert "without a game: 1. " in club.post.text()


@pytest.mark.long
async def test_a_league_renews_itself_for_two_seasons_with_promotion_and_relegation(club):
    cup = await Cup.announce(club, format="league", division_size=3, check_in=DAY)
    await cup.fill(*NAMES[:6])
    await club.wait(DAY)
    for name in NAMES[:6]:
        await cup.act(name, entering.check_in)
    first_seed = (await cup.record()).seed
    assert "for the next season" in await cup.fill("Gus")
    await cup.play_out()
    upper, lower = (await cup.record()).seasons[0].divisions
    competition = await cup.load()
    gone = competition.name_of(lower[-1])
    for name in sorted({*NAMES[:7]} - {gone}):
        await cup.act(name, entering.check_in)
    await club.restart()
    await club.wait(DAY)

    record = await cup.record()
    assert record.season == 2 and record.seed != first_seed
    assert [set(each) for each in record.divisions] == [{*upper[:2], lower[0]}, {upper[2], lower[1], 7}]
    assert await cup.named("dropped") == [gone]
    assert f"{competition.name_of(lower[0])} is promoted to division 1" in club.post.text()
    assert f"{competition.name_of(upper[2])} is relegated to division 2" in club.post.text()

    # In the second season nobody in the lower division ever moves.
    top = {competition.name_of(entry) for entry in record.divisions[0]}
    for game, names in (await cup.tables()).items():
        if top.issuperset(names):
            await cup.finish(game, names)
    while len((await cup.record()).seasons) < 2:
        await club.wait(DAY)
    record = await cup.record()
    assert (await cup.champions())[1] == [min(top)]
    assert record.phase is Phase.CHECK_IN and len(record.rulings) == 1
    assert sorted(await cup.named("entered")) == sorted(top)


@pytest.mark.long
async def test_a_ladder_gives_each_the_games_that_they_want_and_puts_off_a_rematch(club):
    cup = await Cup.announce(club, format="ladder")
    assert "for 2 games at once" in await cup.fill("Ann", games=2)
    await cup.fill("Bob")
    await cup.fill("Cy")
    assert sorted(map(sorted, (await cup.tables()).values())) == [["Ann", "Bob"], ["Ann", "Cy"]]
    await cup.finish(await cup.game_of("Bob"), ["Bob"])
    assert len(await cup.tables()) == 1
    rungs = (await cup.summary()).rungs
    assert [(rung.entrant, rung.games, rung.wins) for rung in rungs] == [(1, 1, 1), (2, 1, 0), (3, 0, 0)]
    await cup.act("Bob", entering.withdraw)
    await cup.fill("Bob")
    assert (await cup.summary()).rungs == rungs
    await club.wait(2 * DAY)
    assert len(await cup.tables()) == 2


@pytest.mark.long
@pytest.mark.parametrize("game", RULESETS)
async def test_every_game_can_be_played_for_and_ranked_at_its_time_limit(club, game):
    cup = await Cup.begun(club, 4, game=game, table_size=4, time_limit=DAY)
    [number] = await cup.tables()
    await club.wait(DAY)
    assert sorted(name for place in await cup.places(number) for name in place) == sorted(NAMES[:4])
    assert len((await cup.champions())[0]) == 1


@pytest.mark.parametrize(
    "terms", [{"options": "teams=2v2"}, {"game": "worldwar", "team_size": 2}], ids=["by option", "by side"]
)
@pytest.mark.long
async def test_those_who_enter_together_play_together(club, terms):
    cup = await Cup.announce(club, **terms)
    await cup.fill("Ann", "Di", team="Aces")
    assert "needs 1 more player" in await cup.fill("Bob")
    await cup.fill("Cy", "Ed")
    await club.wait(DAY)
    [number] = await cup.tables()
    game = await club.referee.load(number)
    teams = sorted(sorted(game.names[seat] for seat in team.seats) for team in game.match.teams)
    assert teams == [["Ann", "Di"], ["Bob", "Cy"]] and await cup.named("dropped") == ["Ed"]
    await cup.finish(number, ["Bob", "Cy"])
    assert await cup.champions() == [["Ann", "Di"]]


async def test_a_computer_makes_up_a_table_that_is_too_small_for_its_game(club):
    cup = await Cup.begun(club, 2, game="diceless", table_size=3)
    [number] = await cup.tables()
    assert len((await club.referee.load(number)).table.chairs) == 3
    await cup.finish(number, ["Bob"])
    assert await cup.champions() == [["Ann"]]


@pytest.mark.long
async def test_anonymous_seats_and_fog_on_another_board_give_the_right_winner(club):
    cup = await Cup.begun(club, 2, options="anonymous=on fog=on", board="caribbean")
    [number] = await cup.tables()
    game = await club.referee.load(number)
    assert game.is_masked and game.is_foggy and game.table.board
    await cup.finish(number, ["Ann"])
    assert await cup.champions() == [["Bob"]]


@pytest.mark.long
async def test_threads_are_opened_in_waves_and_only_while_the_server_has_room(club, monkeypatch):
    monkeypatch.setattr(starting, "WAVE", 2)
    monkeypatch.setattr(starting, "MOST_GAMES", 3)
    cup = await Cup.begun(club, 8)
    await club.wait(4 * MINUTE)
    assert len(await cup.tables()) == 2
    await club.wait(10 * MINUTE, step=MINUTE)
    tables = await cup.tables()
    assert len(tables) == 3
    await cup.finish(*next(iter(tables.items())))
    await club.wait(5 * MINUTE)
    assert len(club.post.notices(ThreadWanted)) == 4


@pytest.mark.parametrize("lasting", [True, False])
@pytest.mark.long
async def test_a_game_whose_thread_never_comes_is_played_in_private(club, lasting):
    def refuse(parcel):
        if isinstance(parcel.notice, ThreadWanted):
            raise Undeliverable("I lack a permission there", lasting=lasting, barred=True)

    cup = await Cup.announce(club, table_size=2)
    club.post.refuse = refuse
    await cup.fill("Ann", "Bob")
    await club.wait(DAY)
    await club.wait(10 * MINUTE, step=MINUTE)
    assert lasting or club.post.text().count("I can't open a thread") == 1
    await club.wait(0 if lasting else starting.THREAD_PATIENCE)
    game = await club.referee.load(await cup.game_of("Ann"))
    assert game.table.home is None and game.table.stage is Stage.PLAYING
