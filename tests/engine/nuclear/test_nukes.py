"""N1 to N6, N10 and N11: arming, launching and wastelands."""

import pytest

from tests.engine.classic.positions import WIN, at, table, to_place


def round_of_turns(game):
    """End Red's turn, and let silence play the others'."""
    game.play("red: end")
    while game.match.state.turn != "red":
        game.match = game.match.silence(game.waiting[0]).match
    return game


@pytest.mark.parametrize("round", [1, 2])
def test_n1_no_nukes_before_the_third_turn(round):
    table(phase="start", round=round, Peru="red 1").refuse("red: arm 1 Peru", "N1")


def test_n1_up_to_half_rounded_down_are_taken_instead_of_armies():
    game = table(phase="start", Peru="red 1")
    game.refuse("red: arm 2 Peru", "N1")
    game.play("red: arm 1 Peru").refuse("red: arm 1 Peru", "N1")
    assert at(game.play("red: place all Peru"), "Peru") == "red 3 1"


def test_n1_ruling_sets_count_but_their_two_extra_armies_do_not():
    game = table(phase="start", Peru="red 1", hands={"red": ["Peru", "Siam", "Japan"]})
    game.play("red: arm 1 Peru", "red: trade Peru, Siam, Japan", "red: arm all Peru")
    assert at(game, "Peru") == "red 3 3" and to_place(game) == 4


def test_n1_armies_already_placed_cannot_become_nukes():
    game = table(phase="start", Peru="red 1", hands={"red": ["Ural", "Brazil", "Siberia"]})
    game.play("red: trade Ural, Brazil, Siberia", "red: place 6 Peru").refuse("red: arm 2 Peru", "N1")


def test_n1_ruling_a_trade_after_a_kill_gives_no_nukes():
    hands = {"red": ["Peru", "Siam", "Japan"], "blue": ["Ural", "China", "Congo"]}
    game = table(Alaska="red 4", Alberta="blue 1", dice=WIN, hands=hands)
    game.play("red: attack Alberta", "red: trade Peru, Siam, Japan").refuse("red: arm 1 Alaska")


def test_n2_nukes_go_on_own_land_and_never_move():
    table(phase="start", Peru="red 1").refuse("red: arm 1 Brazil")
    game = table(Alaska="red 9 2", dice=WIN).play(
        "red: attack Alberta", "red: fortify Alberta -> Alaska with 1"
    )
    assert at(game, "Alaska", "Alberta") == ["red 2 2", "red 7"]


def test_n2_nukes_neither_attack_nor_defend():
    game = table(Peru="red 1 5", Alaska="red 4", Alberta="blue 1 5", dice=WIN)
    game.refuse("red: attack Peru -> Brazil", "R6")
    assert game.play("red: attack Alberta").told("attacked")[0].rolls == (((6, 6, 6), (1,)),)


def test_n3_any_number_at_any_territory_between_attacks_and_each_hit_kills_one():
    game = table(Alaska="red 4 4", Siam="blue 5", Peru="red 3", dice=WIN)
    game.play("red: nuke Siam with 2", "red: attack Alberta", "red: nuke Siam", "red: nuke Peru")
    assert at(game, "Siam", "Peru", "Alaska") == ["blue 2", "red 2", "red 1"]
    game.refuse("red: nuke Alaska -> Siam", "N3")


def test_n3_a_nuke_flies_in_the_turn_it_was_placed_but_not_while_reinforcing():
    game = table(phase="start", Peru="red 1", Siam="blue 5").play("red: arm Peru")
    game.refuse("red: nuke Siam", "R3")
    assert at(game.play("red: place all Peru", "red: nuke Siam"), "Siam") == "blue 4"


def test_n3_only_ones_own_nukes_and_only_in_ones_own_turn():
    game = table(Peru="red 1 1", Siam="blue 5 1")
    game.refuse("red: nuke Siam -> Ural")
    game.refuse("blue: nuke Siam -> Ural")


def test_n4_the_last_hit_makes_a_wasteland_that_no_army_may_enter_or_cross():
    game = table(Alaska="red 5 1", Ontario="red 1").play("red: nuke Alberta")
    assert at(game, "Alberta") == "waste 2 red"
    game.refuse("red: attack Alaska -> Alberta", "N4")
    game.refuse("red: fortify Alaska -> Alberta")
    game.refuse("red: fortify Alaska -> Ontario", "R8")


def test_n4_ruling_a_wasteland_earns_no_card():
    assert table(Alaska="red 5 1").play("red: nuke Alberta", "red: end").world.hands["red"] == []


def test_n5_a_coin_goes_at_the_start_of_each_of_the_markers_turns():
    game = table(Alaska="red 5 1").play("red: nuke Siam")
    assert at(round_of_turns(game), "Siam") == "waste 1 red"
    assert at(round_of_turns(game.play("red: place all Alaska")), "Siam") == "empty"


def test_n5_ruling_the_coin_of_a_marker_who_is_out_goes_when_their_turn_would_begin():
    game = table(Alaska="red 5", Siam="waste 2 blue").play("red: end")
    assert at(game, "Siam") == "waste 1 blue" and game.waiting == ["green"]


@pytest.mark.parametrize("before", ["waste 1 blue", "waste 2 blue", "empty"])
def test_n6_ruling_a_hit_on_waste_or_empty_land_leaves_two_coins_and_the_turns_mark(before):
    game = table(Alaska="red 5 3", Siam=before).play("red: nuke Siam with 3")
    assert at(game, "Siam", "Alaska") == ["waste 2 red", "red 5 2"]


def test_n10_ruling_empty_land_is_taken_without_dice_and_earns_no_card():
    game = table(Alaska="red 5", Alberta="empty").play("red: attack Alberta")
    game.refuse("red: occupy 5", "R7")
    game.play("red: occupy 1", "red: end")
    assert at(game, "Alaska", "Alberta") == ["red 4", "red 1"]
    assert game.match.state.dice.counter == 0 and game.world.hands["red"] == []


@pytest.mark.parametrize(
    ("peru", "armies"), [("red 1", 5), ("empty", 3), ("waste 1 red", 3), ("waste 2 blue", 3)]
)
def test_n11_waste_or_empty_land_denies_the_bonus(peru, armies):
    assert (
        to_place(table(phase="start", Brazil="red 1", Venezuela="red 1", Argentina="red 1", Peru=peru))
        == armies
    )


def test_n11_ruling_neither_needs_to_be_taken_to_win():
    game = table("red blue", "empty", Alaska="red 1 1", Siam="blue 1").play("red: nuke Siam")
    assert game.winners == ["red"]
