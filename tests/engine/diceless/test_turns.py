"""D4 to D8: mobilizing, and cards in one's own turn."""

import pytest

from engine.classic.board import REGULAR
from engine.core.menus import compose
from engine.diceless.orders import Play
from tests.engine.diceless.table import each, holding, table, written

INFANTRY, CAVALRY, ARTILLERY = (
    [card for card in REGULAR.territories if REGULAR.symbols[card] == symbol]
    for symbol in ("infantry", "cavalry", "artillery")
)


def test_d4_a_player_who_mobilizes_cannot_attack_or_mobilize_again():
    game = table().play("red: mobilize")
    game.refuse("red: attack Alaska -> Kamchatka", "D4")
    game.play("red: place 3 Alaska")
    game.refuse("red: attack Alaska -> Kamchatka", "D4")
    game.refuse("red: mobilize", "D4")
    assert holding(game, "Alaska") == ("red", 12)


def test_d4_a_player_who_attacks_cannot_mobilize():
    table().play("red: attack Kamchatka with 1").refuse("red: mobilize", "D4")


def test_d4_placing_before_mobilizing_points_the_way():
    assert table().refuse("red: place 3 Alaska", "D4").instead == "mobilize"


@pytest.mark.parametrize(("round", "armies"), [(1, 3), (2, 5)])
def test_d4_continents_pay_from_the_second_round(round, armies):
    game = table(each(REGULAR.continents["Australia"].territories, "red"), round=round)
    assert game.match.prompt.task == f"Mobilize {armies} armies or attack"
    assert game.play("red: mobilize").match.view().visible.to_place == armies


@pytest.mark.parametrize(
    "turn", [("red: mobilize", "red: place 3 Iceland"), ("red: attack Kamchatka with 1",)]
)
def test_d4_either_kind_of_turn_may_end_by_fortifying(turn):
    game = table("Alberta red 1").play(*turn, "red: fortify Alaska -> Alberta with 2", "red: end")
    assert (holding(game, "Alberta"), game.waiting) == (("red", 3), ["blue"])


@pytest.mark.parametrize("order", ["end", "fortify Alaska -> Alberta"])
def test_ending_a_turn_unused_asks_first(order):
    game = table("Alberta red 1")
    assert "you get 3 armies" in written(game, "red", order).unconfirmed.refusal.reason
    assert game.waiting == ["red"]
    assert not written(game, "red", "mobilize", "place all Alaska", order).unconfirmed
    assert game.waiting == ["blue"]


def test_a_missed_turn_mobilizes_and_places():
    match = table().match
    while match.waiting == ("red",):
        match = match.silence("red").match
    assert match.view().visible.armies("red") == 13


def test_d5_a_large_hand_forces_no_trade_even_after_a_kill():
    hands = {"red": INFANTRY[:6], "blue": CAVALRY[:3]}
    game = table("Madagascar green 1", hands=hands).play("red: attack Kamchatka", "blue: pass", "red: end")
    assert (len(game.world.hands["red"]), game.waiting) == (10, ["green"])


def test_d5_cards_may_be_handed_in_between_attacks_and_are_placed_first():
    game = table(hands={"red": ["joker"]}).play("red: attack Kamchatka", "red: play joker")
    game.refuse("red: attack Kamchatka -> Japan", "D5")
    game.play("red: place 10 Kamchatka", "red: attack Kamchatka -> Japan")
    assert holding(game, "Japan") == ("red", 11)


@pytest.mark.parametrize(
    "orders",
    [
        ("play joker", "place 10 Alaska", "mobilize", "place 3 Alaska"),
        ("mobilize", "play joker", "place 13 Alaska"),
        ("mobilize", "place 3 Alaska", "play joker", "place 10 Alaska"),
    ],
)
def test_d5_cards_may_be_handed_in_at_any_point_of_a_mobilizing_turn(orders):
    game = table(hands={"red": ["joker"]}).play(*(f"red: {order}" for order in (*orders, "end")))
    assert (holding(game, "Alaska"), game.waiting) == (("red", 22), ["blue"])


@pytest.mark.parametrize(
    ("cards", "armies"),
    [(INFANTRY[:3], 4), (CAVALRY[:3], 6), (ARTILLERY[:3], 8), ([INFANTRY[0], CAVALRY[0], ARTILLERY[0]], 10)],
)
def test_d6_a_set_gives_its_fixed_value_and_no_extra_armies(cards, armies):
    game = table(f"{cards[0]} red 1", hands={"red": cards}, sets_traded=7)
    visible = game.play(f"red: trade {', '.join(cards)}").match.view().visible
    assert (visible.to_place, holding(game, cards[0])) == (armies, ("red", 1))


@pytest.mark.parametrize(("card", "armies"), [(INFANTRY[0], 4), (CAVALRY[0], 6), (ARTILLERY[0], 8)])
def test_d7_the_card_of_an_own_territory_puts_armies_there(card, armies):
    game = table(f"{card} red 1", hands={"red": [card]}).play(f"red: play {card}")
    assert holding(game, card) == ("red", 1 + armies)
    assert (game.world.discards, game.match.prompt.topic) == ([card], "choose")


def test_d7_the_card_of_a_foreign_territory_cannot_be_played():
    game = table(hands={"red": ["Peru", "Alaska", "joker"]})
    game.refuse("red: play Alaska, Peru", "D7")
    menu = compose(game.match, "red", Play, [])
    assert [(o.label, o.note) for o in menu.options] == [
        ("Joker", "10 armies anywhere"),
        ("Alaska", "8 armies there"),
    ]


def test_d8_a_joker_gives_ten_armies_to_spread():
    game = table(hands={"red": ["joker"]}).play("red: play joker", "red: place 7 Alaska, 3 Iceland")
    assert (holding(game, "Alaska"), holding(game, "Iceland")) == (("red", 16), ("red", 4))
    assert "no joker" in game.refuse("red: play joker").reason
