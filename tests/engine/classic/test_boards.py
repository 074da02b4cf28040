"""B1 to B9: the regular game and its variants on other boards."""

import pickle
from itertools import pairwise

import pytest

import render
from bot.referee.images.maps import subjects
from engine import RULESETS, Match, PositionError, Refusal, Unreadable
from engine.boards.reach import flaw_of
from engine.classic.board import board_of
from engine.classic.missions import mission_cards
from engine.classic.orders import Attack
from engine.core.simulation import computer, play_out
from tests.engine.boards.making import board, grid, ring, table
from tests.engine.tabletop import checked_play, restless

TREES = ["Ash", "Beech", "Cedar", "Date", "Elm", "Fir", "Gum", "Holly"]
RING = ring(TREES)
ONE_WAY = ring(TREES, ("Ash", ">", "Elm"), ("Ash", ">", "Date"), sea=[("Ash", "Date")])
HAVEN = board([*TREES, "Keep"], [*pairwise(TREES), ("Keep", ">", "Ash")])
CLASSIC = RULESETS["classic"]
every_variant = pytest.mark.parametrize("game", ["classic", "nuclear", "diceless"])


def armies(match):
    return {seat: match.view().visible.armies(seat) for seat in (*match.state.seats, "neutral")}


def test_a_save_has_only_its_boards_hash_and_opens_on_no_other_board():
    saved = Match.start(CLASSIC.on(RING), 2, "seed").match.save()
    assert RING.content_hash().encode() in saved and b"Testland" not in saved
    assert Match.load(CLASSIC.on(RING), saved).view().board_data == RING
    for rules in CLASSIC, CLASSIC.on(ONE_WAY):
        with pytest.raises(Unreadable, match="board is missing"):
            Match.load(rules, saved)


def test_a_random_board_is_found_again_with_no_database():
    match = Match.start(CLASSIC, 3, "seed", {"board": "random:20"}).match
    assert len(match.state.world.lands) == 20
    assert Match.load(CLASSIC, match.save()).view() == match.view()
    with pytest.raises(Refusal, match="no board called “Narnia”"):
        Match.start(CLASSIC, 3, "seed", {"board": "Narnia"})


def test_a_view_takes_its_board_to_a_worker():
    match = Match.start(CLASSIC.on(RING), 2, "seed").match
    view = pickle.loads(pickle.dumps(match.view(match.waiting[0])))
    assert CLASSIC.computer(view).territory in TREES
    assert view.on(None).board_data is None and view.on(None).on(RING) == view


def test_b1_a_board_seats_a_player_for_every_two_territories():
    assert CLASSIC.on(RING).players == range(2, 5)
    with pytest.raises(Refusal, match="Classic Risk on Testland takes 2 to 4 players, not 5"):
        Match.start(CLASSIC.on(RING), 5, "seed")
    with pytest.raises(Refusal, match="has 4 territories, and 3 players need 6"):
        Match.start(RULESETS["diceless"].on(ring(TREES[:4])), 3, "seed")


def test_b2_starting_armies_and_the_neutral_share_follow_the_board():
    match = Match.start(CLASSIC.on(grid(10, 10)), 4, "seed", {"setup": "quick"}).match
    assert list(armies(match).values()) == [72, 72, 72, 72, 0]
    visible = Match.start(CLASSIC.on(grid(10, 10)), 2, "seed").match.view().visible
    assert [len(visible.held_by(seat)) for seat in ("red", "blue", "neutral")] == [34, 34, 32]


def test_b3_a_one_way_border_is_attacked_only_its_own_way():
    refusal = table(ONE_WAY, {"Elm": "red 9"}).refuse("red: attack Elm -> Ash", "B3")
    assert "only from Ash to Elm" in refusal.reason
    table(ONE_WAY, {"Elm": "red 9"}).refuse("red: attack Ash", "R6")
    assert table(ONE_WAY, {"Ash": "red 9"}).play("red: attack Elm").told("attacked")[0].source == "Ash"


def test_b3_a_one_way_border_is_fortified_over_only_its_own_way():
    lands = {"Ash": "red 5", "Elm": "red 5"}
    assert "one-way" in table(ONE_WAY, lands).refuse("red: fortify Elm -> Ash", "R8").reason
    table(ONE_WAY, lands).refuse("red: fortify Ash", "R8")
    assert table(ONE_WAY, lands).play("red: fortify Elm").world.lands["Elm"].armies == 9


@pytest.mark.parametrize(("site", "asked"), [("Elm", "blue"), ("Date", "red")])
def test_b3_nukes_intercept_against_a_borders_direction_but_not_over_the_sea(site, asked):
    game = table(ONE_WAY, {"Gum": "red 3 1", "Ash": "blue 5", site: "blue 2 1"}, "nuclear")
    assert game.play("red: nuke Ash").waiting == [asked]


