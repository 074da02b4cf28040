"""A league player's shorthand, and what must never be inferred from it."""

import pytest

from bot.referee.text.wording.worldwar import battles, moves
from engine.core.phrasing import spell
from engine.worldwar.orders import Lose, Move
from engine.worldwar.shortcuts import shortcuts
from tests.engine.language.moments import orders_played, refusal_in, said
from tests.engine.worldwar.front import HIT, MISS, front


def heard(table, text):
    return said(table.match, table.waiting[0], text)


def played(table, text):
    script = heard(table, text)
    assert not script.has_failed
    return list(map(spell, orders_played(script)))


def after_a_sea_battle():
    forces = ("GE sz6: 1 transport", "UK Egypt: 2 fighter", "UK United Kingdom: 2 fighter, 1 factory")
    table = front(*forces, power="UK", phase="purchase", has={"money": 40})
    return table.order("buy 1 carrier, 1 destroyer", "done", "move 2 fighter UK -> sz6", "done", "fight")


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("1 tank france -> germany", "noncombat phase: move 1 tank France -> Germany"),
        ("attack ukraine", "battle phase: attack Ukraine"),
        ("3 inf in Germany", "placement phase: 3 infantry in Germany"),
    ],
)
def test_a_line_that_only_might_be_of_a_later_phase_is_asked_about(line, reading):
    table = front(board="setup")
    script = heard(table, f"1 tank bul -> ukr; {line}")
    assert list(map(str, script.doubt.readings)) == [reading]
    assert script.match is table.match


def test_a_heading_still_closes_the_earlier_phases():
    text = "1 tank bul -> ukr\nnoncombat phase: move 1 tank France -> Germany"
    assert played(front(board="setup"), text)[1:] == ["done", "fight", "move 1 tank France -> Germany"]


def test_a_friendly_move_after_the_purchase_leaves_the_combat_move_open():
    table = front(board="setup", phase="purchase")
    script = heard(table, "buy 2 tanks; done; 1 tank germany -> poland; 1 tank poland -> east poland")
    assert script.doubt
    assert script.match.prompt.topic in ("purchase", "combat_move")


@pytest.mark.parametrize(
    "text",
    ["2 ftr stay in sz6", "leave 2 fighter in sz6", "2 ftr sz6 -> sz6", "land 2 ftr on new carrier in sz6"],
)
def test_fighters_stay_where_they_fought_for_a_new_carrier(text):
    table = after_a_sea_battle()
    assert played(table, text) == ["move 2 fighter Sea Zone 6 -> Sea Zone 6"]
    table.order("move 2 fighter sz6 -> sz6", "done", "place 1 carrier, 1 destroyer in sz6", "done")
    assert table.units("sz6") == "2 fighters, 1 destroyer, 1 carrier"


def test_staying_is_offered_and_needs_a_deck():
    table = after_a_sea_battle()
    action = table.match.action(table.waiting[0], Move)
    assert next(iter(shortcuts(action))).says == "Keep 2 fighters in Sea Zone 6 for a new carrier"
    assert action.choices("target", {"source": "Sea Zone 6"})[0].label == "Stay in Sea Zone 6"
    assert played(table, "the fighters remain in sz6") == ["move all fighter Sea Zone 6 -> Sea Zone 6"]
    assert not heard(table, "2 inf stay in Egypt").played
    bare = front("GE sz6: 1 transport", "UK United Kingdom: 1 fighter, 1 factory", power="UK")
    bare.order("move 1 fighter UK -> sz6", "done", "fight").bar("move 1 fighter sz6 -> sz6", "B68")


@pytest.mark.parametrize(
    "plan", ["for 1 round then retreat", "1 round, retreat", "1 round, retreat to poland"]
)
def test_a_written_strafe_is_a_plan_of_one_round(plan):
    table = front("GE Poland: 2 tank", "SU East Poland: 3 infantry", dice=[HIT, MISS, HIT, MISS, MISS])
    script = heard(table.order("move Poland -> East Poland", "done"), f"fight east poland {plan}")
    assert not script.has_stopped
    assert [unit.kind for unit in script.match.state.world.war.at("Poland")] == ["tank"]


