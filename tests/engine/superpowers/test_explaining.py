"""What a player is told before and after an order: prices, wasted stages, odds and losses."""

import pytest

from bot.referee.text.rulebook import look_up
from bot.referee.text.wording import WORDINGS
from engine import Refusal
from engine.core.edits import edited
from engine.core.menus import compose
from engine.core.phrasing import spell
from engine.core.shortcuts import shortcuts
from engine.core.words import titled
from engine.superpowers.orders import (
    Attack,
    Build,
    Buy,
    Detente,
    Done,
    Move,
    Nuke,
    Offer,
    Play,
    Research,
    Sell,
)
from tests.engine.superpowers.tables import RULES, plain, political, stocked

WORDING = WORDINGS["superpowers"]


def warning(table, seat, text):
    return table.match.warning(seat, *table.match.grammar().parse(text))


def report(table):
    return "\n".join(WORDING.report(table.events, titled))


def hand(table, seat):
    return "\n".join(WORDING.hand(table.match.view(seat), titled))


def notes(table, kind, **partial):
    """Of the next field's choices, for the USSR."""
    action = table.match.action("ussr", kind)
    field = next(name for name in kind.__struct_fields__ if name not in partial)
    return {choice.value: choice.note for choice in action.choices(field, partial)}


def war_council(table=plain, **supplies):
    """Both powers are sealing attack plans."""
    forces = {"Kazakh": {"ussr": 6}, "Buryatsk": {"ussr": 4}, "Russia": {"ussr": 3}}
    powers = {"ussr": stocked(12, 9, 9) | supplies}
    council = table("unrest", ["ussr", "china"], forces=forces, powers=powers)
    return council.seal("ussr: play attack", "china: play attack")


@pytest.mark.parametrize(("first", "second"), [("sell 8 oil", "play attack"), ("play attack", "sell 8 oil")])
def test_an_attack_stage_with_no_set_is_warned_of_and_then_explained(first, second):
    table = plain()
    assert warning(table, "usa", first) is None
    assert "attack stage with no oil" in warning(table.play(f"usa: {first}"), "usa", second)
    assert "attack stage will be wasted" in hand(table.play(f"usa: {second}"), "usa")
    assert "Usa can't attack, having no oil" in report(table.seal())


def test_a_nuke_is_enough_for_the_attack_stage():
    table = plain(powers={"usa": {"nukes": 1}}).play("usa: sell 8 oil")
    assert warning(table, "usa", "play attack") is None


def test_a_stage_joined_with_no_order_is_warned_of_unless_a_deal_needs_it():
    table = plain().play("usa: play sell")
    assert "given no such order" in warning(table, "usa", "done")
    assert "Usa has no order for the sell stage" in report(table.seal())
    table = plain().play("usa: play sell", "usa: offer USSR 1 oil for 5", "ussr: accept USA")
    assert warning(table, "usa", "done") is None and not table.seal().told("stage_lost")


def test_attacks_that_end_for_want_of_a_set_say_so():
    table = plain("attack", turn="usa", powers={"usa": stocked(1, 4, 1)})
    table.play("ussr: doctrine counterattack never", "usa: attack Alaska -> Siberia by air")
    assert "With no grain or minerals you have no set" in hand(table, "usa")
    assert table.match.prompt.task == "End your attacks"
    table = war_council(oil=1).play("china: doctrine counterattack never")
    table.seal("ussr: attack Kazakh -> Tibet", "ussr: done, ask for more")
    assert "Ussr can attack no more, having no oil" in report(table)
    assert "China has no order for the attack stage" in report(table)


def test_a_power_that_has_played_three_stages_is_told_why_it_is_not_asked():
    table = plain("move", options={"pace": "stagewise"}, powers={"usa": {"stages": [3, 4]}})
    table.seal("usa: move Alaska -> Western Canada")
    assert table.waiting == ["ussr"] and "so sits out the build stage" in report(table)


def test_an_order_that_starves_a_later_one_is_warned_of():
    table = plain("move", powers={"usa": stocked(1, 1, 1)}).play("usa: build 3 armies in Alaska")
    assert "too little for your order “build" in warning(table, "usa", "move Alaska -> Western Canada")
    assert "Order 1 may be skipped" in hand(table.play("usa: move Alaska -> Western Canada"), "usa")


def test_menus_and_odds_count_the_armies_that_a_plan_has_committed():
    table = war_council()
    assert "The plans are played in this order" in hand(table, "ussr")
    fresh = notes(table, Attack, source="Kazakh")["Tibet"]
    table.play("ussr: attack Kazakh -> Mongolia with 6")
    sources = notes(table, Attack)
    assert (sources["Kazakh"], sources["Mongolia"]) == ("1 army", "5 armies")
    assert fresh.startswith("97%") and notes(table, Attack, source="Kazakh")["Tibet"].startswith("2%")
    assert RULES.attack_odds(table.match.view("ussr"), "Kazakh", "Tibet").startswith("1 unit against 1")
    assert RULES.attack_odds(table.match.view("china"), "Kazakh", "Tibet").startswith("6 units against 1")
    assert "your plan attacks it" in notes(table, Attack, source="Buryatsk")["Mongolia"]
    assert "Mongolia" in notes(table, Move, source="Russia")
    assert "Order 2 may be cut to 1" in hand(table.play("ussr: attack Kazakh -> Tibet with 6"), "ussr")
    assert notes(table.play("ussr: cancel"), Attack)["Kazakh"] == "6 armies"


