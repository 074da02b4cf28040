"""Every game ends in bounded time with a stated result, which no player can void."""

import pytest

from bot.mail import invitations
from bot.model.competitions import Phase
from bot.model.records import DAY, HOUR, Stage
from bot.referee import briefing
from bot.referee.clocks import absence
from bot.referee.competitions import barring, entering, organising
from bot.referee.history import standings
from bot.referee.moderation import ejecting, votes
from bot.referee.people import forgetting
from bot.store import competitions, games
from engine import RULESETS, Match, Refusal
from engine.core.phrasing import spell
from tests.referee.club import plain
from tests.referee.competitions.cup import Cup

pytestmark = pytest.mark.long

QUICK = "setup=quick turn_clock=1h"


async def play_turns(club, number, name):
    """The defaults, for as long as the game awaits them."""
    person = (await club.caller(name)).person
    while (game := await club.referee.load(number)).is_running and game.seat_of(person) in game.match.waiting:
        await club.order(number, name, spell(game.match.default(game.seat_of(person))), confirmed=True)


async def test_at_a_wholly_silent_table_all_forfeit_and_nobody_goes_through(club):
    cup = await Cup.begun(club, 4, options=QUICK)
    (silent, _), (other, names) = (await cup.tables()).items()
    await cup.finish(other, names)
    await club.wait(5 * HOUR, step=HOUR)
    assert await cup.places(silent) == []
    assert await cup.champions() == [[min(names)]]


async def test_whoever_is_there_wins_at_once_when_the_rival_has_gone(club):
    cup = await Cup.begun(club, 2, options=f"{QUICK} misses=1")
    [number] = await cup.tables()
    await play_turns(club, number, "Bob")
    await club.wait(HOUR)
    assert await cup.places(number) == [["Bob"]]
    assert "Forfeited: Ann." in club.post.text() and "substitute may take" not in club.post.text()


async def test_the_round_limit_ranks_those_still_in(club):
    cup = await Cup.begun(club, 3, table_size=3, options=f"{QUICK} rounds=1")
    [number] = await cup.tables()
    for name in ("Ann", "Bob", "Cy") * 3:
        await play_turns(club, number, name)
    game = await club.referee.load(number)
    armies = {name: game.match.view().visible.armies(seat) for seat, name in game.names.items()}
    ranked = sorted(set(armies.values()), reverse=True)  # Nobody has attacked, so all have as much land.
    assert await cup.places(number) == [sorted(name for name in armies if armies[name] == n) for n in ranked]


def test_places_go_to_the_winner_then_by_who_is_ahead_then_to_the_last_out():
    match = Match.start(RULESETS["classic"], 5, "seed", {"setup": "quick"}).match
    match.state.out += ["red", "blue"]
    first, second, third = (seat for seat in match.state.seats if seat not in match.state.out)
    for land in match.state.world.lands.values():
        land.owner = third if land.owner in match.state.out else land.owner
    assert match.stop([first], "").match.places() == [[first], [third], [second], ["blue"], ["red"]]
    assert match.stop([], "").match.places() == [[first, second, third], ["blue"], ["red"]]


@pytest.mark.parametrize("hold", ["vacation", "pause"])
async def test_a_game_that_is_held_up_still_stops_at_its_time_limit(club, hold):
    cup = await Cup.begun(club, 2, options="setup=quick vacation=100d", time_limit=60 * DAY)
    [number] = await cup.tables()
    if hold == "pause":
        await club.do(number, "Org", votes.pause, None)
    for name in ("Ann", "Bob") if hold == "vacation" else ():
        await club.do(number, name, absence.take_vacation, 100 * DAY)
    assert "counts for “Cup”, and stops on Wed 17 Mar" in plain(
        briefing.options(await club.referee.load(number))
    )
    await club.wait(59 * DAY, step=10 * DAY)
    assert not (await club.referee.load(number)).table.shelved and await cup.tables()
    await club.wait(DAY)
    assert (await club.referee.load(number)).match.ending.reason == "ahead at the time limit"
    assert (await cup.record()).phase is Phase.OVER


async def test_downtime_puts_the_time_limit_back(club):
    cup = await Cup.begun(club, 2, time_limit=DAY)
    await club.restart(down_for=2 * DAY)
    assert await cup.tables()


async def test_a_draw_shares_a_place_and_the_better_seed_goes_through(club):
    cup = await Cup.begun(club, 2)
    [number] = await cup.tables()
    for name in ("Ann", "Bob"):
        await club.do(number, name, votes.draw)
    competition = await cup.load()
    assert await cup.places(number) == [["Ann", "Bob"]]
    assert await cup.champions() == [[competition.name_of(competition.record.divisions[0][0])]]


