"""T1-T13: playing over days. Also the tables on offer, order text, position files and the wording."""

import re
from pathlib import Path

import pytest

from bot.referee.text.wording import WORDINGS
from engine import PositionError, load_position
from engine.core.menus import Menu, compose
from engine.core.options import read_options
from engine.core.orders import fields_of
from engine.core.phrasing import spell
from engine.core.words import titled
from tests.engine.superpowers.tables import RULES, new_game, plain, political, stocked

WORDING = WORDINGS["superpowers"]
PAGE = Path(__file__).parents[3] / "docs/games/superpowers.md"


def waits_in_a_cycle(table):
    waits = []
    cycle = table.match.state.round
    while table.match.state.round == cycle:
        waits.append(table.match.view().visible.window)
        table.seal()
    return waits


def test_t1_t3_t4_a_peaceful_cycle_takes_two_waits_or_one_for_each_stage():
    assert waits_in_a_cycle(political()) == [(1, 3, 4), (5, 6, 7)]
    assert waits_in_a_cycle(plain(options={"pace": "stagewise"})) == [(1,), (3,), (4,), (5,), (6,), (7,)]


def test_t1_a_sale_may_count_on_production_and_can_be_changed_until_the_window_closes():
    table = plain().play("usa: sell 8 oil", "usa: done", "usa: cancel", "usa: sell 2 grain")
    table.refuse("usa: sell 9 oil", "B20")
    assert table.play("ussr: pass").stocks("usa") == (6, 8, 8)


def test_t1_silence_keeps_the_orders_given_so_far():
    match = plain().play("usa: sell 8 oil").match.silence("usa").match.silence("ussr").match
    assert match.state.world.powers["usa"].stock["oil"] == 0


def test_t5_a_price_limit_skips_an_order_and_the_next_takes_its_go():
    table = plain("sell", dice=[6, 1])
    table.refuse("usa: sell 1 oil at 600", "T5")
    table.seal("usa: sell 3 oil, 1 grain", "ussr: sell 1 oil at 400, 1 grain")
    assert [(event.seat, event.good) for event in table.told("traded")] == [
        ("usa", "oil"),
        ("ussr", "grain"),
        ("usa", "grain"),
    ]
    assert table.last("skipped").to == ("ussr",)


def test_t5_a_search_turns_ten_cards_unless_told_otherwise():
    misses = [name for name in plain().world.deck() if name.endswith("Mines")][:12]
    assert plain("buy", cards=misses, dice=[1]).seal("usa: prospect oil").cash("usa") == 5000


def test_t6_an_order_is_cut_or_skipped_when_its_time_comes():
    table = plain("buy", powers={"ussr": {"cash": 2000}}, dice=[6, 1]).seal(
        "usa: buy 3 oil", "ussr: buy 4 oil"
    )
    assert table.last("skipped").cut_to == 2 and table.cash("ussr") == 400
    table = plain("move", dice=[6, 1]).seal("usa: move Alaska -> Iran by air", "ussr: move Kazakh -> Iran")
    assert "USA holds Iran" in table.last("skipped").reason and table.stocks("ussr") == (3, 3, 3)


def two_attackers(dice):
    forces = {"Kazakh": {"ussr": 8}, "Tibet": {"china": 3}}
    powers = {"ussr": stocked(12, 12, 12)}
    table = plain("unrest", ["ussr", "china", "usa"], forces=forces, powers=powers, dice=[6, 1, *dice])
    return table.seal("ussr: play attack", "china: play attack")


def test_t2_t11_attackers_plan_at_once_and_a_plan_may_count_on_its_conquests():
    table = two_attackers([6, 6, 1, 1] * 2).play("china: doctrine counterattack never")
    assert (table.topic, table.waiting) == ("war_planning", ["ussr", "china"])
    table.refuse("ussr: attack Mongolia -> Manchuria", "B27")
    table.seal("ussr: attack Kazakh -> Mongolia occupy 5", "ussr: attack Mongolia -> Manchuria")
    assert table.units("Manchuria") == {"ussr": 4} and table.topic == "planning"


def test_t2_t6_a_plan_cannot_commit_more_than_victory_would_leave():
    table = two_attackers([])
    table.refuse("ussr: attack Kazakh -> Mongolia with 9", "B27")
    table.play("ussr: attack Kazakh -> Mongolia occupy 5")
    assert "5 armies in Mongolia" in str(table.refuse("ussr: attack Mongolia -> Manchuria with 6", "B27"))


