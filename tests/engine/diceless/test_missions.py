"""D2 and D3: missions, and position files."""

import json

import pytest

from engine import RULESETS, Match, PositionError, Refusal, load_position
from engine.classic.board import REGULAR
from engine.classic.missions import Mission, mission_cards
from engine.classic.victory import deal_missions
from engine.core.game import Game
from tests.engine.diceless.table import each, position, table
from tests.engine.tabletop import Tabletop

RULES = RULESETS["diceless"]
ELSEWHERE = [
    t for t in REGULAR.territories if t not in ("Alaska", "Iceland", "Kamchatka", "Madagascar", "Alberta")
]


def continents(*names, owner="red"):
    return each((territory for name in names for territory in REGULAR.continents[name].territories), owner)


def mission(game, seat):
    return game.match.view(seat).visible.missions[seat]


def test_d2_missions_need_three_players():
    with pytest.raises(Refusal, match="3 to 6"):
        Match.start(RULES, 2, "seed")


def test_d2_missions_are_dealt_in_secret_once_the_armies_are_placed():
    match = Match.start(RULES, 4, "seed").match
    events = []
    while not match.state.round:
        assert not match.state.world.missions
        match, events, *_ = match.silence(match.waiting[0])
    assert [e.to for e in events if e.name == "mission_dealt"] == [(seat,) for seat in match.state.seats]
    assert len(set(match.state.world.missions.values())) == 4


@pytest.mark.parametrize("with_18", [False, True])
def test_d2_every_mission_is_dealt_but_one_already_met(with_18):
    state = table(continents("Asia", "Africa"), options={"mission_18": with_18}).match.state
    game = Game(RULES, state)
    dealt = set()
    for _ in range(150):
        deal_missions(game, with_18=with_18)
        dealt.add(state.world.missions["red"].name)
    cards = {card.name for card in mission_cards(REGULAR, state.seats, with_18=True)}
    assert len(cards) == 11
    assert cards - dealt == {"Asia and Africa", *([] if with_18 else ["18 territories"])}


@pytest.mark.parametrize(
    ("name", "held", "missing"),
    [
        ("Asia and Africa", ["Asia"], "Africa"),
        ("Asia and South America", ["Asia"], "South America"),
        ("North America and Africa", ["North America"], "Africa"),
        ("North America and Australia", ["North America"], "Australia"),
        ("Europe, South America and any", ["Europe", "South America"], "Africa"),
        ("Europe, Australia and any third continent", ["Europe", "Australia"], "South America"),
    ],
)
def test_d2_a_continent_mission_needs_all_its_continents(name, held, missing):
    assert table(continents(*held), missions={"red": name}).winners is None
    assert table(continents(*held, missing), missions={"red": name}).winners == ["red"]


def test_d2_the_twenty_fourth_territory_wins_at_once_and_shows_the_missions():
    game = table(each(ELSEWHERE[:21], "red"))
    assert game.winners is None
    assert game.play("red: attack Alaska -> Kamchatka").winners == ["red"]
    assert (
        game.told("missions_shown")[0].missions == game.match.view().visible.missions == game.world.missions
    )


def test_d2_eighteen_territories_need_two_armies_each_and_a_placement_can_win():
    game = table(each(ELSEWHERE[:16], "red", 2), missions={"red": "18 territories"})
    assert game.play("red: mobilize", "red: place 1 Alaska").winners is None
    assert game.play("red: place 1 Iceland").winners == ["red"]


@pytest.mark.parametrize(("armies", "winners"), [(8, ["blue"]), (11, None)])
def test_d2_an_attack_is_resolved_before_the_defenders_card_can_win(armies, winners):
    lands = f"{each(ELSEWHERE[:17], 'blue', 2)}, Kamchatka blue 1, Alaska red 20"
    game = table(lands, hands={"blue": ["joker"]}, missions={"blue": "18 territories"})
    assert game.play(f"red: attack Alaska -> Kamchatka with {armies}", "blue: play joker").winners == winners


def test_d2_destroying_the_named_player_wins():
    game = table("Madagascar green 1", missions={"red": "destroy blue"})
    assert game.play("red: attack Kamchatka").winners == ["red"]


def test_d3_destroying_oneself_is_twenty_four_territories():
    assert mission(table(missions={"red": "destroy red"}), "red") == Mission(territories=24)


@pytest.mark.parametrize("order", ["red: attack Kamchatka", "blue: resign"])
def test_d3_a_victim_who_falls_otherwise_leaves_twenty_four_territories(order):
    game = table(f"Madagascar red 1, {each(ELSEWHERE[:18], 'red')}", missions={"green": "destroy blue"})
    assert (game.play(order).winners, mission(game, "green")) == (None, Mission(territories=24))


@pytest.mark.parametrize(("reds", "winner"), [("destroy blue", "red"), ("Asia and Africa", "green")])
def test_d3_of_two_missions_met_at_once_the_turns_wins(reds, winner):
    missions = {"red": reds, "green": "destroy blue"}
    game = table("Madagascar green 1", players=["green", "blue", "red"], turn="red", missions=missions)
    assert game.play("red: attack Kamchatka").winners == [winner]


def test_d3_after_the_turn_comes_seat_order():
    lands = continents("Asia", "South America", owner="blue")
    missions = {"blue": "Asia and South America", "green": "North America and Australia"}
    game = table(f"{lands}, Alaska green 1", players=["green", "red", "blue"], turn="red", missions=missions)
    assert game.winners == ["green"]


def test_a_position_in_mid_turn_loads_as_it_was_left():
    game = table().play("red: attack Kamchatka with 2", "red: attack Alberta with 2")
    loaded = Tabletop.at(**game.match.position())
    assert loaded.match.position() == game.match.position()
    loaded.refuse("red: attack Alaska -> Kamchatka", "D13")
    assert loaded.play("red: end").told("card_earned")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"missions": {"red": "conquer Mars"}}, "no mission called"),
        ({"missions": {"pink": "24 territories"}}, "isn't one of"),
        ({"rest": {}}, "needs an owner"),
        ({"conquered": True}, "under way"),
        ({"phase": "attack", "attacked": [["Alaska", "Peru"]]}, "doesn't border"),
        ({"dice": [6]}, "No die"),
    ],
)
def test_a_faulty_position_names_its_fault(keys, cause):
    with pytest.raises(PositionError, match=cause):
        load_position(json.dumps(position(**keys)), "seed")


def test_d2_a_mission_is_won_after_a_thwarted_attack():
    game = table(
        "Madagascar green 1, Japan red 10", hands={"blue": ["joker"]}, missions={"red": "destroy blue"}
    )
    assert game.play("red: attack Alaska -> Kamchatka", "blue: play joker").winners is None
    assert game.play("red: attack Japan -> Kamchatka").winners == ["red"]