@pytest.mark.parametrize("options", ["", "anonymous=on"])
async def test_a_player_has_no_way_to_stop_or_change_a_game_even_as_its_organiser(club, options):
    cup = await Cup.begun(club, 2, by="Ann", options=f"setup=quick {options}")
    [number] = await cup.tables()
    cy = (await club.caller("Cy")).person
    ann = (await club.caller("Ann"))._replace(referee=True)
    async with club.referee.edit(number) as game:
        own = game.chair_of(ann.person)
        attempts = [
            votes.end_game(game, ann),
            votes.pause(game, ann, None),
            votes.rewind(game, ann, 1),
            votes.extend(game, ann, DAY),
            votes.change_options(game, ann, "turn_clock=7d"),
            votes.edit(game, ann, "add 3 armies to Siam"),
            votes.substitute(game, ann, own, cy),
            votes.substitute(game, ann, own, None),
            invitations.invite(game, ann, "cy@example.org", chair=own),
        ]
        for attempt in attempts:
            with pytest.raises(Refusal, match="counts for “Cup”"):
                await attempt
        with pytest.raises(Refusal, match="counts for “Cup”"):
            ejecting.eject(game, ann, own, None)
    assert not (await club.referee.load(number)).table.votes


async def test_withdrawing_forfeits_the_game_and_costs_rating(club):
    cup = await Cup.begun(club, 3, table_size=3)
    [number] = await cup.tables()
    await cup.act("Ann", entering.withdraw)
    with pytest.raises(Refusal, match="can't enter it again"):
        await cup.fill("Ann")
    await cup.finish(number, ["Cy"])
    assert await cup.places(number) == [["Bob"], ["Cy"]]
    game = await club.referee.load(number)
    ranked = sorted(game.table.result, key=lambda placing: placing.rank)
    assert [game.people[placing.person].name for placing in ranked] == ["Bob", "Cy", "Ann"]


async def test_being_forgotten_forfeits_and_leaves_no_name(club):
    cup = await Cup.begun(club, 3, format="swiss")
    [(number, (name, rival))] = (await cup.tables()).items()
    await cup.rule(organising.extend, DAY, reason=f"{name} is ill")
    await forgetting.forget(club.referee, (await club.caller(name)).person)
    club.post.parcels.clear()
    await club.scheduler.drain()
    assert await cup.places(number) == [[rival]]
    assert await cup.named("withdrawn") == ["Former player"]
    row = (await club.referee.read(competitions.get_many, [cup.id]))[cup.id]
    assert name.encode() not in row.record and name not in club.post.text()


async def test_a_game_whose_state_is_damaged_ends_as_a_draw_at_its_time_limit(club):
    cup = await Cup.begun(club, 2, format="swiss", rounds=1, time_limit=DAY)
    [number] = await cup.tables()
    async with club.referee.edit(number) as game:
        saved = game.table
    async with club.referee.database.transaction() as transaction:
        games.save(transaction, number, saved, b"{}", club.clock.now)
    await club.wait(DAY, step=DAY / 2)
    assert (await club.referee.load(number)).table.stage is Stage.OVER
    assert await cup.places(number) == [["Ann", "Bob"]]


async def test_after_a_forfeit_a_ladder_makes_no_more_games_until_asked(club):
    cup = await Cup.announce(club, format="ladder", options=f"{QUICK} misses=1")
    await cup.fill("Ann", "Bob")
    await play_turns(club, await cup.game_of("Bob"), "Bob")
    await club.wait(3 * HOUR, step=HOUR)
    assert not await cup.tables()
    await cup.fill("Ann")
    assert await cup.tables()


async def test_being_forgotten_gives_no_fresh_start_on_a_ladder_for_a_month(club):
    cup = await Cup.begun(club, 2, format="ladder")
    await forgetting.forget(club.referee, (await club.caller("Bob")).person)
    with pytest.raises(Refusal, match="can't enter it again until"):
        await cup.fill("Bob")
    await club.wait(barring.BARRED_FOR, step=10 * DAY)
    assert not (await cup.record()).barred
    assert "You are on" in await cup.fill("Bob")


async def test_a_game_that_all_forfeit_moves_no_rating(club):
    cup = await Cup.announce(club, format="ladder", options=QUICK)
    await cup.fill("Ann", "Bob")
    [number] = await cup.tables()
    await club.wait(5 * HOUR, step=HOUR)
    assert await cup.places(number) == []
    rated = standings.standings(await club.referee.rows_of([number]))
    assert [each.rating for each in (*rated, *(await cup.summary()).rungs)] == [standings.START] * 4


async def test_a_title_won_on_a_tie_break_says_which(club):
    cup = await Cup.begun(club, 2, format="round robin")
    [number] = await cup.tables()
    for name in ("Ann", "Bob"):
        await club.do(number, name, votes.draw)
    assert "the tie-break was the better seed" in club.post.text()
