"""R6 to R8, and the odds."""

from fractions import Fraction
from functools import cache

import pytest

from engine.classic.odds import rough_chance, win_chance
from tests.engine.classic.positions import WIN, at, table


@pytest.mark.parametrize(
    ("attackers", "defenders", "dice", "left"),
    [
        (5, 5, [1, 6, 4, 3, 5], (5, 3)),
        (5, 5, [6, 3, 1, 3, 5], (4, 4)),
        (5, 5, [6, 6, 6, 6, 6], (3, 5)),
        (3, 5, [2, 6, 5, 1], (3, 3)),
        (2, 5, [6, 5, 5], (2, 4)),
        (2, 5, [6, 1, 6], (1, 5)),
        (5, 1, [4, 4, 4, 4], (4, 1)),
    ],
)
def test_r6_highest_meets_highest_and_a_tie_goes_to_the_defender(attackers, defenders, dice, left):
    game = table(Alaska=f"red {attackers}", Alberta=f"blue {defenders}", dice=dice)
    game.play("red: attack Alaska -> Alberta once")
    assert at(game, "Alaska", "Alberta") == [f"red {left[0]}", f"blue {left[1]}"]
    assert game.match.state.dice.counter == len(dice)


def test_r6_ruling_the_defender_rolls_all_it_may_without_being_asked():
    game = table(Alaska="red 9", Alberta="blue 9").play("red: attack Alberta once")
    assert [len(dice) for dice in game.told("attacked")[0].rolls[0]] == [3, 2] and game.waiting == ["red"]


@pytest.mark.parametrize(
    "order", ["Alaska -> Japan", "Peru -> Brazil", "Alaska -> Alberta", "Kamchatka with 5"]
)
def test_r6_an_attack_crosses_one_border_to_a_rival_and_leaves_one_behind(order):
    table(Alaska="red 5", Alberta="red 1", Peru="red 1").refuse(f"red: attack {order}", "R6")


@pytest.mark.parametrize(("clause", "left"), [("", 1), ("with 3", 6), ("until 4 left", 4), ("with half", 5)])
def test_r6_an_attack_stops_when_its_armies_are_gone(clause, left):
    game = table(Alaska="red 9", Alberta="blue 9", dice=[1] * 60).play(f"red: attack Alberta {clause}")
    assert at(game, "Alaska", "Alberta") == [f"red {left}", "blue 9"]


def test_r7_at_least_the_dice_last_rolled_move_in_and_one_stays():
    game = table(Alaska="red 9", dice=WIN).play("red: attack Alberta with 4")
    game.refuse("red: occupy 2", "R7")
    game.refuse("red: occupy 9", "R7")
    assert at(game.play("red: occupy 8"), "Alaska", "Alberta") == ["red 1", "red 8"]


def test_r7_the_last_roll_counts_not_the_first():
    game = table(Alaska="red 9", dice=[1, 1, 1, 6, 6, 6, 1]).play(
        "red: attack Alberta with 3", "red: occupy min"
    )
    assert at(game, "Alaska", "Alberta") == ["red 6", "red 2"]


def test_r7_nobody_is_asked_when_only_one_number_can_move_in():
    game = table(Alaska="red 4", dice=WIN).play("red: attack Alberta")
    assert game.match.prompt.topic == "attack" and at(game, "Alaska", "Alberta") == ["red 1", "red 3"]


def chain(**keys):
    return table(Alaska="red 5", Alberta="red 1", Ontario="red 1", Peru="red 1", **keys)


def test_r8_one_move_along_own_territories_ends_the_turn():
    game = chain()
    for order in ("Alaska -> Peru", "Alaska -> Ontario with 5", "Alaska -> Alaska", "Alberta -> Alaska"):
        game.refuse(f"red: fortify {order}", "R8")
    game.play("red: fortify Alaska -> Ontario with 4")
    assert at(game, "Alaska", "Ontario") == ["red 1", "red 5"] and game.waiting == ["green"]


def test_r8_adjacent_allows_one_step_only():
    game = chain(options={"fortify": "adjacent"})
    game.refuse("red: fortify Alaska -> Ontario", "R8")
    assert at(game.play("red: fortify Alaska -> Alberta"), "Alberta") == "red 5"


# The published chances of one roll, by attacking and defending dice: the ways to lose 0, 1 and 2 attackers.
WAYS = {
    (1, 1): (15, 21),
    (2, 1): (125, 91),
    (3, 1): (855, 441),
    (1, 2): (55, 161),
    (2, 2): (295, 420, 581),
    (3, 2): (2890, 2611, 2275),
}


@cache
def oracle(attackers, defenders):
    if not attackers or not defenders:
        return Fraction(defenders == 0)
    ways = WAYS[min(attackers, 3), min(defenders, 2)]
    after = (n * oracle(attackers - lost, defenders - (len(ways) - 1 - lost)) for lost, n in enumerate(ways))
    return sum(after) / sum(ways)


def test_r6_the_odds_match_exact_fractions_from_the_published_table():
    for battle in [*((a, d) for a in range(1, 13) for d in range(1, 13)), (64, 65), (70, 3)]:
        assert win_chance(*battle) == pytest.approx(float(oracle(*battle)), abs=1e-12)


@pytest.mark.parametrize("battle", [(65, 65), (60, 70), (65, 90), (100, 110), (130, 160), (70, 1), (1, 70)])
def test_rough_odds_are_within_two_points(battle):
    assert rough_chance(*battle) == pytest.approx(win_chance(*battle), abs=0.02)