def test_a_strafe_with_two_ways_back_is_refused_before_the_dice():
    table = front("GE Poland: 1 tank", "GE Bulgaria: 1 tank", "SU East Poland: 3 infantry")
    table.order("move Poland -> East Poland", "move Bulgaria -> East Poland", "done")
    table.bar("fight East Poland for 1 round and withdraw", "B54")


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("ftr nor-z2", "move 1 fighter Norway -> Sea Zone 2"),
        ("sub 5-6", "move 1 submarine Sea Zone 5 -> Sea Zone 6"),
        ("ftr ger-6", "move 1 fighter Germany -> Sea Zone 6"),
    ],
)
def test_a_dash_joins_the_ends_of_a_route(text, order):
    assert played(front(board="setup"), text) == [order]


def test_a_battleships_first_hit_is_damage_and_may_be_left_unsaid():
    forces = ("GE sz6: 1 battleship, 2 destroyer, 1 submarine, 1 cruiser", "UK sz6: 4 cruiser")
    table = front(*forces, dice=[MISS] * 5 + [HIT] * 4).order("done", "fight sz6 once")
    usual = table.match.action(table.waiting[0], Lose).choices("units", {})[0]
    assert usual.label == "Lose 1 submarine, 2 destroyers, and damage 1 battleship"
    for text in ("lose 1 sub, 2 dd", "damage bb, 1 sub, 2 dd", "lose bb hit, 1 sub, 2 dd"):
        assert played(table, text)[0].endswith("1 submarine, 2 destroyer")
    table.bar("lose 1 sub, 1 dd", "B51")


def test_a_battle_that_paused_ends_with_its_whole_toll():
    table = front("GE Poland: 2 tank", "SU East Poland: 2 infantry", dice=[HIT, MISS, MISS, MISS] * 2)
    table.order("move Poland -> East Poland", "done", "fight for 1 round", "fight")
    assert "In the whole battle, Soviet Union loses 2 infantry" in battles.result(table.told("fought")[-1])


def test_a_raid_is_foretold_and_reported_in_full():
    table = front("GE France: 1 bomber", "UK United Kingdom: 1 factory, 1 AA gun", dice=[MISS, 5])
    table.order("raid France -> UK")
    assert battles.to_come(table.war) == ["United Kingdom: a raid by 1 bomber, under AA fire."]
    report = battles.raid(table.order("done").told("raided")[0])
    assert "downs no aircraft" in report
    assert "has 5 in all, and can place 3 units" in report


def test_aircraft_are_landed_out_of_the_reach_of_enemy_troops():
    forces = ("GE Libya: 1 tank", "GE sz13: 1 transport", "US Gibraltar: 1 bomber")
    table = front(*forces, power="US").order("move 1 bomber Gibraltar -> sz13", "done", "fight")
    assert not any("Egypt" in line or "No troops" in line for line in moves.landings(table.war))


def test_no_unrelated_move_is_suggested():
    assert not refusal_in(heard(front(board="setup"), "1 tank france -> germany")).instead


def test_an_american_move_in_chinas_combat_move_is_told_the_order_of_the_two():
    front(board="setup", power="US").order("china first").bar("move 1 tank EUS -> Morocco", "B78")


def test_a_defenders_losses_are_one_tap_and_no_reaction():
    table = front(
        "GE Poland: 2 tank", "SU East Poland: 1 infantry, 1 tank", dice=[HIT] + [MISS] * 3 + [HIT] * 3
    )
    table.play("allies: doctrine ask")
    table.order("move Poland -> East Poland", "done", "fight")
    (usual,) = shortcuts(table.match.action("allies", Lose))
    assert usual.says == "Lose 1 infantry"
    assert not table.match.apply("allies", usual.orders[0]).reacted
    table.play("allies: doctrine usual")
    assert table.told("doctrine_deferred")


@pytest.mark.parametrize(
    ("pieces", "moved"),
    [("the tanks", 2), ("tanks", 2), ("the infantry", 4), ("the tank", 1), ("infantry", 1)],
)
def test_pieces_with_no_number_are_all_of_them_if_plural_or_definite(pieces, moved):
    table = front("GE Poland: 4 infantry, 2 tank", "SU East Poland: 1 infantry")
    script = heard(table, f"move {pieces} from Poland to East Poland")
    kind = "tank" if "tank" in pieces else "infantry"
    counted = heard(table, f"move {moved} {kind} Poland -> East Poland")
    ends = [said(each.match, table.waiting[0], "done").match.position() for each in (script, counted)]
    assert not script.has_failed and ends[0] == ends[1] != table.match.position()


def test_declining_a_phase_and_saying_done_closes_it_once():
    assert played(front(board="setup"), "no attacks, done") == ["done"]
