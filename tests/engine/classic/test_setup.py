"""R1 and R2."""

from collections import Counter

import pytest

from engine import Refusal
from engine.classic.board import REGULAR
from engine.core.simulation import play_out
from tests.engine.classic.positions import new_table, table


def armies(game):
    return sum((Counter({land.owner: land.armies}) for land in game.world.lands.values()), Counter())


def test_the_board_has_42_territories_83_borders_and_44_cards():
    borders = {frozenset(pair) for pair in REGULAR.land_borders + REGULAR.sea_links}
    assert (len(REGULAR.territories), len(borders), len(REGULAR.sea_links), len(REGULAR.deck)) == (
        42,
        83,
        25,
        44,
    )
    assert sorted((len(c.territories), c.bonus) for c in REGULAR.continents.values()) == [
        (4, 2), (4, 2), (6, 3), (7, 5), (9, 5), (12, 7),
    ]  # fmt: skip
    assert Counter(REGULAR.symbols.values()) == {"infantry": 14, "cavalry": 14, "artillery": 14}


@pytest.mark.parametrize(("players", "each"), [(2, 40), (3, 35), (4, 30), (5, 25), (6, 20)])
@pytest.mark.parametrize("setup", ["deal", "draft", "quick"])
def test_r1_starting_armies_whatever_the_setup(players, each, setup):
    game = new_table(players, setup=setup)
    while not game.match.state.round:
        game.match = game.match.silence(game.waiting[0]).match
    assert armies(game) == dict.fromkeys(game.match.state.seats + ["neutral"] * (players == 2), each)
    assert all(land.armies for land in game.world.lands.values())
    assert game.waiting == game.match.state.seats[:1]


@pytest.mark.parametrize("players", [1, 7])
def test_r1_takes_two_to_six_players(players):
    with pytest.raises(Refusal, match="2 to 6 players"):
        new_table(players)


def test_r1_neutral_holds_a_third_never_takes_a_turn_and_need_not_be_destroyed():
    game = new_table(2, setup="quick")
    assert len(game.world.held_by("neutral")) == 14
    played = list(play_out(game.match, most=100))
    assert {each.line.seat for each in played} == {"red", "blue"}
    assert table("red blue", "neutral 1", Peru="red 1").winners == ["red"]


def test_r1_seat_order_is_random():
    assert len({tuple(new_table(3, str(seed)).match.state.seats) for seed in range(30)}) == 6


def test_r2_deal_puts_one_army_on_each_and_asks_everyone_at_once():
    game = new_table(4)
    assert sorted(armies(game).values()) == [10, 10, 11, 11]
    assert game.waiting == game.match.state.seats


def test_r2_placements_are_secret_until_all_are_shown_together():
    game = new_table(3)
    homes = {seat: game.world.held_by(seat)[0] for seat in game.waiting}
    game.play(f"red: place all {homes['red']}", f"blue: place all {homes['blue']}")
    assert game.match.view("green").visible.lands[homes["red"]].armies == 1
    assert [event.to for event in game.told("drafted")] == [("red",), ("blue",)]
    game.play(f"green: place all {homes['green']}")
    assert [game.world.lands[home].armies for home in homes.values()] == [22, 22, 22]


def test_r2_a_finished_placement_can_be_made_afresh():
    game = new_table(3)
    first, second, *_ = game.world.held_by("red")
    game.play(f"red: place all {first}", f"red: place 1 {second}")
    assert "red" in game.waiting and game.match.view("red").visible.plan == {second: 1}
    game.refuse(f"red: place 21 {first}", "R1")


def test_r2_draft_claims_go_round_the_table():
    game = new_table(3, setup="draft")
    first, second, third = game.match.state.seats
    game.refuse(f"{second}: claim Peru")
    game.play(f"{first}: claim Peru").refuse(f"{second}: claim Peru", "R2")
    assert game.play(f"{second}: claim Siam", f"{third}: claim Ural").waiting == [first]
