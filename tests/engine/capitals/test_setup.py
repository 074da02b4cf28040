"""The board, the decks, the setup and the bids."""

from collections import Counter
from itertools import count

import pytest

from engine import Match, Refusal
from engine.capitals.board import BORDERS, NEIGHBOURS, TERRAIN
from engine.capitals.state.cards import CARDS
from tests.engine.capitals.positions import RULES, new_table, silent_until, table, with_card


def sizes(**options):
    return [len(cards) for cards in new_table(**options).world.decks.values()]


def test_b1_r37_the_board():
    assert Counter(TERRAIN.values()) == {"land": 42, "water": 13, "lunar": 14}
    assert sorted(Counter(frozenset(map(TERRAIN.get, pair)) for pair in BORDERS).values()) == [9, 13, 30, 81]
    assert "Canada" not in NEIGHBOURS["Exiled States of America"]


def test_b1_c1_r1_colony_influence_gives_way_to_the_replacements():
    assert sizes(plain=True) == [20] * 5
    assert sizes() == [20, 20, 20, 20, 20, 21]
    assert sizes(replacements=False) == [16, 18, 18, 18, 20, 21]
    assert not any("Colony" in name for deck in new_table().world.decks.values() for name in deck)
    assert sum(card.copies for card in CARDS.values() if card.title == "Colony Influence") == 10


def test_c4_r10_amoebas_are_refused():
    with pytest.raises(Refusal, match="no option called “amoebas”"):
        new_table(amoebas=True)


def test_b1_r7_six_can_play_only_with_capitals():
    with pytest.raises(Refusal, match="2 to 5"):
        Match.start(RULES, 6, "six", {"plain": True})


@pytest.mark.parametrize("setup", ["draft", "sealed", "quick"])
@pytest.mark.parametrize(("players", "mods"), [(2, 30), (3, 35), (4, 30), (5, 25), (6, 20)])
def test_b2_b3_b7_r7_what_everyone_starts_with(players, mods, setup):
    world = silent_until(new_table(players, setup=setup), "auction").world
    assert len(world.devastated) == 4 and len(world.territory_decks["land"]) == 38
    assert {t for t, land in world.lands.items() if TERRAIN[t] == "land" and not land.owner} == {
        *world.devastated
    }
    for seat, player in world.players.items():
        assert (world.units(seat), player.energy) == (mods + 2, 3)
        assert sorted(world.posts(seat)) == ["Diplomat", "Land"]
        assert len(world.stations(seat)) == len(world.homes(seat)) == 1


def test_b8_two_players_face_neutrals():
    world = new_table(2).world
    assert Counter(map(TERRAIN.get, world.held_by("neutral"))) == {"land": 16, "water": 6, "lunar": 6}
    assert world.units("neutral") == 84 and len(world.territory_decks["water"]) == 13


def test_b4_b5_b6_claims_go_round_then_three_mods_at_a_time():
    outcome = Match.start(RULES, 3, "new")
    rolls = {draw.by: draw.result for draw in reversed(outcome.draws) if draw.by}
    game = new_table()
    first, second, third = game.match.state.seats
    assert rolls[first] == max(rolls.values()) and game.waiting == [first]
    game.refuse(f"{first}: claim Tycho", "B5")
    game.refuse(f"{first}: claim {game.world.devastated[0]}", "B2")
    game.silence(first).refuse(f"{second}: claim {game.world.held_by(first)[0]}", "B5")
    silent_until(game, "new_mods")
    assert game.waiting == [third] and game.match.prompt.task == "Place 3 MODs"


def test_c2_r2_capitals_are_picked_in_secret_and_shown_together():
    game = new_table(setup="quick")
    picks = {seat: game.world.held_by(seat) for seat in game.waiting}
    game.refuse(f"red: capital {picks['blue'][0]}")
    game.play(
        f"red: capital {picks['red'][0]}",
        f"red: capital {picks['red'][1]}",
        f"blue: capital {picks['blue'][0]}",
    )
    assert not game.world.capitals() and game.match.view("green").visible.pick is None
    assert all(event.to for event in game.told("capital_picked"))
    game.play(f"green: capital {picks['green'][0]}")
    assert game.world.capitals() == {
        picks["red"][1]: "red",
        picks["blue"][0]: "blue",
        picks["green"][0]: "green",
    }
    seat = game.waiting[0]
    game.refuse(f"{seat}: station {game.world.homes(seat)[0]}", "C7")
    game.refuse(f"{seat}: hire Naval on {picks[seat][0]}", "B7")


def test_e2_b10_b11_r30_bids_are_paid_and_ties_are_rolled():
    game = table(phase="bid", energy={"red": 5, "blue": 3, "green": 3}, dice=[4, 4, 3, 5])
    game.refuse("red: bid 6", "B10")
    game.play("red: bid 4", "red: bid 2", "blue: bid 2")
    assert game.match.view("green").visible.bid is None and game.energy("red") == 5
    game.play("green: bid 0", "blue: position 3")
    assert [game.energy(seat) for seat in ("red", "blue", "green")] == [3, 1, 3]
    game.refuse("red: position 3", "B11")
    game.play("red: position 1")
    assert game.world.order == ["red", "green", "blue"] and game.waiting == ["red"]


def test_r29_silence_bids_nothing_and_deploys_on_the_largest_stack():
    game = silent_until(table(phase="bid", Egypt="red 5", dice=[6, 3, 1]), "command")
    assert game.world.order == ["red", "blue", "green"]
    assert game.mods("Egypt") == [8] and game.energy() == 13


def test_r2_no_capital_where_devastation_has_cut_the_land_off():
    games = (new_table(seed=str(seed), setup="quick") for seed in count())
    game = next(
        g
        for g in games
        if {"Andean Nations", "Amazon Desert"} <= {*g.world.devastated} and g.land("Argentina").owner
    )
    game.refuse(f"{game.land('Argentina').owner}: capital Argentina", "R2")
    pocket = {"devastated": ["Andean Nations", "Amazon Desert"], "Argentina": "red 1", "Japan": "red 1"}
    with_card("Seat of Power", **pocket).refuse("red: play Seat of Power to Argentina", "R2")


def test_r35_resigning_before_the_picks_still_leaves_a_capital_to_take():
    world = silent_until(new_table(setup="quick").play("green: resign"), "outfit").world
    assert {colour: world.lands[place].owner for place, colour in world.capitals().items()} == {
        "red": "red",
        "blue": "blue",
        "green": "neutral",
    }
