"""T16 and T17: orders for later windows."""

import pytest

from engine import Match, Refusal
from engine.core.phrasing import spell
from engine.superpowers.orders import Onward
from tests.engine.superpowers.tables import RULES, new_game, plain

WAR = {"players": ("ussr", "china"), "forces": {"Kazakh": {"ussr": 9}, "Mongolia": {"china": 1}}}


def says(table, seat, *orders):
    return table.play(*(f"{seat}: {order}" for order in orders))


def test_whoever_plans_ahead_is_not_waited_for_and_the_game_is_the_same():
    asked = plain("move").seal("usa: build 3 armies in Alaska").seal("usa: sell 6 oil")
    ahead = says(plain("move"), "usa", "build 3 armies in Alaska", "onward", "sell 6 oil", "done")
    ahead.match = Match.load(RULES, ahead.match.save())
    ahead.play("ussr: done")
    assert ahead.match.state.round == 3 and ahead.match.waiting == ("ussr",)
    ahead.play("ussr: done")
    assert ahead.match.position() == asked.match.position()


def test_later_orders_count_on_earlier_ones_and_on_production():
    table = says(plain("move"), "usa", "build 3 armies in Alaska", "onward")
    with pytest.raises(Refusal):
        table.play("usa: sell 8 oil")
    assert table.play("usa: sell 7 oil").last("filed").budget.left["oil"] == 0


def test_plans_ahead_are_secret_and_tell_nothing_of_a_rivals_orders():
    quiet = says(plain("move"), "usa", "onward", "sell 2 oil")
    busy = says(says(plain("move"), "ussr", "buy 5 oil"), "usa", "onward", "sell 2 oil")
    assert quiet.match.view("usa") == busy.match.view("usa")
    assert quiet.match.view("ussr") == plain("move").match.view("ussr")


def test_a_plan_that_no_longer_fits_is_asked_about_again():
    table = says(plain("move"), "usa", "onward", "sell 2 oil at 500", "done")
    table.world.powers["usa"].cash = 0
    table.world.powers["usa"].stock["oil"] = 0
    table.play("ussr: done")
    assert table.told("draft_reopened") and "usa" in table.match.waiting
    assert [*map(spell, table.match.view("usa").visible.plan)] == ["sell 2 oil at 500"]


def test_a_lone_attacker_who_planned_ahead_is_not_asked():
    table = says(plain(**WAR), "china", "doctrine counterattack never", "done")
    says(table, "ussr", "play attack", "onward", "attack Kazakh -> Mongolia with 8", "done")
    assert table.match.view().visible.window == (5, 6, 7) and table.world.powers["ussr"].stages == [4]
    assert table.stocks("ussr")[1:] == (7, 7)


def test_an_attack_plan_lapses_with_the_choice_of_its_stage():
    table = says(plain(**WAR), "ussr", "play attack", "onward", "attack Kazakh -> Mongolia", "done", "cancel")
    table.play("china: done")
    assert table.units("Kazakh") == {"ussr": 9} and not table.world.drafts["ussr"]


def test_silence_seals_no_half_written_plan():
    table = says(plain("move"), "usa", "buy 1 oil", "onward", "sell 8 oil")
    match = table.play("ussr: done").match
    while match.state.round == 2:
        match = match.silence("usa").match
    assert "usa" in match.waiting and match.view("usa").visible.plan == ()
    assert match.state.world.powers["usa"].stock["oil"] == 4


def test_plans_reach_as_far_as_the_next_attacks():
    table = says(new_game(2), "blue", "onward", "onward", "play attack", "onward")
    assert [(draft.cycle, draft.stages[0]) for draft in table.world.drafts["blue"]] == [
        (1, 5),
        (2, 1),
        (2, 4),
    ]
    assert table.match.refusal("blue", Onward())
    for beyond in (plain(), plain("move", options={"end_cycle": 2}), new_game(2, pace="stagewise")):
        assert beyond.match.refusal(beyond.match.waiting[0], Onward()).rule == "T16"
    assert table.play("blue: cancel onward").match.view("blue").visible.window == (1, 3)


@pytest.mark.parametrize(
    "text", ["build 1 navy in Barkley Sound", "build 1 L-star", "sell 1 nuke", "build 2 nukes"]
)
def test_one_of_a_thing_is_spelt_in_the_singular(text):
    assert [*map(spell, plain().match.grammar().parse(text))] == [text]