def test_b4_b5_a_large_board_has_more_jokers_and_richer_sets():
    large = grid(15, 7)
    assert board_of(large).deck.count("joker") == 5 and board_of(RING).deck.count("joker") == 2
    game = table(large, {"Plot 9": "red 1"}, phase="start", hands={"red": ["Plot 1", "Plot 2", "Plot 3"]})
    assert game.play("red: trade Plot 1, Plot 2, Plot 3").told("traded")[0].armies == 12


@pytest.mark.parametrize("per_continent", [3, 12, 19, 100])
def test_b6_missions_are_in_proportion_to_the_board(per_continent):
    known = board_of(grid(10, 10, per_continent=per_continent))
    *conquests, most, garrisoned = mission_cards(known, [], with_18=True)
    assert (most.territories, garrisoned.territories) == (58, 43)
    assert bool(conquests) == (per_continent < 100) and len(set(conquests)) == len(conquests) <= 6
    for mission in conquests:
        assert 31 <= sum(len(known.continents[name].territories) for name in mission.continents) <= 46


def test_b7_a_territory_that_cannot_be_attacked_keeps_nobody_in():
    lands = dict.fromkeys(TREES[1:], "red 30") | {"Keep": "blue 50 2"}
    game = table(HAVEN, lands, "nuclear").play("red: attack Beech -> Ash", "red: occupy all")
    assert (game.winners, game.world.lands["Keep"].owner, game.world.nukes) == (["red"], "neutral", {})
    with pytest.raises(PositionError, match="Blue holds only territories that can't be attacked"):
        table(HAVEN, dict.fromkeys(TREES, "red 1"))


def test_b8_no_game_starts_where_it_could_not_end():
    islands = board(TREES, [*pairwise(TREES[:6]), ("Gum", "Holly")])
    assert flaw_of(islands).territories == ("Gum", "Holly")
    with pytest.raises(Refusal, match="no border joins Gum or Holly to the rest"):
        Match.start(CLASSIC.on(islands), 2, "seed")
    sheltered = board(TREES, [("Ash", "Beech"), *((name, ">", "Ash") for name in TREES[2:])])
    assert flaw_of(sheltered).territories == tuple(TREES[2:])
    dead_end = board(TREES, [*pairwise(TREES[:7]), ("Ash", ">", "Holly")])
    assert [flaw_of(each) for each in (RING, HAVEN, dead_end)] == [None] * 3


@every_variant
@pytest.mark.parametrize("data", [ONE_WAY, HAVEN], ids=["one-way", "haven"])
def test_random_play_meets_no_dead_end(game, data):
    match = Match.start(RULESETS[game].on(data), 3, "seed", {"setup": "draft"}).match
    *_, last = checked_play(match, restless(game, sensible=0.5), 1000)
    assert last.outcome.match.ending


@pytest.mark.parametrize("goal", ["domination", "missions"])
def test_computers_finish_on_the_smallest_board(goal):
    match = Match.start(CLASSIC.on(ring(TREES[:4])), 2, "seed", {"goal": goal}).match
    *_, last = play_out(match, computer, 500)
    assert last.outcome.match.ending.winners


def test_a_territory_named_like_its_continent_has_a_close_up_of_its_own():
    data = ring(["Land 1", *TREES])
    assert render.regions("classic", data) == ("Land 1 (continent)", "Land 2", "Land 3")
    names = subjects(CLASSIC.on(data))
    assert [names.resolve(text) for text in ("land 1", "land 1 continent")] == [
        "Land 1",
        "Land 1 (continent)",
    ]


@pytest.mark.long
@pytest.mark.parametrize("game", ["classic", "nuclear", "diceless"])
def test_computers_finish_on_a_large_board_with_one_way_borders(game):
    plots = [f"Plot {number}" for number in range(70)]
    data = ring(plots, *((plots[at], ">", plots[at * 9 % 70 - 5]) for at in range(0, 70, 2)), per_continent=8)
    *_, last = play_out(Match.start(RULESETS[game].on(data), 4, "seed").match, most=10_000)
    assert last.outcome.match.ending


@pytest.mark.parametrize(
    ("game", "blue", "winners"),
    [
        ("classic", "Holly", ["red"]),
        ("diceless", "Holly", ["red"]),
        ("classic", "Ash", None),
        ("nuclear", "Holly", None),
    ],
)
def test_b9_a_game_ends_when_nobody_can_reach_a_rival(game, blue, winners):
    ways_in = (("Ash", ">", pit) for pit in ("Gum", "Holly", "Well"))
    pits = board([*TREES, "Well"], [*pairwise(TREES[:6]), *ways_in])
    lands = dict.fromkeys(TREES, "neutral 1") | {"Gum": "red 9", blue: "blue 5", "Well": "green 2"}
    ending = table(pits, lands, game, players=["red", "blue", "green"]).play("red: end").match.ending
    assert (ending and list(ending.winners)) == winners


def test_a_refused_attack_says_where_its_source_leads():
    with pytest.raises(Refusal, match=r"only from Ash to Elm\. Elm leads to Date and Fir"):
        CLASSIC.on(ONE_WAY).vet(Attack(source="Elm", target="Ash"))
