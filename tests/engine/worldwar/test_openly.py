"""Nothing is decided behind the player's back, and every figure is explained where it appears."""

import pytest

from bot.referee.text.wording import WORDINGS
from engine.core.menus import compose
from engine.core.phrasing import spell
from engine.core.words import titled
from engine.worldwar.orders import Buy, Fight, Repair, Research
from tests.engine.worldwar.front import HIT, MISS, front

WORDING = WORDINGS["worldwar"]


def hand(table):
    return "\n".join(WORDING.hand(table.match.view(table.waiting[0]), titled))


def report(table):
    return "\n".join(WORDING.report([event for event in table.events if event.to is None], titled))


def awaiting_a_deck(reserve):
    table = front("GE Germany: factory, fighter", phase="noncombat move", has={"reserve": reserve})
    return table.order("move fighter Germany -> sz5")


@pytest.mark.parametrize(
    "placing",
    [
        ["place 1 carrier in sz5", "place 1 destroyer in sz5"],
        ["place 1 carrier, 1 destroyer in sz5"],
        ["place all carriers in sz5", "place all sz5"],
        ["place all sz5"],
        ["place 1 destroyer in sz5"],
    ],
)
def test_b69_a_carrier_placed_under_a_fighter_may_be_named_or_left_out(placing):
    table = awaiting_a_deck("carrier, destroyer")
    assert "ending this phase places 1 carrier in Sea Zone 5." in hand(table)
    table.order("done", *placing, "done")
    assert (table.units("sz5"), table.waiting) == ("1 fighter, 1 destroyer, 1 carrier", ["allies"])
    assert report(table).count("1 carrier") == 1


@pytest.mark.parametrize("rest", [[], ["axis: place carrier sz5", "axis: done"]])
def test_b69_a_turn_with_only_that_carrier_to_place_ends_with_or_without_its_line(rest):
    table = awaiting_a_deck("carrier").play("axis: done", *rest)
    assert (table.units("sz5"), table.waiting) == ("1 fighter, 1 carrier", ["allies"])


def test_b69_that_carrier_is_named_only_once_and_only_where_it_is():
    table = awaiting_a_deck("carrier, inf").order("done")
    assert "is in Sea Zone 5" in table.bar("place carrier sz6", "B69").reason
    table.order("place carrier sz5").bar("place carrier sz5", "B75")


def test_b26_a_blitz_in_two_steps_ends_as_it_does_in_one():
    forces = ("GE Poland: 2 tanks, inf", "SU Belorussia: inf")
    table = front(*forces).order("move 2 tanks, inf Poland -> East Poland")
    assert table.holder("East Poland") == "Soviet Union"
    assert "Your tanks in East Poland can blitz on" in hand(table)
    table.order("move tank East Poland -> Belorussia")
    assert table.holder("East Poland") == "Germany"
    table.bar("move inf East Poland -> Belorussia", "B23")
    table.order("move East Poland -> Poland").bar("move tank Poland -> Baltic States")
    assert table.units("Poland") == "1 tank"
    assert table.order("done").war.turn.battles == ["Belorussia"]


@pytest.mark.parametrize("piece", ["inf", "AA gun", "factory"])
def test_b26_any_enemy_piece_stops_a_tank_after_its_first_step(piece):
    table = front("GE Poland: tank", f"SU East Poland: {piece}").order("move tank Poland -> East Poland")
    table.bar("move tank East Poland -> Belorussia")


def test_b26_a_tank_that_stopped_after_one_step_stays_in_the_noncombat_move():
    table = front("GE Poland: tank").order("move tank Poland -> East Poland", "done")
    table.bar("move tank East Poland -> Poland", "B66")


def test_b32_ships_that_will_fight_unasked_are_pointed_out():
    assert "Your ships in Sea Zone 5 must fight" in hand(front("GE sz5: cruiser", "UK sz5: destroyer"))


def test_a_report_says_where_units_came_from_and_what_a_ship_carried():
    table = front("GE Poland: inf", "GE Finland: tank", "GE Germany: inf", "GE sz5: transport, tank")
    table.order("move Poland -> Baltic States", "move Finland -> Baltic States", "done")
    table.order("move inf Germany -> Poland", "move transport sz5 -> sz6", "done")
    assert "attacks Baltic States with 1 infantry from Poland and 1 tank from Finland." in report(table)
    assert (
        "moves 1 infantry from Germany to Poland; 1 transport from Sea Zone 5 (1 tank aboard) to Sea Zone 6."
    ) in report(table)


def test_b63_b64_the_fall_of_a_capital_says_what_it_has_cost():
    soviets = {"Soviet Union": {"money": 17, "tokens": 2}}
    table = front("!GE Belorussia: tank", powers=soviets).order("move Belorussia -> Russia", "done")
    assert "Soviet Union hands 17 IPC to Germany, and loses 2 research tokens." in report(table)
    assert "collects no income (23 IPC a turn from the land that it holds)" in report(table)