def test_a_plan_commits_its_repeats_its_reinforcements_and_its_nukes():
    table = war_council(nukes=2).play("ussr: attack Kazakh -> Tibet 3 times occupy 1 reinforce 2 Russia")
    assert notes(table, Attack)["Russia"] == "1 army"
    assert table.match.view("ussr").visible.budget.left["oil"] == 6
    table.play("ussr: nuke Shantung")
    assert "Shantung" not in notes(table, Nuke) and "Manchuria" in notes(table, Nuke)
    assert "You have 1 nuke to fire." in str(table.refuse("ussr: nuke 2 Manchuria"))


def test_the_odds_say_when_a_plan_leaves_nobody_to_attack_with():
    table = war_council().play("ussr: attack Kazakh -> Tibet occupy 6")
    with pytest.raises(Refusal, match="leave you no units in Kazakh"):
        RULES.attack_odds(table.match.view("ussr"), "Kazakh", "Mongolia")


def test_a_search_commits_all_that_it_may_cost_but_a_typed_order_may_hope_for_less():
    table = plain("move").play("ussr: research nukes max 25")
    assert table.match.action("ussr", Buy).choices("count", {"good": "oil"}) == range(1, 4)
    assert "Order 2 may be cut to 3" in hand(table.play("ussr: buy 9 oil"), "ussr")


def test_menus_give_each_price_and_what_it_leaves():
    table = plain("move")
    assert "200 a card, then 500 cash and 1 mineral;" in notes(table, Research)["nukes"]
    assert "up to 1,500 cash; leaves 5,500 cash" in notes(table, Research, weapon="nukes")[5]
    counts = compose(table.match, "ussr", Build, [0]).options
    assert counts[-1].note == "100 cash and 1 set; leaves 6,900 cash and 2 sets"


def test_the_odds_of_a_coup_come_before_a_launch_and_count_the_nukes_already_planned():
    table = war_council(political, nukes=3, ideology=1)
    assert "33% in each of your 6 home territories, and 91% in at least one" in hand(table, "ussr")
    assert "50% in each" in warning(table, "ussr", "nuke 2 Tibet")
    assert "67% in each" in warning(table.play("ussr: nuke 2 Tibet"), "ussr", "nuke Mongolia")


@pytest.mark.parametrize("keys", [{"options": {"table": "plain"}}, {"round": 10}])
def test_no_coup_is_warned_of_where_none_can_follow(keys):
    table = political("attack", turn="usa", powers={"usa": {"nukes": 1}}, **keys)
    assert warning(table, "usa", "nuke Russia") is None and "coup" not in hand(table, "usa")


def test_the_loss_of_a_home_territory_is_told_with_its_cost():
    forces = {"Kazakh": {"ussr": 9}}
    taken = plain("attack", ["ussr", "china"], turn="ussr", forces=forces, dice=[6, 6, 1, 1])
    nuked = plain("attack", ["ussr", "china"], turn="ussr", powers={"ussr": {"nukes": 1}})
    for table in (taken.play("ussr: attack Kazakh -> Mongolia"), nuked.play("ussr: nuke Mongolia")):
        cost = "Mongolia, and with it 1 company and 3 minerals a cycle. That leaves 4"
        assert f"China loses the home territory of {cost}" in report(table)
    risen = political("unrest", powers={"usa": {"fired_last_cycle": 1}}, dice=[1, 6, 6, 6, 3, 6, 1, 1, 2])
    assert (risen.seal().last("home_lost").place, risen.last("home_lost").homes_left) == ("Alaska", 3)
    assert "it keeps the companies there, but only what the new neutral allows" in report(risen)


def likely(table, seat, kind):
    return list(shortcuts(table.match, seat, kind))


def test_a_suggested_sale_finds_another_buyer_when_a_rival_is_first():
    table = political(options={"table": "balanced"}, neutrals={"Arabia": {"cash": 1000}})
    assert compose(table.match, "usa", Sell, [0]).options[0].label == "Whoever can pay most"
    for seat in ("usa", "ussr"):
        sale = likely(table, seat, Sell)[0]
        assert "after salaries" in sale.note
        table.play(f"{seat}: {spell(*sale.orders)}")
    assert "None falls below 200" in hand(table, "usa")
    first, second = table.seal().told("traded")
    assert first.neutral == "Arabia" != second.neutral and second.count == -2


def test_cash_in_a_deal_is_offered_in_round_sums():
    sums = compose(plain(powers={"usa": {"cash": 2263}}).match, "usa", Offer, [1]).span
    assert {10, 600, 2000} <= set(sums) and sums[-1] == 2263 and len(sums) <= 50


