"""Properties of pairing and scoring."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.referee.formats import knockout, ladder, league, round_robin, scoring, swiss
from bot.referee.formats.ladder import Seeker
from bot.referee.formats.lots import Lots, seeded
from bot.referee.formats.meetings import Meeting, byes_had, times_met
from bot.referee.formats.sizes import TableSize

DUELS = TableSize(2, (2, 3, 4, 5, 6))
FOURS = TableSize(4, (2, 3, 4, 5, 6))
COUNTS = [(2, 3, 4, 5, 6), (3, 4, 5, 6), (2,), (3,), (5,), (2, 4, 6), (2, 3, 4, 5, 6, 7, 8)]
sizes = st.sampled_from([TableSize(wanted, allowed) for allowed in COUNTS for wanted in allowed])
chances = st.integers(0, 10**6).map(random.Random)


def examples(count):
    return settings(max_examples=count, deadline=None, derandomize=True, database=None)


def finish(meeting, chance):
    if meeting.is_over:
        return meeting
    return Meeting(meeting.seats, tuple(chance.randint(1, len(meeting.seats)) for _ in meeting.seats))


def everyone(meetings):
    return sorted(entrant for meeting in meetings for entrant in meeting.seats)


def test_draws_are_the_same_on_every_python():
    assert Lots("seed", "round 1").shuffled(range(8)) == [3, 5, 7, 2, 4, 1, 0, 6]
    assert seeded({1: 900, 2: 1100, 3: 1000}, "seed") == [2, 3, 1]


@examples(60)
@given(st.lists(st.integers(1, 4), min_size=2, max_size=8))
def test_a_table_always_shares_out_the_same_points_and_a_better_place_gets_more(places):
    scored = scoring.points(Meeting(tuple(range(len(places))), tuple(places)))
    assert sum(scored.values()) * 2 == len(places)
    for one, other in combinations(scored, 2):
        assert (scored[one] > scored[other]) == (places[one] < places[other])


def test_forfeits_score_nothing_even_when_everyone_forfeits():
    assert scoring.points(Meeting((1, 2), (None, None))) == {1: 0, 2: 0}
    assert scoring.points(Meeting((1, 2, 3), (None, 3, None))) == {1: 0, 2: 1, 3: 0}


def won(winner, loser):
    return Meeting((winner, loser), (1, 2))


@pytest.mark.parametrize(
    ("history", "order"),
    [
        pytest.param([Meeting((1,)), won(2, 3)], [2, 1], id="wins"),
        pytest.param([won(2, 1), won(1, 3), won(3, 4), won(3, 5)], [2, 1], id="head to head"),
        pytest.param([won(1, 3), won(2, 4), won(4, 5)], [2, 1], id="opposition"),
        pytest.param([won(1, 3), won(2, 4), Meeting((2, 5))], [1, 2], id="seed"),
    ],
)
def test_tie_breaks(history, order):
    assert [score.entrant for score in scoring.standings([1, 2], history)] == order


@examples(80)
@given(st.integers(2, 70), sizes, st.integers(1, 2), chances, st.booleans())
def test_a_knockout_ends_whatever_the_order_of_results_and_whoever_leaves(
    count, size, through, chance, leaving
):
    bracket = knockout.bracket(range(count), size, min(through, size.wanted - 1))
    slots = [slot for table in bracket.tables for slot in table.slots]
    assert len(set(slots)) == len(slots) == count + sum(table.through for table in bracket.tables[:-1])
    assert all(len(table.slots) in size.usable for table in bracket.tables[:-1])
    played = {}
    gone = set()
    while True:
        made = knockout.ready(bracket, played, gone, "seed")
        assert not gone & set(everyone(made.values()))
        played |= made
        if knockout.is_finished(bracket, played):
            break
        playing = {index: meeting for index, meeting in played.items() if not meeting.is_over}
        assert max(Counter(everyone(playing.values())).values()) == 1
        index = chance.choice(list(playing))
        played[index] = finish(played[index], chance)
        if leaving:
            gone.add(chance.randrange(count))
    assert sorted(knockout.ranking(bracket, played)) == list(range(count))
    assert leaving or knockout.champion(bracket, played) == knockout.ranking(bracket, played)[0]


def test_duels_make_the_usual_bracket_and_a_table_starts_as_soon_as_its_players_are_known():
    bracket = knockout.bracket([1, 2, 3, 4, 5], DUELS)
    first = knockout.ready(bracket, {}, (), "seed")
    assert [sorted(meeting.seats) for meeting in first.values()] == [[4, 5], [2, 3]]


def test_two_who_go_through_together_are_parted():
    for table in knockout.bracket(range(64), FOURS, 2).tables[16:-1]:
        assert len({slot.table for slot in table.slots}) == 4


@examples(25)
@given(st.integers(2, 30), sizes, chances)
def test_swiss_seats_everyone_once_and_shares_the_byes(count, size, chance):
    history = []
    for number in range(3):
        tables = swiss.next_round(range(count), history, size, "seed", number)
        assert everyone(tables) == list(range(count))
        assert all(t.is_bye or len(t.seats) in size.allowed or count < min(size.allowed) for t in tables)
        assert sum(table.is_bye for table in tables) < size.wanted
        history += [finish(table, chance) for table in tables]
        byes = [byes_had(history)[entrant] for entrant in range(count)]
        assert max(byes) - min(byes) <= 1


@pytest.mark.parametrize(("count", "size", "rounds"), [(8, DUELS, 4), (17, DUELS, 6), (64, FOURS, 4)])
def test_swiss_repeats_no_meeting_and_rotates_seats(count, size, rounds):
    chance = random.Random(1)
    history = []
    for number in range(rounds):
        history += [finish(t, chance) for t in swiss.next_round(range(count), history, size, "seed", number)]
    assert max(times_met(history).values()) == 1
    seats = Counter(pair for table in history if not table.is_bye for pair in enumerate(table.seats))
    assert max(seats.values()) <= rounds // size.wanted + 1


@pytest.mark.long
@examples(20)
@given(st.integers(2, 12), sizes)
def test_in_a_round_robin_everyone_meets_everyone(count, size):
    rounds = round_robin.schedule(range(count), size, "seed")
    assert all(everyone(tables) == list(range(count)) for tables in rounds)
    assert set(times_met(t for tables in rounds for t in tables)) == set(combinations(range(count), 2))
    byes = byes_had(table for tables in rounds for table in tables)
    assert len({byes[entrant] for entrant in range(count)}) == 1


@pytest.mark.parametrize(("count", "allowed", "games"), [(5, (3, 4, 5, 6), 3), (4, (3,), 3)])
def test_in_a_round_robin_with_byes_all_play_as_many_games(count, allowed, games):
    rounds = round_robin.schedule(range(count), TableSize(3, allowed), "seed")
    played = everyone(table for tables in rounds for table in tables if not table.is_bye)
    assert Counter(played) == dict.fromkeys(range(count), games)


@pytest.mark.parametrize("count", range(2, 12))
def test_duellists_meet_once_a_cycle_with_sides_balanced(count):
    for cycles, spread in [(1, 1), (2, 0)]:
        rounds = round_robin.schedule(range(count), DUELS, "seed", cycles=cycles)
        games = [table for tables in rounds for table in tables if not table.is_bye]
        assert set(times_met(games).values()) == {cycles}
        first = Counter(game.seats[0] for game in games)
        second = Counter(game.seats[1] for game in games)
        assert all(abs(first[entrant] - second[entrant]) <= spread for entrant in range(count))


def test_promotion_relegation_and_a_reprieve():
    finished = [[1, 2, 3, 4], [5, 6, 7, 8]]
    assert league.next_season(finished, 1, 4) == [[1, 2, 3, 5], [4, 6, 7, 8]]
    assert league.next_season(finished, 1, 4, leavers=[2], newcomers=[9]) == [[1, 3, 5, 4], [6, 7, 8, 9]]


@examples(150)
@given(
    st.integers(3, 40), st.integers(3, 8), st.integers(0, 3), st.sets(st.integers(0, 39)), st.integers(0, 9)
)
def test_a_league_keeps_everyone_and_the_places_that_they_earned(count, largest, moving, leavers, joining):
    before = league.divisions(range(count), largest, 3)
    newcomers = list(range(100, 100 + joining))
    after = league.next_season(before, moving, largest, 3, leavers, newcomers)
    levels = {entrant: level for level, division in enumerate(after) for entrant in division}
    assert sum(map(len, after)) == len(levels)
    assert set(levels) == set(range(count)) - leavers | set(newcomers)
    assert len(after) == 1 or all(len(division) >= 3 for division in after)
    for level, division in enumerate(before):
        if len(after) == len(before) and division[0] in levels and not leavers:
            assert levels[division[0]] <= max(0, level - bool(moving))


@examples(25)
@given(st.lists(st.tuples(st.integers(800, 1400), st.integers(0, 3)), max_size=14), sizes)
def test_a_ladder_gives_no_more_games_than_wanted_and_no_rematch(wishes, size):
    seekers = [Seeker(entrant, *wish) for entrant, wish in enumerate(wishes)]
    history = [won(0, 1), Meeting((2, 3))]
    made = ladder.matches(seekers, history, size, "seed", 1)
    games = Counter(everyone(made))
    assert all(games[seeker.entrant] <= seeker.wanted for seeker in seekers)
    assert all(len(meeting.seats) == size.wanted for meeting in made)
    assert max(times_met(history + made).values()) == 1


def test_a_ladder_matches_neighbours_and_allows_a_rematch_after_a_long_wait():
    seekers = [Seeker(entrant, rating, 1) for entrant, rating in enumerate([1000, 1500, 1010, 1490, 1200])]
    assert set(times_met(ladder.matches(seekers, [], DUELS, "seed", 1))) == {(0, 2), (1, 3)}
    assert ladder.matches(seekers[:2], [won(0, 1)], DUELS, "seed", 1) == []
    assert len(ladder.matches(seekers[:3], [won(0, 1)], DUELS, "seed", 1)) == 1
    overdue = [Seeker(entrant, 1000, 3, overdue=True) for entrant in (0, 1)]
    assert ladder.matches(overdue, [won(0, 1)], DUELS, "seed", 1) == [Meeting((1, 0))]


@pytest.mark.long
@pytest.mark.parametrize("size", [DUELS, FOURS])
def test_a_thousand_entrants_meet_strangers_on_nearly_their_own_points(size):
    chance = random.Random(1)
    entrants = range(1001)
    history = []
    for number in range(4):
        points = {score.entrant: score.points for score in scoring.standings(entrants, history)}
        tables = swiss.next_round(entrants, history, size, "seed", number)
        assert max(points[one] - points[other] for t in tables for one in t.seats for other in t.seats) <= 1
        history += [finish(table, chance) for table in tables]
    assert max(times_met(history).values()) == 1
