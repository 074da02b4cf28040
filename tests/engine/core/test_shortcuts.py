"""Whole orders for one tap, and the turn beyond a window."""

from random import Random

import pytest

from engine import RULESETS, Match
from engine.core.lookahead import beyond_window
from engine.core.menus import compose
from engine.core.phrasing import spell
from engine.core.shortcuts import likeliest
from engine.core.simulation import computer
from engine.worldwar.orders import Move
from tests.engine.classic.positions import WIN, table
from tests.engine.core.test_offers import front, tapped
from tests.engine.diceless import table as diceless


def likely(match, seat=None):
    seat = seat or match.waiting[0]
    return likeliest(match, seat, match.offers(seat), 5)


def says(match, seat=None):
    return [shortcut.says for shortcut in likely(match, seat)]


@pytest.mark.parametrize("game", RULESETS)
def test_every_shortcut_is_legal(game):
    rules = RULESETS[game]
    chance = Random(2)
    match = Match.start(rules, 3, "shortcuts", {"setup": "quick"} if game == "capitals" else {}).match
    tried = set()
    for _ in range(45):
        seat = match.waiting[0]
        outcomes = []
        for shortcut in likely(match)[:6]:
            outcomes.append(match)
            for order in shortcut.orders:
                outcomes[-1] = outcomes[-1].apply(seat, order).match
                tried.add(order.verb())
        if outcomes and chance.random() < 0.7:
            match = chance.choice(outcomes)
        else:
            match = match.apply(seat, match.default(seat)).match
    assert len(tried) >= 2


def test_the_best_of_each_kind_is_among_the_first_few():
    game = table(Ukraine="red 20 2", Peru="red 5", Venezuela="red 1", Brazil="red 1", Argentina="red 1")
    first = [shortcut.orders[0].verb() for shortcut in likely(game.match)[:5]]
    assert first == ["attack", "attack", "attack", "nuke", "fortify"]


def test_a_conquest_is_followed_by_attacks_from_there_with_the_move_in_folded_in():
    game = table(Alaska="red 9", Ukraine="red 30", Kamchatka="blue 1", dice=WIN).play("red: attack Kamchatka")
    onward = likely(game.match)[0]
    assert onward.says.startswith("Move all 8 in, then attack ")
    assert [spell(order).split(" -> ")[0] for order in onward.orders] == ["occupy 8", "attack Kamchatka"]
    assert "from Kamchatka" in says(game.play("red: occupy all").match)[0], "before the larger stack's"


def test_nothing_is_folded_in_across_a_last_strike():
    game = table(Alaska="red 9", Kamchatka="blue 1 4", dice=WIN, options={"last_strike": True})
    assert says(game.play("red: attack Kamchatka").match) == []


def test_a_foregone_battle_is_fought_as_its_target_is_chosen():
    assert tapped(front(), "attack", "Alaska").options[0].note.endswith(", to the end")
    assert spell(tapped(front(), "attack", "Alaska", "Northwest")) == "attack Alaska -> Northwest Territory"


def test_a_doubtful_battle_can_be_stopped_at_a_number():
    menu = tapped(front(), "attack", "Alaska", "Kam", "Stop at")
    assert menu.span == range(1, 9)
    assert [(option.label, option.note) for option in menu.options][1] == ("4", "64% to win")
    assert spell(tapped(front(), "attack", "Alaska", "Kam", "Stop at", "4")).endswith("until 4 left")


def test_nuke_targets_that_can_be_laid_waste_come_first_by_the_harm_done():
    australia = dict.fromkeys(("Indonesia", "New Guinea", "Eastern Australia"), "blue 9")
    game = table(
        Alaska="red 3 2", Peru="red 1", **australia, **{"Western Australia": "blue 2"}, rest="blue 3"
    )
    targets = [option.label for option in tapped(game, "nuke").options]
    assert targets[0] == "Western Australia" and set(targets[-2:]) == {"Alaska", "Peru"}


def test_part_of_a_mixed_force_is_one_choice():
    match = Match.start(RULESETS["worldwar"], 2, "arms").match
    match = match.apply("axis", match.default("axis")).match
    picks = []
    for label in ("Poland", "East Poland"):
        picks += [
            option.pick for option in compose(match, "axis", Move, picks).options if option.label == label
        ]
    parts = [option.label for option in compose(match, "axis", Move, picks).options if "Only" in option.label]
    assert parts[1:] == ["Only 4 infantry, 1 artillery", "Only 2 tanks", "Only 1 fighter"]


def test_the_turn_beyond_a_window_tells_nothing_of_a_defenders_cards_or_standing_orders():
    def offered(card, *standing):
        game = diceless.table("Japan green 1", hands={"blue": ["Peru"], "green": [card]})
        game.play(*standing, "red: attack Alaska -> Kamchatka with 8")
        queued = game.match.grammar().parse("attack Kamchatka -> Japan with 2")
        return beyond_window(game.match, "red", queued).match.state.world.lands["Japan"].owner

    assert offered("joker", "green: doctrine defend") == offered("Siam") == "red"


def test_nothing_is_queued_after_the_turns_end_or_by_another_seat():
    game = diceless.table(hands={"blue": ["Peru"]}).play("red: attack Alaska -> Kamchatka with 8")
    assert beyond_window(game.match, "red").match.state.world.holds("red", "Kamchatka")
    assert beyond_window(game.match, "red", game.match.grammar().parse("end")) is None
    assert beyond_window(game.match, "green") is None


def test_the_queues_shortcuts_leave_an_invasion_under_way_alone():
    match = Match.start(RULESETS["capitals"], 4, "r1", {"setup": "sealed"}).match
    while not (ahead := beyond_window(match, match.state.turn)):
        match = match.apply(match.waiting[0], computer(match, match.waiting[0])).match
    seat = match.state.turn
    assault = match.state.world.assault
    assert ahead.at_stake == {assault.source, assault.target}

    def orders(avoiding):
        offered = likeliest(ahead.match, seat, ahead.match.offers(seat), 5, avoiding)
        return "; ".join(spell(order) for each in offered for order in each.orders)

    assert assault.target in orders(())
    assert not any(place in orders(ahead.at_stake) for place in ahead.at_stake)
