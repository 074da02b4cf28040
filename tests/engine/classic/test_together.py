"""S1 to S7, N16 and N17: simultaneous turns."""

import pytest

from engine import RULESETS, Match
from engine.core.shortcuts import likeliest
from engine.core.simulation import computer
from engine.core.standing import AlwaysAsk, Exceptions
from render.nuclear import PAINTER
from tests.engine.tabletop import Tabletop, checked_play, restless

RED_FIRST = [6, 4, 2]
BLUE_FIRST = [4, 6, 2]
WON = [6, 6, 6, 1]
"""Three dice against one."""


class PlanningTable(Tabletop):
    def play(self, *lines):
        """Semicolons part one seat's orders."""
        parts = (line.split(":") for line in lines)
        return super().play(*(f"{seat}: {order}" for seat, text in parts for order in text.split(";")))


def land(owner, armies, nukes=0):
    return {"owner": owner, "armies": armies} | ({"nukes": nukes} if nukes else {})


def table(dice=(), game="classic", options=None, hands=None, **territories):
    """Red and Blue get 3 armies each. Green has the rest of the board."""
    return PlanningTable.at(
        game=game,
        players=["red", "blue", "green"],
        round=4,
        options={"turns": "together", **(options or {})},
        dice=list(dice),
        hands=hands or {},
        rest=land("green", 1),
        territories={
            "Brazil": land("red", 10),
            "Alaska": land("red", 1),
            "Peru": land("blue", 1),
            "Siam": land("blue", 1),
            **territories,
        },
    )


def finish(game):
    """Whoever hasn't sealed a plan runs out of time, Green last."""
    turns = game.match.state.turns
    while game.match.state.turns == turns and not game.match.ending:
        outcome = game.match.silence(game.waiting[0])
        game.match = outcome.match
        game.events += outcome.events
    return game


def skipped(game):
    return [(event.order, event.reason) for event in game.told("order_skipped")]


def test_a_plan_goes_on_from_a_hoped_for_conquest_and_changes_nothing_that_others_see():
    game = table()
    before = [game.match.view(seat) for seat in (None, "blue")]
    game.events.clear()
    game.play("red: place 3 Brazil", "red: attack Peru", "red: attack Peru -> Argentina", "red: occupy 4")
    assert game.match.plan("red").orders == (
        "place 3 Brazil",
        "attack Brazil -> Peru",
        "occupy all",
        "attack Peru -> Argentina",
        "occupy 4",
    )
    assert game.match.view("red").visible.plan == {"Brazil": 3}
    assert [game.match.view(seat) for seat in (None, "blue")] == before
    assert not game.events and game.match.state.dice.counter == 0


def test_the_choices_of_a_plan_do_not_depend_on_other_seats_secrets():
    def choices(*lines):
        game = table(game="nuclear", Brazil=land("red", 10, 2), Peru=land("blue", 2, 2)).play(*lines)
        game.play("red: place 3 Brazil", "red: nuke Peru with 1")
        return likeliest(game.match, "red", game.match.offers("red"), 5), game.match.view("red")

    assert choices() == choices("blue: doctrine defend", "blue: place 3 Peru", "blue: attack Argentina")


def test_all_reinforcements_are_placed_before_the_first_attack():
    game = table(RED_FIRST).play("red: place 3 Brazil; attack Peru; end", "blue: place 3 Peru; end")
    finish(game)
    [battle] = game.told("attacked")
    assert len(battle.rolls[0][1]) == 2
    assert game.told("initiative_rolled")[0].seats == ("red", "blue", "green")
    assert (game.match.state.round, game.waiting) == (5, ["red", "blue", "green"])


def test_a_tie_for_the_initiative_is_rolled_again_by_those_who_tied():
    [rolled] = finish(table([5, 5, 6, 1, 2])).told("initiative_rolled")
    assert rolled.seats == ("green", "blue", "red")
    assert rolled.rolls == {"red": [5, 1], "blue": [5, 2], "green": [6]}


def test_an_order_that_no_longer_applies_is_skipped_in_private_and_the_rest_go_on():
    game = table([*RED_FIRST, 6, 6, 6, 1, 1, *WON], Peru=land("blue", 2), Siam=land("blue", 2))
    game.play("red: place 3 Brazil; attack Peru; end")
    game.play("blue: place 3 Siam; attack Peru -> Argentina; attack Siam -> Indonesia; end")
    finish(game)
    assert skipped(game) == [("attack Peru -> Argentina", "You didn't hold Peru by then.")]
    assert game.told("order_skipped")[0].to == ("blue",)
    assert game.world.lands["Indonesia"].owner == "blue"
    assert [len(game.world.hands[seat]) for seat in ("red", "blue", "green")] == [1, 1, 0]


def test_numbers_are_cut_down_to_what_the_dice_have_left():
    game = table([*RED_FIRST, 1, 1, 1, 6, *WON])
    game.play("red: place 3 Brazil; attack Peru; occupy 12; fortify Peru -> Brazil with 11")
    finish(game.play("blue: place 3 Siam; end"))
    assert [game.world.lands[name].armies for name in ("Brazil", "Peru")] == [11, 1]
    assert not skipped(game)


@pytest.mark.parametrize(("first_attack", "attacks"), [([1, 6], 2), ([6, 1], 1)])
def test_a_second_attack_on_one_territory_is_made_only_if_the_first_fails(first_attack, attacks):
    game = table([*RED_FIRST, *first_attack, *WON], Argentina=land("red", 2))
    game.play("red: place 3 Brazil; attack Argentina -> Peru; attack Brazil -> Peru; end")
    finish(game.play("blue: place 3 Siam; end"))
    assert game.world.lands["Peru"].owner == "red" and len(game.told("attacked")) == attacks