def test_t2_an_attack_repeats_until_its_stop_size():
    table = two_attackers([1, 1, 3, 3] * 3).play("china: doctrine counterattack never")
    table.seal("ussr: attack Kazakh -> Tibet 5 times until 4 left")
    assert len(table.told("fought")) == 2 and table.units("Kazakh") == {"ussr": 4}


def test_t11_a_plan_may_ask_for_more_or_stop_when_it_is_answered():
    assert two_attackers([]).play("ussr: done, ask for more", "china: done").topic == "offensive"
    for ending, attacks in (("done", 3), ("done, stop if answered", 2)):
        table = two_attackers([1] * 20).play(
            "ussr: attack Kazakh -> Tibet 2 times", f"ussr: {ending}", "china: done"
        )
        assert len(table.play("china: attack Tibet -> Kazakh").told("attacked")) == attacks
    assert (table.topic, table.waiting) == ("offensive", ["ussr"])


def skirmish(**china):
    keys = {
        "forces": {"Kazakh": {"ussr": 5}, "Tibet": {"china": 9}},
        "powers": {"china": china},
        "dice": [1] * 20,
    }
    return plain("attack", ["ussr", "china"], **keys)


def test_t9_a_defender_is_asked_only_if_it_can_do_something():
    assert skirmish().play("ussr: attack Kazakh -> Mongolia").topic == "reply"
    assert skirmish(**stocked(0, 1, 5)).play("ussr: attack Kazakh -> Mongolia").topic == "offensive"


def test_t10_a_pass_for_the_turn_or_a_missed_deadline_covers_the_attackers_go():
    table = skirmish().play("ussr: attack Kazakh -> Mongolia")
    table.match = table.match.silence("china").match
    assert table.play("ussr: attack Kazakh -> Mongolia").topic == "offensive"
    table = skirmish().play(
        "ussr: attack Kazakh -> Mongolia", "china: pass turn", "ussr: attack Kazakh -> Mongolia"
    )
    assert table.topic == "offensive"


def test_t8_doctrine_auto_counterattacks_when_the_odds_are_good():
    table = skirmish(lstars=1).play("china: doctrine auto", "ussr: attack Kazakh -> Mongolia")
    assert (table.last("attacked").source, table.last("attacked").counter) == ("Tibet", True)


def test_t13_the_neutrals_doings_in_a_stage_are_one_line():
    table = political("build", neutrals=dict.fromkeys(("Iran", "Japan"), stocked(3, 3, 3))).seal()
    lines = [line for line in WORDING.report(table.events, titled) if "builds" in line]
    assert lines == ["Among the neutrals: Iran builds 3 armies. Japan builds 3 armies."]


def test_the_report_and_the_hand_say_what_a_newcomer_needs():
    table = political(powers={"usa": {"oil": 0}})
    hand = " ".join(WORDING.hand(table.match.view("usa"), titled))
    assert "3 grain, 0 oil and 3 minerals. With no oil" in hand and "join the attack stage" in hand
    assert table.match.prompt.task == "Seal your accounts and sales, and choose whether to attack"
    assert "Nobody chooses to move, build or buy." in WORDING.report(table.seal().seal().events, titled)


def test_r47_a_coup_that_kills_both_sides_is_not_reported_as_put_down():
    neutrals = {"India": {"ideology": 1, "controller": "usa"}}
    table = political("unrest", neutrals=neutrals, forces={"India": {"usa": 1}}, dice=[1, 1, 6, 6, 6]).seal()
    assert table.world.is_free("India") and "Both sides are wiped out" in WORDING.tell(
        table.last("fought"), titled
    )


def test_p4_the_ledger_comes_in_several_orders():
    sheets = WORDING.sheets(
        political(neutrals={"Iran": {"oil": 9}, "Japan": {"cash": 900}}).match.view(), titled
    )
    assert sheets["ledger by oil"][0] == "Iran (PI 2): 1 army, 500 cash, 1 grain, 9 oil, 1 mineral"
    assert sheets["ledger by cash"][0].startswith("Japan") and sheets["ledger"][0].startswith("Arabia")
    assert list(WORDING.sheets(plain().match.view(), titled)) == ["companies", "prices"]


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ({}, (True, True, True, True)),
        ({"table": "plain"}, (False, False, False, False)),
        ({"table": "nuke_head", "nuke_head_3": "off"}, (True, True, False, False)),
        ({"table": "political", "nuke_head_1": "on"}, (True, False, False, True)),
    ],
)
def test_a_ready_made_table_sets_the_rules_that_no_option_overrides(options, rules):
    chosen = read_options(RULES.options, options)
    assert (chosen.launch_checks, chosen.fewer_nuke_cards, chosen.double_deck, chosen.overlay) == rules


