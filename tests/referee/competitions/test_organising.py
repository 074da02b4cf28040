"""The organiser's powers: each is on the record, and none reaches their own games."""

import pytest

from bot.model.competitions import Phase, Progress
from bot.model.notices import Crowned
from bot.model.records import DAY, HOUR, Stage
from bot.referee.competitions import organising, stating
from engine import Refusal
from tests.referee.club import plain
from tests.referee.competitions.cup import Cup

pytestmark = pytest.mark.long


def fixture(game):
    return lambda competition: competition.fixture_of_game(game)


def entry(name):
    return lambda competition: competition.entry_named(name)


def first(name):
    return lambda competition: [[competition.entry_named(name).id]]


async def test_a_correction_remakes_what_followed_and_moves_the_ratings(club):
    cup = await Cup.begun(club, 4)
    semis = await cup.tables()
    for game, names in semis.items():
        await cup.finish(game, names)
    [old_final] = await cup.tables()
    game, names = next(iter(semis.items()))
    await cup.rule(organising.correct, fixture(game), first(max(names)), "a mistaken resignation")

    [(final, finalists)] = (await cup.tables()).items()
    assert final != old_final and max(names) in finalists and min(names) not in finalists
    assert (await club.referee.load(old_final)).table.stakes is None
    corrected = await club.referee.load(game)
    assert [corrected.people[each.person].name for each in corrected.table.result if each.won] == [max(names)]
    assert (
        f"Org rules on round 1, table 1: 1. {max(names)}; 2. {min(names)}. "
        f"It was: 1. {min(names)}; 2. {max(names)}. The reason: a mistaken resignation"
    ) in plain(stating.record_lines(await cup.load()))


async def test_a_game_under_way_can_be_decided_and_a_final_corrected_afterwards(club):
    cup = await Cup.begun(club, 2, winner_role="7")
    [game] = await cup.tables()
    await cup.rule(organising.correct, fixture(game), first("Bob"))
    assert (await club.referee.load(game)).table.stage is Stage.OVER
    assert await cup.champions() == [["Bob"]]
    with pytest.raises(Refusal, match="the result already"):
        await cup.rule(organising.correct, fixture(game), first("Bob"))
    await cup.rule(organising.correct, fixture(game), first("Ann"))
    assert await cup.champions() == [["Ann"]]
    bob, ann = club.post.notices(Crowned)
    assert ann.former == bob.people


async def test_a_substitute_comes_from_the_waiting_list_and_takes_the_seat_and_the_results(club):
    cup = await Cup.begun(club, 2)
    [game] = await cup.tables()
    ann = (await club.caller("Ann")).person
    with pytest.raises(Refusal, match="nobody is on it"):
        await cup.rule(organising.replace, ann, None)
    assert "if a substitute is needed" in await cup.fill("Cy")
    assert "Org replaces Ann with Cy." in await cup.rule(organising.replace, ann, None)
    assert sorted((await club.referee.load(game)).names.values()) == ["Bob", "Cy"]
    await cup.finish(game, ["Bob"])
    assert await cup.champions() == [["Cy"]]


async def test_someone_disqualified_forfeits_and_cannot_come_back(club):
    cup = await Cup.announce(club, format="ladder")
    await cup.fill("Ann", "Bob")
    [game] = await cup.tables()
    await cup.rule(organising.disqualify, entry("Ann"), "two accounts")
    assert await cup.places(game) == [["Bob"]]
    with pytest.raises(Refusal, match="disqualified"):
        await cup.fill("Ann")


async def test_an_extension_is_of_the_sign_up_or_of_clocks_and_time_limits(club):
    cup = await Cup.announce(club, table_size=2, time_limit=5 * DAY)
    await cup.fill("Ann", "Bob")
    await cup.rule(organising.extend, HOUR)
    await club.wait(DAY)
    assert (await cup.record()).phase is Phase.SIGN_UP
    await club.wait(HOUR)
    [game] = await cup.tables()
    await cup.rule(organising.extend, DAY, fixture(game))
    loaded = await club.referee.load(game)
    assert loaded.table.stakes.ends_by == club.clock.now + 6 * DAY
    assert {chair.wait.deadline for chair in loaded.awaited()} == {club.clock.now + 3 * DAY}


@pytest.mark.parametrize("is_cut_short", [False, True])
async def test_a_pause_stops_every_clock_and_ends_by_itself_or_when_told(club, is_cut_short):
    cup = await Cup.begun(club, 2, time_limit=3 * DAY)
    [game] = await cup.tables()
    await cup.rule(organising.pause, None)
    await club.wait(5 * DAY)
    assert (await club.referee.load(game)).table.paused
    await (cup.rule(organising.resume) if is_cut_short else club.wait(2 * DAY))
    table = (await club.referee.load(game)).table
    assert not table.paused and table.stakes.ends_by == club.clock.now + 3 * DAY
    assert (await cup.record()).paused_until is None


async def test_cancelling_leaves_games_to_go_on_as_ordinary_ones(club):
    cup = await Cup.begun(club, 4, format="round robin", at_once=1)
    tables = await cup.tables()
    await cup.rule(organising.cancel, "too few of us")
    for game, names in tables.items():
        await cup.finish(game, names)
        assert (await club.referee.load(game)).table.result
    record = await cup.record()
    assert record.phase is Phase.CANCELLED and {each.progress for each in record.fixtures} == {Progress.VOID}
    assert not await club.referee.tables_in("club")


async def test_an_organiser_who_plays_rules_on_other_games_only_and_a_referee_on_theirs(club):
    cup = await Cup.begun(club, 4, by="Ann")
    tables = await cup.tables()
    own = await cup.game_of("Ann")
    [other] = tables.keys() - {own}
    [rival] = set(tables[own]) - {"Ann"}
    await cup.fill("Ed")
    for attempt in [
        (organising.correct, fixture(own), first("Ann")),
        (organising.disqualify, entry(rival)),
        (organising.replace, (await club.caller(rival)).person, None),
        (organising.extend, DAY, fixture(own)),
    ]:
        with pytest.raises(Refusal, match="game of your own"):
            await cup.rule(*attempt, by="Ann", referee=True)
    with pytest.raises(Refusal, match="Only its organiser, Ann"):
        await cup.rule(organising.cancel, by=rival)
    assert "every game but their own" in await cup.rule(organising.extend, DAY, by="Ann")
    await cup.rule(organising.correct, fixture(other), first(tables[other][0]), by="Ann")
    await cup.rule(organising.correct, fixture(own), first("Ann"), by="Mod", referee=True)
    with pytest.raises(Refusal, match="game of your own"):  # It would change whom she meets in the final.
        await cup.rule(organising.correct, fixture(other), first(tables[other][1]), by="Ann")
    assert [each.kind for each in (await cup.record()).rulings] == [
        "announce",
        "extend",
        "correct",
        "correct",
    ]
