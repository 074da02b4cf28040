"""D1 and D9 to D14: attacks, and the defender's window."""

import pytest

from bot.referee.text.wording import WORDINGS
from engine import RULESETS
from engine.classic.board import REGULAR
from engine.core.menus import compose
from engine.core.orders import Pass
from engine.core.script import Script
from engine.core.words import titled
from engine.diceless.orders import Attack, Play
from tests.engine.diceless.table import holding, table, written


def test_d1_eastern_australia_borders_argentina_in_this_game_alone():
    game = table("Argentina red 4").play("red: attack Argentina -> Eastern Australia")
    assert holding(game, "Eastern Australia") == ("red", 2)
    assert "Argentina" not in REGULAR.neighbours["Eastern Australia"]


@pytest.mark.parametrize("number", ["", "with 8", "with 9", "with all"])
def test_d9_no_number_or_the_whole_stack_means_all_but_one(number):
    game = table().play(f"red: attack Alaska -> Kamchatka {number}")
    assert (holding(game, "Alaska"), holding(game, "Kamchatka")) == (("red", 1), ("red", 3))


def test_d9_more_than_the_stack_is_refused():
    assert table().refuse("red: attack Alaska -> Kamchatka with 10", "D9").instead.endswith("with 8")


def test_d10_the_defenders_cards_all_go_on_the_attacked_territory():
    game = table("Alaska red 40", hands={"blue": ["joker", "joker", "Kamchatka"]})
    game.play("red: attack Kamchatka with 6", "blue: play Kamchatka, joker, joker")
    added = sum(event.armies for event in game.told("card_played"))
    assert added > 20
    assert (holding(game, "Alaska"), holding(game, "Kamchatka")) == (("red", 34), ("blue", 5 + added - 6))


def test_d10_no_set_and_no_other_territorys_card_defends():
    game = table(hands={"blue": ["Madagascar", "Ural", "joker"]}).play("red: attack Kamchatka")
    game.refuse("blue: trade Madagascar, Ural, joker", "D10")
    game.refuse("blue: play Madagascar", "D10")
    assert game.waiting == ["blue"]


def test_d10_the_attacker_cannot_add_cards_or_take_the_attack_back():
    game = table(hands={"red": ["Alaska"], "blue": ["Peru"]})
    assert game.match.apply("red", Attack(target="Kamchatka")).final
    assert "isn't your move" in game.play("red: attack Kamchatka").refuse("red: play Alaska").reason


def test_d10_no_answer_means_no_card():
    match = table(hands={"blue": ["joker"]}).play("red: attack Kamchatka").match.silence("blue").match
    assert (match.state.world.lands["Kamchatka"].owner, match.state.world.hands["blue"]) == ("red", ["joker"])


def test_d11_the_surplus_moves_in_and_no_more():
    game = table().play("red: attack Kamchatka with 6")
    assert (holding(game, "Alaska"), holding(game, "Kamchatka")) == (("red", 3), ("red", 1))
    assert len(game.play("red: end").world.hands["red"]) == 1


@pytest.mark.parametrize(("armies", "home", "left"), [(1, 8, 4), (4, 5, 1), (5, 5, 1)])
def test_d12_a_territory_is_weakened_but_never_to_nothing(armies, home, left):
    game = table().play(f"red: attack Kamchatka with {armies}", "red: end")
    assert (holding(game, "Alaska"), holding(game, "Kamchatka")) == (("red", home), ("blue", left))
    assert game.world.hands["red"] == []


def test_d12_one_against_one_is_refused():
    game = table("Iceland red 2")
    game.refuse("red: attack Alaska -> Alberta with 1", "D12")
    game.refuse("red: attack Iceland -> Greenland", "D12")
    assert "no army to spare" in table().refuse("red: attack Greenland").reason


def test_d13_a_border_is_attacked_once_a_turn():
    game = table().play("red: attack Kamchatka with 2")
    game.refuse("red: attack Alaska -> Kamchatka", "D13")
    game.play("red: end", "blue: end", "green: end", "red: attack Kamchatka")
    assert holding(game, "Kamchatka") == ("red", 3)


def test_d13_another_border_is_open_and_a_conquest_may_attack_onward():
    game = table("Japan red 6").play(
        "red: attack Alaska -> Kamchatka with 4", "red: attack Japan -> Kamchatka -> Yakutsk"
    )
    assert holding(game, "Yakutsk") == ("red", 2)


@pytest.mark.parametrize(("hand", "waiting"), [([], "red"), (["Peru"], "blue"), (["joker"], "blue")])
def test_d14_the_window_opens_for_any_card_at_all(hand, waiting):
    assert table(hands={"blue": hand}).play("red: attack Kamchatka").waiting == [waiting]