def test_prices_and_what_is_left_follow_the_orders_so_far():
    damaged = {"Germany": {"Germany": "factory", "damage": 4}}
    table = front(phase="research", has={"money": 31}, knows=["Improved Shipyards"], spaces=damaged)
    for words in (
        "tank 5",
        "battleship 17",
        "4 IPC for the 4 damage in Germany",
        "10 IPC a pair",
        "6 in Germany",
    ):
        assert words in hand(table)
    assert compose(table.match, "axis", Research, [2]).options[1].note.startswith("10 IPC, leaving 11")
    assert compose(table.match, "axis", Repair, []).options[0].note == "4 IPC, leaving 27"
    assert compose(table.match, "axis", Buy, [2]).options[0][1:] == ("All (6)", "30 IPC, leaving 1")
    table.order("buy 2 tanks")
    assert "Germany has 21 IPC" in hand(table) and "Research" not in hand(table)
    assert (
        WORDING.tell(table.events[-1], titled) == "So far, Germany buys 2 tanks for 10 IPC, leaving 21 IPC."
    )


def test_research_is_reported_with_its_bill():
    table = front(phase="research", has={"money": 31}, dice=[MISS, MISS, HIT]).order(
        "research 1 token, 1 pair"
    )
    assert "1 research token and 1 pair of dice for the Bomb for 15 IPC, leaving 16 IPC." in report(table)


def test_choosing_losses_in_a_later_round_shows_only_that_rounds_dice():
    dice = [MISS] * 4 + [HIT, MISS, 2, MISS]
    table = front("GE Poland: inf, tank", "SU East Poland: 2 inf", dice=dice)
    table.order("move Poland -> East Poland", "fight East Poland once", "fight once")
    assert WORDING.situation(table.match.view(), str.title) == [
        "Round 2 of the battle. Attacking: Germany, with 1 infantry, 1 tank.",
        "Defending: Soviet Union, with 2 infantry. Hit, and still to be removed: 1 infantry.",
        "Germany, 1 infantry, at 1: 1 (1 hit)",
        "Germany, 1 tank, at 3: 6 (0 hits)",
        "Soviet Union, 2 infantry, at 2: 2 6 (1 hit)",
    ]


def test_the_battle_last_added_to_is_summed_up_and_its_result_is_scored():
    table = front("GE Poland: 2 inf, tank", "SU East Poland: 2 inf", dice=[HIT, HIT, HIT, MISS, MISS])
    table.order("move 2 inf Poland -> East Poland", "move tank Poland -> East Poland")
    assert "So far in East Poland: 2 infantry, 1 tank against 2 infantry, 81% to win." in hand(table)
    assert "Soviet Union loses 2 infantry (Germany is 6 IPC of units ahead)." in report(table.order("fight"))


def test_many_moves_take_a_line_for_each_destination():
    table = front("GE Germany: 3 inf", phase="noncombat move")
    table.order(*(f"move inf Germany -> {to}" for to in ("Poland", "Czech", "Northwestern Europe")), "done")
    assert "Germany moves:\n  to Poland: 1 infantry from Germany.\n" in report(table)


def test_b76_an_objective_says_how_near_it_is():
    view = front("!SU France:", "!GE Ukraine:").match.view()
    first, second, *_ = WORDING.sheets(view, titled)["objectives"]
    assert first.endswith("(lacking France)") and second.endswith("(holding Ukraine)")


@pytest.mark.parametrize(
    ("placing", "in_zone_5"),
    [
        (["place carrier sz5", "place carrier sz6"], "1 fighter, 1 carrier"),
        (["place carrier sz6", "place carrier sz5"], "1 fighter, 1 carrier"),
        (["place carrier sz5"], "1 fighter, 2 carriers"),
        (["place 2 carriers sz5"], "1 fighter, 2 carriers"),
    ],
)
def test_b69_of_two_new_carriers_the_launched_one_may_still_be_named_or_left_out(placing, in_zone_5):
    spaces = ("GE Germany: factory, fighter", "GE Northwestern Europe: factory")
    table = front(*spaces, phase="noncombat move", has={"reserve": "2 carriers"})
    table.order("move fighter Germany -> sz5", "done", *placing)
    assert (table.units("sz5"), table.nation("GE").reserve) == (in_zone_5, {})


def test_b40_the_report_says_what_aa_fire_brought_down():
    table = front("GE Poland: tank, fighter", "SU East Poland: inf, AA gun", dice=[HIT, HIT, MISS])
    assert "AA fire over East Poland downs 1 aircraft." in report(
        table.order("move Poland -> East Poland", "fight")
    )


def labels(table, *picks):
    return [option.label for option in compose(table.match, "axis", Fight, picks).options]


def test_r34_a_plan_is_an_extra_that_the_ordinary_battle_is_not_asked_about():
    table = front("GE Poland: 5 inf", "SU East Poland: 4 inf").order("move Poland -> East Poland", "done")
    assert spell(compose(table.match, "axis", Fight, [0])) == "fight East Poland"
    until = labels(table).index("Until so many are left…")
    assert labels(table, until, 2) == ["Retreat to Poland", "Ask me then"]
    plans = [spell(compose(table.match, "axis", Fight, [until, 2, then])) for then in (0, 1)]
    assert plans == ["fight East Poland until 2 left retreat -> Poland", "fight East Poland until 2 left"]


def test_b46_a_ship_that_could_still_sail_is_asked_whether_to_bombard():
    table = front("GE sz5: transport, inf, cruiser", "SU Karelia: inf").order(
        "move inf sz5 -> Karelia", "done"
    )
    assert labels(table) == ["Bombard", "Hold fire"]
    assert compose(table.match, "axis", Fight, [1]).quietly
