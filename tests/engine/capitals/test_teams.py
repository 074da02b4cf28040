"""Capitals in teams. Red and Green play Blue and Yellow."""

import pytest

from bot.referee.text.wording import WORDINGS
from engine import Refusal
from engine.core.words import titled
from tests.engine.capitals.positions import WIN, new_table, table


def teams(**keys):
    return table(players=4, options={"teams": "2v2"}, **keys)


def test_a_pick_of_position_must_let_the_teams_take_turns():
    game = teams(phase="bid").play("red: bid 3", "green: bid 2", "blue: bid 1", "yellow: bid 0")
    game.play("red: position 2")
    assert game.waiting == ["blue"], "Green has only one position left, and isn't asked"
    game.play("blue: position 3")
    assert game.world.order == ["yellow", "red", "blue", "green"]


def test_another_teams_position_is_refused():
    game = table(players=6, options={"teams": "3v3"}, phase="bid")
    game.play("red: bid 3", "green: bid 2", *(f"{s}: bid 0" for s in ("blue", "yellow", "purple", "white")))
    assert "Pick 3 or 5" in game.play("red: position 1").refuse("green: position 2", "T2").reason


def test_mods_but_no_commander_go_to_a_teammate():
    game = teams(phase="start", Egypt="red 5 Land", Saharan="green 1").play("red: place 3 Saharan")
    game.refuse("red: attack Egypt -> Saharan", "T4")
    game.refuse("red: fortify Egypt -> Saharan with 2 including Land", "T3")
    game.play("red: fortify Egypt -> Saharan with all")
    assert (game.land("Saharan").owner, game.mods("Saharan"), game.land("Saharan").commanders) == (
        "green",
        [9],
        (),
    )


def test_hostile_cards_pass_a_teammate_by():
    hands = {"red": ["Energy Crisis", "Rocket Strike Land", "The Mother"]}
    game = teams(hands=hands, Egypt="green 3", Lesotho="blue 3", dice=[4])
    assert "Your teammate Red holds" in "".join(WORDINGS["capitals"].hand(game.match.view("green"), titled))
    assert game.match.view("blue").visible.team_hands == {"yellow": ()}
    game.refuse("red: play Rocket Strike Land on Egypt")
    game.play("red: play Energy Crisis", "red: play The Mother")
    assert (game.energy("green"), game.energy("blue"), game.mods("Egypt", "Lesotho")) == (10, 9, [3, 2])


def test_standing_stealth_mods_defend_a_teammate_and_never_hinder_one():
    hands = {"yellow": ["Land Stealth MODs"], "green": ["Land Stealth MODs"]}
    game = teams(hands=hands, Egypt="red 9", Saharan="blue 1")
    game.play("yellow: doctrine auto", "green: doctrine play Stealth MODs when Saharan is invaded")
    game.play("red: attack Egypt -> Saharan")
    assert [event.seat for event in game.told("card_played")] == ["yellow"]


def test_a_team_wins_with_the_capitals_that_it_holds_between_them():
    game = teams(Egypt="red 9", Saharan="blue 1 capital", Japan="green 1 capital=yellow", dice=WIN)
    assert game.play("red: attack Egypt -> Saharan").winners == ["red", "green"]


def test_a_teammate_takes_over_from_whoever_resigns():
    game = teams(Egypt="green 3 Land").play("green: resign")
    assert (game.land("Egypt").owner, game.mods("Egypt")) == ("red", [4])


def test_plain_2210_has_no_room_for_six():
    with pytest.raises(Refusal, match="2 to 5 players"):
        new_table(6, teams="3v3", plain="on")