@pytest.mark.parametrize(
    ("armies", "hand", "played"),
    [
        (5, ["joker"], []),
        (6, ["Peru"], []),
        (6, ["joker", "Kamchatka"], ["Kamchatka"]),
        (15, ["joker", "Kamchatka"], ["joker"]),
        (16, ["joker", "joker", "Kamchatka"], ["Kamchatka", "joker"]),
        (25, ["joker", "joker", "Kamchatka"], ["joker", "joker"]),
        (16, ["joker"], []),
    ],
)
def test_d14_the_doctrine_answers_at_once_with_the_fewest_cards_that_save(armies, hand, played):
    game = table("Alaska red 40", hands={"blue": hand})
    game.play("blue: doctrine defend", f"red: attack Kamchatka with {armies}")
    assert (game.waiting, game.world.discards) == (["red"], played)


@pytest.mark.parametrize(("name", "waiting"), [("red", "blue"), ("Kamchatka", "blue"), ("green", "red")])
def test_d14_the_doctrine_has_exceptions(name, waiting):
    game = table(hands={"blue": ["joker"]}).play("blue: doctrine auto", f"blue: doctrine except {name}")
    assert game.play("red: attack Kamchatka").waiting == [waiting]


def test_the_panel_foresees_each_size_of_attack():
    match = table("Alberta red 1, Northwest Territory red 1", hands={"blue": ["Peru"]}).match
    assert [(option.label, option.note) for option in compose(match, "red", Attack, []).options[:2]] == [
        ("All (8)", "you take it with 3, if no card is played"),
        ("Half (4)", "it holds with 1, and you lose 4 armies, if no card is played"),
    ]


def test_the_defender_sees_what_each_answer_would_do():
    match = table("Alaska red 14", hands={"blue": ["joker"]}).play("red: attack Kamchatka").match
    assert [(o.label, o.note) for o in compose(match, "blue", Play, []).options] == [
        ("Joker", "you hold with 2")
    ]
    assert match.action("blue", Pass).foresee(Pass()) == "you lose it"
    assert "with joker: you hold with 2" in WORDINGS["diceless"].hand(match.view("blue"), titled)[-1]


def test_a_written_turn_skips_what_a_failed_attack_spoiled():
    game = table("Iceland red 4, Kamchatka blue 8")
    lines = (
        "attack Alaska -> Kamchatka -> Japan",
        "attack Iceland -> Greenland",
        "fortify Kamchatka -> Alaska",
        "end",
    )
    script = written(game, "red", *lines)
    assert (script.refused, [stop.line.number for stop in script.skipped]) == (None, [1, 3])
    assert (holding(game, "Greenland"), game.waiting) == (("red", 2), ["blue"])


def test_a_written_turn_held_by_a_window_survives_the_thwarted_attack():
    game = table("Iceland red 4", hands={"blue": ["joker"]})
    first = written(game, "red", "attack Alaska -> Kamchatka -> Japan", "attack Iceland -> Greenland", "end")
    rest = Script(game.play("blue: play joker").match, stakes=first.stakes).play(first.held)
    assert (rest.refused, len(rest.skipped), rest.match.waiting) == (None, 1, ("blue",))
    assert rest.match.state.world.lands["Greenland"].owner == "red"


def test_an_attack_lapses_if_its_author_resigns():
    game = table(hands={"blue": ["joker"]}, missions={"green": "destroy blue"})
    game.play("red: attack Kamchatka", "red: resign")
    assert (holding(game, "Kamchatka"), game.match.prompt.topic) == (("blue", 5), "choose")


def test_an_attack_goes_ahead_if_its_defender_resigns():
    game = table(hands={"blue": ["joker"]}).play("red: attack Kamchatka", "blue: resign")
    assert (holding(game, "Kamchatka"), game.waiting) == (("red", 3), ["red"])


def test_the_odds_are_certain():
    odds = RULESETS["diceless"].odds
    assert odds("8", "5").figures == {"win": 1, "lose": 0, "fallen": 5, "survivors": 3}
    assert odds("5", "5").figures == {"win": 0, "lose": 1, "fallen": 4, "survivors": 1}
    assert "16 against a joker" in odds("8", "5").text


@pytest.mark.parametrize(("hand", "dropped", "waiting"), [(["Peru"], 0, "blue"), (["joker"], 1, "red")])
def test_a_written_turn_stops_only_if_a_doctrine_plays_a_card(hand, dropped, waiting):
    game = table(hands={"blue": hand}).play("blue: doctrine defend")
    script = written(game, "red", "attack Kamchatka", "end")
    assert (script.refused, len(script.dropped), game.waiting) == (None, dropped, [waiting])
