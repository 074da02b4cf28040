"""N12 to N14: conquered nukes, and kills by nuke."""

import pytest

from tests.engine.classic.positions import WIN, at, table


def overrun(nukes=4, attackers=9, **keys):
    """Red has just taken Alberta from Blue."""
    keys = {"Alaska": f"red {attackers}", "options": {"last_strike": True}} | keys
    return table(Alberta=f"blue 1 {nukes}", dice=WIN, **keys).play("red: attack Alaska -> Alberta")


def test_n12_ruling_without_the_option_conquered_nukes_are_destroyed():
    game = overrun(options={}).play("red: occupy 3")
    assert game.world.nukes == {} and game.waiting == ["red"]


@pytest.mark.parametrize(("nukes", "fired"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_n13_half_rounded_up_are_removed_and_a_pass_fires_the_rest_at_the_lost_territory(nukes, fired):
    game = overrun(nukes, Peru="blue 1")
    assert game.waiting == ["red"]
    game.play("red: occupy 8", *["blue: pass"] * bool(fired))
    assert at(game, "Alberta") == f"red {8 - fired}" and game.waiting == ["red"]


def test_n13_the_defender_aims_at_any_territories_and_wastelands_bear_the_turns_mark():
    game = overrun(6, Peru="blue 1 1").play("red: occupy 3")
    game.refuse("blue: nuke Peru -> Siam", "N13")
    game.refuse("blue: nuke Siam with 4", "N13")
    game.play("blue: nuke Alberta -> Siam with 3", "blue: nuke Alaska with 2")
    assert at(game, "Siam", "Alaska", "Peru") == ["waste 2 red", "red 4", "blue 1 1"] and game.waiting == [
        "red"
    ]


def test_n13_a_last_strike_can_be_intercepted_and_then_goes_on():
    game = overrun(Alaska="red 9 1", Ontario="green 1 1").play("red: occupy 3", "blue: nuke Alberta")
    assert game.waiting == ["red", "green"]
    assert game.play("red: intercept 1 Alaska", "green: pass").waiting == ["blue"]
    game.play("blue: nuke Ontario")
    assert at(game, "Alberta", "Ontario") == ["red 3", "green 1"] and game.match.state.out == ["blue"]


def test_n13_ruling_these_nukes_never_intercept():
    game = overrun(6, Peru="blue 1").play("red: occupy 3", "blue: nuke Ontario")
    assert at(game, "Ontario") == "waste 2 red" and not game.told("intercepted")


def test_n13_ruling_no_answer_fires_at_the_lost_territory_and_the_rest_are_removed():
    match = overrun(10, 4, Peru="blue 1").match.silence("blue").match
    assert (
        "Alberta" in match.state.world.wastelands
        and not match.state.world.nukes
        and match.waiting == ("red",)
    )


def test_n13_the_conquest_earns_its_card_though_it_is_laid_waste():
    assert len(overrun(6, 4, Peru="blue 1").play("blue: pass", "red: end").world.hands["red"]) == 1


def test_n13_ruling_a_defender_with_no_army_still_fires_before_victory_is_settled():
    game = overrun(players="red blue", rest="neutral 1").play("red: occupy 8")
    assert (game.waiting, game.winners) == (["blue"], None)
    game.refuse("blue: resign", "R10")
    assert game.play("blue: pass").winners == ["red"]


def test_n14_ruling_a_kill_by_nuke_takes_the_cards_and_forces_the_trade():
    hands = {"red": ["Peru", "Siam", "Japan"], "blue": ["Ural", "China", "Congo"]}
    game = table(Alaska="red 1 1", Siam="blue 1", hands=hands).play("red: nuke Siam")
    assert len(game.world.hands["red"]) == 6 and game.match.prompt.task == "Trade a set of cards"


def test_n14_ruling_the_cards_of_a_player_who_destroys_themselves_are_discarded():
    game = table(Alaska="red 1 1", Siam="blue 1", hands={"red": ["Peru"]}).play("red: nuke Alaska")
    assert game.world.discards == ["Peru"] and game.waiting == ["blue"]


def test_n14_ruling_so_are_those_of_a_victim_of_a_last_strike_by_a_player_with_no_army():
    game = overrun(rest="neutral 1", players="red blue green yellow", Siam="green 1", Ural="yellow 1",
                   hands={"green": ["Peru"], "blue": ["Japan"]})  # fmt: skip
    game.play("red: occupy 8", "blue: nuke Siam", "blue: pass")
    assert (game.world.discards, game.world.hands["red"]) == (["Peru"], ["Japan"])


def test_n14_r10_a_last_strike_that_kills_the_attacker_takes_cards_to_trade_in_ones_own_turn():
    hands = {"red": ["Peru", "Siam", "Japan"], "blue": ["Ural", "China", "Congo"]}
    game = overrun(8, 4, Peru="blue 1", hands=hands).play("blue: nuke Alaska", "blue: nuke Alberta with 3")
    assert game.match.state.turn == "blue" and len(game.world.hands["blue"]) == 6
    game.refuse("blue: place 1 Peru", "R5")


def test_n14_ruling_if_nobody_has_an_army_left_the_game_is_drawn():
    game = overrun(8, 4, players="red blue", rest="neutral 1").play("blue: nuke Alaska", "blue: pass")
    assert (game.winners, game.waiting) == ([], [])


def test_n14_resigning_does_not_hand_the_game_to_a_player_with_no_army():
    assert overrun(players="red blue", rest="neutral 1").play("red: resign", "blue: pass").winners == []