def test_a_table_is_told_when_its_economy_will_stand_still():
    def told(**options):
        return " ".join(RULES.advice(read_options(RULES.options, options)))

    assert "tax of 500" in told() and "tax" not in told(tax=500) and not told(table="plain")


def test_the_computer_takes_a_good_deal_and_turns_down_a_bad_one():
    for cash, verb in ((2000, "accept"), (900, "reject")):
        table = plain().play(f"usa: offer USSR {cash} cash for 2 oil")
        assert RULES.computer(table.match.view("ussr")).verb() == verb


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        ("sell all oil", "sell oil"),
        ("sell oil 20", "sell 20 oil"),
        ("sell a nuke to iran", "sell 1 nuke to Iran"),
        ("build a navy in caribbean", "build navies in Caribbean Sea"),
        ("offer red 2 oil for $300", "offer red 2 oil for 300"),
        ("doctrine retreat in alaska", "doctrine defence retreat for Alaska"),
        ("sell 5 oil to iran for at least 10", "sell 5 oil to Iran at 10"),
        ("buy 4 minerals at most 100", "buy 4 minerals at 100"),
        ("build 2 navies in the north sea", "build 2 navies in North Sea"),
        ("build 2 nukes", "build 2 nukes"),
        ("research l-stars up to 12 cards", "research L-stars max 12"),
        ("march 3 armies from kazakh to iran", "move Kazakh -> Iran with 3"),
        ("attack mongolia from kazakh with 4 armies, 3 times", "attack Kazakh -> Mongolia with 4 3 times"),
        ("offer china 1,000 million and 2 oil for iran oil", "offer China 1000 cash, 2 oil for 1 Iran Oil"),
        ("stage 4", "play attack"),
    ],
)
def test_order_text_is_forgiving(text, spelt):
    assert [spell(order) for order in new_game(2).match.grammar().parse(text)] == [spelt]


def test_every_order_fits_a_slash_command_and_its_example_reads():
    grammar = new_game(2).match.grammar()
    for kind in RULES.orders:
        assert len(kind.summary()) <= 100 and all(len(field.slot.asks) <= 100 for field in fields_of(kind))
        assert [type(order) for order in grammar.parse(kind.example)] == [kind]


def test_the_panel_shows_a_battles_odds_before_it_is_fought():
    match = skirmish().match
    assert compose(match, "ussr", RULES.order("attack"), []).options[0].label == "Kazakh"
    menu = compose(match, "ussr", RULES.order("attack"), [0])
    assert isinstance(menu, Menu) and menu.options[0][1:] == ("Mongolia", "97%; China: 1 army; 1 company")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"forces": {"Iran": {"usa": 1, "ussr": 1}}}, "can't share"),
        ({"forces": {"North Sea": {"usa": {"navies": 1, "armies": 5}}}}, "carries up to 4"),
        ({"forces": {"Iran": {"china": 1}}}, "isn't one of usa or ussr"),
        ({"powers": {"usa": {"oil": 13}}}, "can store 12"),
        ({"powers": {"usa": {"homes": ["Iran"]}}}, "never a home"),
        ({"powers": {"usa": {"debt": 1500}}}, "multiple of 1000"),
        ({"neutrals": {"Kola": {}}}, "isn't a neutral"),
        ({"neutrals": {"Iran": {"controller": "usa"}}}, "needs armies of its controller"),
        ({"neutrals": {"Iran": {"controller": "Iran"}}}, "needs armies of its controller"),
        ({"clouds": ["North Sea"]}, "is a sea"),
        ({"companies": {"India Mills": "usa"}}, "not in this table's deck"),
        ({"cards": ["nuke"]}, "fixes “dice”"),
        ({"phase": "attack", "round": 1}, "first cycle"),
    ],
)
def test_a_faulty_position_names_its_fault(keys, cause):
    with pytest.raises(PositionError, match=cause):
        political(**keys)


def test_the_rules_page_has_every_rule_that_a_refusal_cites_and_its_position_loads():
    page = PAGE.read_text(encoding="utf-8")
    source = "".join(
        file.read_text(encoding="utf-8") for file in (PAGE.parents[2] / "engine/superpowers").rglob("*.py")
    )
    assert set(re.findall(r'"([BHPRT]\d+)"', source)) <= set(
        re.findall(r"^\| (\w\d+) \|", page, re.MULTILINE)
    )
    example = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    assert load_position(example, "page").match.waiting == ("red",)
