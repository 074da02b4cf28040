"""R3 to R5, and R9."""

import pytest

from engine.classic.board import REGULAR
from tests.engine.classic.positions import WIN, at, table, to_place

INFANTRY = ["Brazil", "Ural", "Siberia"]
CAVALRY = ["Peru", "Siam", "Japan"]
ARTILLERY = ["Alaska", "China", "Congo"]


def holding(cards, **keys):
    return table(**{"phase": "start", "Iceland": "red 1", "hands": {"red": cards}} | keys)


@pytest.mark.parametrize(("held", "armies"), [(1, 3), (11, 3), (12, 4), (14, 4), (15, 5), (36, 12)])
def test_r3_a_third_of_the_territories_and_at_least_three(held, armies):
    gaps = {continent.territories[0] for continent in REGULAR.continents.values()}
    lands = [territory for territory in REGULAR.territories if territory not in gaps][:held]
    assert to_place(table(phase="start", **dict.fromkeys(lands, "red 1"))) == armies


@pytest.mark.parametrize(
    ("continent", "armies"),
    [
        ("Australia", 5),
        ("South America", 5),
        ("Africa", 6),
        ("Europe", 8),
        ("North America", 8),
        ("Asia", 11),
    ],
)
def test_r3_a_whole_continent_adds_its_bonus(continent, armies):
    assert (
        to_place(table(phase="start", **dict.fromkeys(REGULAR.continents[continent].territories, "red 1")))
        == armies
    )


def test_r3_all_are_placed_on_own_land_before_the_first_attack():
    game = table(phase="start", Alaska="red 5").play("red: place 2 Alaska")
    for early in ("attack Alaska -> Alberta", "end", "place 2 Alaska"):
        game.refuse(f"red: {early}", "R3")
    game.refuse("red: place 1 Peru")
    game.play("red: place 1 Alaska").refuse("red: place 1 Alaska", "R3")
    assert at(game, "Alaska") == "red 8" and game.match.prompt.topic == "attack"


@pytest.mark.parametrize(
    ("cards", "armies"),
    [
        (INFANTRY, 4),
        (CAVALRY, 6),
        (ARTILLERY, 8),
        (["Brazil", "Peru", "China"], 10),
        (["Brazil", "Ural", "joker"], 4),
        (["Alaska", "joker", "China"], 8),
        (["Brazil", "Peru", "joker"], 10),
        (["Brazil", "joker", "joker"], 10),
    ],
)
def test_r4_fixed_values_with_a_joker_as_whatever_is_best(cards, armies):
    game = holding(cards, options={"sets": "fixed"}, sets_traded=9).play(f"red: trade {', '.join(cards)}")
    assert to_place(game) == 3 + armies and game.world.hands["red"] == [] and game.world.discards == cards


@pytest.mark.parametrize(("before", "armies"), list(enumerate([4, 6, 8, 10, 12, 15, 20, 25])))
def test_r4_rising_values_are_the_default(before, armies):
    assert to_place(holding(CAVALRY, sets_traded=before).play("red: trade Peru, Siam, Japan")) == 3 + armies


@pytest.mark.parametrize(
    "cards",
    ["Peru, Siam, Ural", "Peru, joker", "Peru, Siam, Ural, joker", "Peru, Peru, joker", "Peru, Siam, Japan"],
)
def test_r4_anything_else_is_no_set(cards):
    holding(["Peru", "Siam", "Ural", "joker"]).refuse(f"red: trade {cards}")


def test_r4_two_extra_armies_go_on_the_first_held_territory_named_once_a_turn():
    game = holding(CAVALRY + INFANTRY, Peru="red 1", Japan="red 1", Ural="red 1")
    game.play("red: trade Siam, Japan, Peru", "red: trade Ural, Brazil, Siberia")
    assert at(game, "Japan", "Peru", "Ural") == ["red 3", "red 1", "red 1"]
    assert to_place(game) == 3 + 4 + 6


def test_r4_the_next_turn_has_its_own_two_extra_armies():
    game = table(phase="start", Peru="red 1", hands={"red": CAVALRY, "green": INFANTRY})
    game.play(
        "red: trade Peru, Siam, Japan",
        "red: place all Peru",
        "red: end",
        "green: trade Ural, Brazil, Siberia",
    )
    assert at(game, "Ural") == "green 3"


def test_r5_five_cards_must_be_traded_before_anything_is_placed():
    game = holding([*CAVALRY, "Ural", "China"])
    for early in ("place 1 Iceland", "arm 1 Iceland", "end"):
        assert game.refuse(f"red: {early}", "R5").instead.startswith("trade ")
    game.play("red: trade Peru, Siam, Japan", "red: place 1 Iceland")


def test_r5_sets_are_traded_only_while_reinforcing():
    holding(CAVALRY).play("red: place 2 Iceland", "red: trade Peru, Siam, Japan")
    holding(CAVALRY).play("red: place 3 Iceland").refuse("red: trade Peru, Siam, Japan", "R5")


@pytest.mark.parametrize("discards", [["Peru"], []])
def test_r5_an_empty_deck_is_refilled_from_the_discards_if_there_are_any(discards):
    game = table(Alaska="red 4", dice=WIN)
    game.world.deck = []
    game.world.discards = list(discards)
    game.play("red: attack Alberta", "red: end")
    assert (game.world.hands["red"], game.world.discards) == (discards, [])


@pytest.mark.parametrize(("orders", "cards"), [([], 0), (["Alberta"], 1), (["Alberta", "Ontario"], 1)])
def test_r9_one_card_at_the_end_of_a_turn_with_any_conquest(orders, cards):
    game = table(Alaska="red 9", dice=WIN * 2).play(*(f"red: attack {target}" for target in orders))
    assert game.world.hands["red"] == []
    game.play("red: end", "green: place all Peru", "green: end")
    assert (len(game.world.hands["red"]), game.world.hands["green"]) == (cards, [])
