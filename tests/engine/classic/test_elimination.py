"""R10, R11 and resigning."""

import pytest

from engine.classic.board import REGULAR
from engine.core.simulation import play_out
from tests.engine.classic.positions import WIN, at, new_table, table, to_place


def kill(red, blue):
    game = table(Alaska="red 4", Alberta="blue 1", dice=WIN, hands={"red": red, "blue": blue})
    return game.play("red: attack Alberta")


def test_r10_the_destroyer_takes_the_cards_and_five_need_no_trade_yet():
    game = kill(["Peru", "Siam"], ["Japan", "Ural", "China"])
    assert game.match.state.out == ["blue"] and len(game.world.hands["red"]) == 5
    game.refuse("red: trade Peru, Siam, Japan")
    assert game.play("red: end").waiting == ["green"]


def test_r10_six_cards_are_traded_down_to_four_or_fewer_and_placed_at_once():
    game = kill(["Peru", "Siam", "Japan"], ["Ural", "Brazil", "Siberia"])
    game.refuse("red: attack Ontario")
    game.play("red: trade Peru, Siam, Japan").refuse("red: trade Ural, Brazil, Siberia", "R10")
    game.refuse("red: end")
    assert (
        at(game.play("red: place all Alberta"), "Alberta") == "red 7" and game.match.prompt.topic == "attack"
    )


def test_r10_eight_cards_take_two_trades():
    game = kill(["Peru", "Siam", "Japan", "China"], ["Ural", "Brazil", "Siberia", "Congo"])
    game.play("red: trade Peru, Siam, Japan").refuse("red: place 1 Alberta")
    assert to_place(game.play("red: trade Ural, Brazil, Siberia")) == 4 + 6


def test_r11_the_last_player_with_armies_wins():
    game = table("red blue", "neutral 1", Alaska="red 9", Alberta="blue 1", dice=WIN).play(
        "red: attack Alberta"
    )
    assert (game.winners, game.waiting) == (["red"], [])
    assert game.refuse("red: end").reason == "The game is over."


def test_r11_going_out_in_ones_own_turn_ends_it_without_a_card():
    game = table(Alaska="red 2 2", Peru="blue 1", dice=[6, 1]).play(
        "red: attack Alberta", "red: nuke Alberta"
    )
    game.play("red: nuke Alaska")
    assert game.match.state.out == ["red"] and game.waiting == ["blue"] and not game.told("card_earned")


def test_resigning_turns_armies_neutral_discards_cards_and_removes_nukes():
    game = table(Alaska="red 3", Peru="blue 4 2", hands={"blue": ["Siam"]}).play("blue: resign")
    assert at(game, "Peru") == "neutral 4" and game.world.discards == ["Siam"] and game.waiting == ["red"]
    game.refuse("blue: resign")
    assert game.play("red: resign").winners == ["green"]


@pytest.fixture(scope="module")
def every_kind_of_prompt():
    moments = {"spoils": kill(["Peru", "Siam", "Japan"], ["Ural", "Brazil", "Siberia"]).match}
    siege = table(Alaska="red 9 1", Alberta="blue 1 4", Peru="blue 1", Ontario="green 1 1", dice=WIN,
                  options={"last_strike": True})  # fmt: skip
    moments["last_strike"] = siege.play("red: attack Alberta", "red: occupy 3").match
    moments["intercept"] = siege.play("blue: nuke Alberta").match
    for played in play_out(new_table(4, setup="draft").match, most=120):
        moments.setdefault(played.before.prompt.topic, played.before)
    return moments


@pytest.mark.parametrize("seat", ["red", "blue", "green"])
@pytest.mark.parametrize(
    "topic", ["claim", "deploy", "rearm", "spoils", "attack", "occupy", "intercept", "last_strike"]
)
def test_anyone_can_resign_at_any_prompt_and_the_game_goes_on(every_kind_of_prompt, topic, seat):
    match = every_kind_of_prompt[topic]
    if seat not in match.state.out:
        match = match.apply(seat, *match.grammar().parse("resign")).match
    for played in play_out(match, most=70):
        assert played.line.seat != seat
        match = played.outcome.match
    world = match.state.world
    assert not world.held_by(seat) and all(
        world.lands[silo].owner in match.state.seats for silo in world.nukes
    )
    assert sorted(world.deck + world.discards + [c for hand in world.hands.values() for c in hand]) == sorted(
        REGULAR.deck
    )
    assert match.ending or match.state.round