def test_a_sealed_plan_can_be_changed_until_all_are_in():
    game = table().play("red: place 3 Brazil; end")
    assert game.waiting == ["blue", "green"]
    assert "replan" in game.refuse("red: attack Peru").reason
    assert game.play("red: replan last", "red: attack Peru").waiting == ["red", "blue", "green"]
    assert game.play("red: clear my plan").match.plan("red").orders == ()
    game.refuse("red: replan last")


def test_an_unfinished_plan_is_played_and_its_armies_are_placed_blind():
    def placed_by_red(blue):
        game = finish(table(BLUE_FIRST).play(f"blue: place 3 {blue}; end", "red: place 1 Brazil"))
        return [(each.territory, each.armies) for each in game.told("placed") if each.seat == "red"]

    assert placed_by_red("Peru") == placed_by_red("Siam") == [("Brazil", 1), ("Alaska", 2)]


def test_sets_traded_in_one_round_are_worth_the_same_and_a_full_hand_must_be_traded():
    hands = {"red": ["joker", "Ural", "China", "Egypt", "Congo"], "blue": ["joker", "Japan", "India"]}
    game = table(hands=hands)
    game.refuse("red: place 3 Brazil", "R5")
    finish(game.play("blue: trade joker, Japan, India; place 7 Siam; end"))
    assert [trade.armies for trade in game.told("traded")] == [4, 4]
    assert game.world.sets_traded == 2


def test_a_kill_voids_the_victims_plan_and_its_cards_are_traded_down_at_once():
    hands = {"red": ["Ural", "China", "Egypt"], "blue": ["joker", "Japan", "India"]}
    dice = [*RED_FIRST, *[6, 6, 6, 1, 1] * 2]
    game = table(dice, hands=hands, Siam=land("green", 1))
    finish(game.play("red: place 3 Brazil; attack Peru; end", "blue: place 3 Peru; attack Argentina; end"))
    assert game.waiting == ["red", "green"] and len(game.world.hands["red"]) == 4
    assert "You were out" in skipped(game)[0][1]


@pytest.mark.parametrize(
    ("standing", "shot_down"),
    [("doctrine ask", 1), ("pass turn", 0), ("doctrine defend keep 1", 0), ("doctrine except red", 0)],
)
def test_standing_orders_or_else_the_usual_rule_answer_a_launch(standing, shot_down):
    game = table(RED_FIRST, "nuclear", Brazil=land("red", 10, 2), Peru=land("blue", 4, 1))
    game.play(f"blue: {standing}")
    kept = game.match.standing("blue")
    finish(game.play("red: place 3 Brazil; nuke Peru with 2; end"))
    assert sum(each.nukes for each in game.told("intercepted")) == shot_down
    assert game.match.prompt.topic == "plan" and game.match.standing("blue") == kept


def test_the_computer_does_not_leave_to_its_nukes_a_rival_who_will_reinforce():
    lands = {"Brazil": land("red", 30, 4), "Peru": land("blue", 3), "Siam": land("green", 1)}
    game = table(game="nuclear", **lands).play("red: place 3 Brazil")
    assert computer(game.match, "red").verb() == "attack"


def test_a_resignation_leaves_the_others_plans_to_be_played():
    game = table([6, 1, *WON]).play("red: place 3 Brazil; attack Peru; end", "blue: place 3 Peru")
    finish(game.play("blue: resign"))
    assert game.told("attacked")[0].defender == "neutral" and game.world.lands["Peru"].owner == "red"


def test_under_fog_a_plan_goes_on_blind_and_shows_nothing_of_what_is_there():
    def planned(egypt):
        game = table([*RED_FIRST, *WON], options={"fog": "on"}, Egypt=egypt)
        game.play("red: place 3 Brazil; attack North Africa; attack Egypt; occupy 4; attack Middle East")
        match = game.match
        return game, (match.view("red"), match.as_planned("red").view("red"), match.offers("red"))

    game, shown = planned(land("green", 1))
    assert shown == planned(land("blue", 30))[1]
    finish(game.play("blue: place 3 Siam; end"))
    assert game.told("initiative_rolled")[0].to is None and game.world.lands["North Africa"].owner == "red"


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("classic", {"goal": "missions", "setup": "draft"}),
        ("nuclear", {"last_strike": "on", "teams": "2v2", "fog": "on", "board": "random"}),
    ],
)
def test_random_plans_meet_no_dead_end(game, options):
    match = Match.start(RULESETS[game], 4, "plans", {"turns": "together", **options}).match
    played = list(checked_play(match, restless("plans", sensible=0.6), 700))
    after = played[-1].outcome.match
    assert after.ending or after.state.round > 5


def rearming():
    lands = {"Brazil": land("red", 9, 3), "Venezuela": land("red", 1), "Peru": land("blue", 1)}
    return PlanningTable.at(
        game="nuclear",
        players=["red", "blue", "green"],
        round=4,
        options={"turns": "together"},
        rest=land("green", 1),
        territories=lands,
    )


def test_a_plan_spells_out_its_move_in_and_its_map_has_its_nukes_and_its_fortify():
    game = rearming().play(
        "red: arm Brazil; place all Brazil; attack Peru; occupy; fortify Peru -> Venezuela"
    )
    view = game.match.view("red")
    assert "occupy all" in view.plan.orders and not game.match.view("blue").visible.planned_nukes
    scene = PAINTER.scene(view, {})
    assert scene.is_plan and scene.fortify == ("Peru", "Venezuela")
    assert (scene.plots["Brazil"].nukes, scene.plots["Brazil"].planned_nukes) == (3, 1)


def test_no_button_for_a_standing_order_promises_to_ask():
    game = rearming()
    assert {AlwaysAsk, Exceptions}.isdisjoint(game.match.offers_anytime("red"))
