"""The words of Nuclear and Diceless Risk, as their readers meet them."""

import json

import pytest

from bot.referee.text import rulebook
from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Match, Refusal, load_position
from engine.classic.orders import Occupy
from engine.core.menus import compose
from engine.core.orders import Pass
from engine.diceless.orders import Attack
from engine.nuclear.orders import Nuke
from tests.discord.positions import land, nuclear
from tests.engine.diceless.table import position


def play(position, *orders):
    match, events = load_position(json.dumps(position), "words").match, []
    for text in orders:
        match, told, *_ = match.apply(match.waiting[0], match.grammar().parse(text)[0])
        events += told
    return match, WORDINGS["nuclear"].report(events, str.title)


def test_placements_share_a_line_and_so_do_a_conquest_and_its_move():
    start = nuclear(
        {"Alaska": land("red", 30), "Alberta": land("red", 1), "Peru": land("blue", 1)}, phase="start"
    )
    placing = ("place 1 Alberta", "place 1 Alaska", "place 1 Alaska")
    _, (placed, taken) = play(start, *placing, "attack Alaska -> Kamchatka", "occupy 5")
    assert placed == "Red places 2 on Alaska and 1 on Alberta."
    assert taken.startswith("Red takes Green's Kamchatka") and taken.endswith(
        "destroyed 1). 5 armies move in."
    )
    with pytest.raises(Refusal, match="you can take no more"):
        play(start, "arm 1 Alaska", "arm 1 Alaska")


def test_buttons_say_what_stays_behind_and_where_a_passed_last_strike_falls():
    lands = {"Alaska": land("red", 30), "Kamchatka": land("blue", 1, 4), "Peru": land("blue", 1)}
    start = nuclear(lands, options={"last_strike": True})
    match, _ = play(start, "attack Kamchatka")
    assert compose(match, "red", Occupy, []).options[0].note == "1 stays in Alaska"
    match, _ = play(start, "attack Kamchatka", "occupy all")
    assert match.action("blue", Pass).foresee(Pass()) == "2 nukes strike Kamchatka"


def test_a_card_may_be_called_mine():
    grammar = Match.start(RULESETS["diceless"], 3, "words", {}).match.grammar()
    assert grammar.parse("use my joker") == grammar.parse("play joker")


def test_a_variants_own_rules_come_before_those_that_they_may_overrule():
    found = rulebook.look_up(RULESETS["diceless"], "joker")
    assert [line.partition(":")[0] for line in found] == ["D8", "D10"]


def test_a_diceless_target_says_how_many_it_takes():
    start = position("New Guinea red 12, Indonesia blue 3", hands={"blue": ["Peru"]})
    targets = compose(load_position(json.dumps(start), "words").match, "red", Attack, [0]).options
    assert targets[-1][1:] == ("Indonesia", "Blue's 3 and 1 card, needs 4")


def test_a_strike_says_what_it_would_do_and_whose_bonus_it_ended():
    lands = {name: land("blue", 1) for name in ("Peru", "Brazil", "Argentina")}
    start = nuclear(lands | {"Venezuela": land("blue", 11), "Central America": land("red", 3, 4)})
    match, _ = play(start)
    targets = {each.label: each for each in compose(match, "red", Nuke, []).options[:6]}

    def outcomes(target):
        return [each.note for each in compose(match, "red", Nuke, [targets[target].pick]).options]

    assert outcomes("Venezuela")[0] == "kills 4 of 11"
    assert outcomes(next(iter(targets)))[0] == "lays it waste, ends Asia's bonus; 3 not needed"
    assert play(start, "nuke Peru")[1][-1].endswith("Blue loses the bonus for South America.")


def test_classic_missions_are_no_rules_of_its_variants_and_board_rules_hold_only_on_other_boards():
    classic, nuclear = (" ".join(rulebook.look_up(RULESETS[game])) for game in ("classic", "nuclear"))
    assert "M1:" in classic and "M1:" not in nuclear
    regular, other = (
        rulebook.look_up(RULESETS["classic"], "one-way border", {"board": board})[0]
        for board in ("regular", "random")
    )
    assert other.startswith("B3") and regular == f"{other} (That is off in this game.)"