def test_an_accepted_deal_is_counted_and_only_a_deal_makes_a_trading_stage_worth_joining():
    table = plain(round=1)
    assert Play not in table.match.offers("usa")
    table.play("ussr: offer USA 3 oil for 600", "usa: accept USSR")
    assert "That would leave 6,060 cash, 8 grain, 11 oil" in hand(table, "usa")
    assert list(notes(table, Play)) == ["sell"]
    table.play("ussr: offer USA 7 oil for 1", "usa: accept USSR 2")
    assert "still short of 2 oil" in hand(table, "ussr")


def test_detente_asks_the_question_that_it_answers():
    table = plain(powers={"ussr": {"cash": 9000}})
    menu = compose(table.match, "usa", Detente, [])
    assert menu.asks.startswith("Propose") and "all agree; the richest wins, now USSR" in menu.options[0].note
    assert compose(table.play("usa: detente").match, "usa", Detente, []).asks == "Take your agreement back?"


def test_waste_is_foretold_while_it_can_be_spent():
    table = plain("move", powers={"usa": stocked(7, 10, 3)})
    assert "You can store 12 of each: use more, or next cycle wastes 3 oil." in hand(table, "usa")
    assert "wastes 2 oil" in hand(table.play("usa: build 3 armies in Alaska"), "usa")
    assert "wastes" not in hand(plain("move", round=10, powers={"usa": stocked(7, 10, 3)}), "usa")


def test_the_hand_has_the_score():
    table = plain(powers={"ussr": {"cash": 9000}})
    assert "Cycle 2 of 10. The highest worth wins: yours is 12,300, second, 2,100 behind" in hand(
        table, "usa"
    )
    assert "first by 2,100" in hand(table, "ussr")
    assert look_up(RULES, "what is worth made of?")[0].startswith("B65")


def test_an_attack_plan_suggests_attacks_and_is_sealed_at_one_tap_unless_it_is_empty():
    table = war_council()
    assert "planned no attack" in warning(table, "ussr", "done")
    assert warning(table, "ussr", "done, ask for more") is None
    assert likely(table, "ussr", Attack)[0].note == "97% to clear it"
    table.play("ussr: attack Kazakh -> Tibet")
    assert compose(table.match, "ussr", Done, []) == Done() and warning(table, "ussr", "done") is None
    assert (Done(wary=True),) in [each.orders for each in likely(table, "ussr", Done)]


def test_a_reply_that_spoils_the_rest_of_a_plan_is_warned_of():
    table = plain("unrest", ["ussr", "china"], forces={"Kazakh": {"ussr": 6}}, dice=[1, 6, 1, 1, 1, 1])
    table.seal("ussr: play attack", "china: play attack")
    table.seal("ussr: attack Kazakh -> Mongolia with 6", "china: attack Manchuria -> Buryatsk")
    assert "still to come: 1. attack Kazakh -> Mongolia with 6" in hand(table, "ussr")
    assert "still to come" not in hand(table, "china")
    for reply in ("attack Kazakh -> Tibet", "move Kazakh -> Russia with 1"):
        assert "too little for your order “attack Kazakh -> Mongolia" in warning(table, "ussr", reply)
    assert warning(table, "ussr", "move Russia -> Kazakh") is None


def test_a_defender_is_told_of_its_set_and_why_it_cannot_hit_back():
    powers = {"china": stocked(3, 1, 3)}
    table = plain("attack", ["ussr", "china"], turn="ussr", powers=powers, dice=[1, 1, 1])
    assert "China pays a set to defend" in report(table.play("ussr: attack Kazakh -> Tibet"))
    assert table.match.prompt.task == "Reinforce or pass"
    assert "China can't hit back, having no oil" in WORDING.situation(table.match.view(), titled)[0]


def test_the_attack_menu_offers_only_what_can_be_paid_for_and_is_worth_asking():
    table = war_council(oil=8)
    flight = {"source": "Kazakh", "target": "Shantung", "against": None, "air": True}
    attacking = table.match.action("ussr", Attack)
    assert [choice.value for choice in attacking.choices("times", flight | {"count": 3})] == [1]
    assert "2 grain, 6 oil" in attacking.choices("times", flight | {"count": 1})[-1].note
    assert len(attacking.choices("air", {"source": "Kazakh", "target": "Tibet"})) == 1


def test_research_tells_of_coups_and_the_nuke_menu_leaves_out_what_is_pointless():
    table = political("move", powers={"ussr": {"ideology": 3}})
    assert "67% in each of your 6" in compose(table.match, "ussr", Research, [0]).asks
    assert "67% in each of your 6" in hand(table, "ussr")
    assert "coup" not in compose(table.match, "ussr", Research, [1]).asks
    assert {"Russia", "North Sea"}.isdisjoint(notes(war_council(nukes=1), Nuke))


def test_an_edit_renews_what_a_plan_leaves():
    table = plain("move").play("usa: build 3 armies in Alaska")
    table.match = edited(table.match, "set usa to 50 cash").match
    assert "Order 1 may be skipped" in hand(table, "usa")
