"""B7-B9, B26-B39 and B60-B63: battles and conquest."""

import pytest

from bot.cli.judging import hear
from engine import Refusal
from engine.core.match import Outcome
from tests.engine.superpowers.tables import RULES, plain, stocked

QUIET = "china: doctrine counterattack never"


def border_war(dice, kazakh=5, mongolia=3, ussr=None, china=None, forces=None, **keys):
    forces = {"Kazakh": {"ussr": kazakh}, "Mongolia": {"china": mongolia}} | (forces or {})
    powers = {"ussr": ussr or {}, "china": china or {}}
    return plain("attack", ["ussr", "china", "usa"], forces=forces, powers=powers, dice=dice, **keys)


def dice_rolled(table):
    return tuple(map(len, table.last("fought").rolls[0]))


def test_e4_b9_b32_b33_b34_b35_b37_a_battle():
    table = border_war([4, 5, 2, 3, 4], ussr={"lstars": 1}).play("ussr: attack Kazakh -> Mongolia with 5")
    assert dice_rolled(table) == (3, 2) and table.last("fought").losses == (2, 3)
    assert (table.units("Kazakh"), table.units("Mongolia")) == ({"ussr": 1}, {"ussr": 2})
    assert (table.stocks("ussr"), table.stocks("china")) == ((0, 2, 2), (2, 2, 2))
    assert table.world.companies["Mongolia Mines"] == "ussr"


def test_b27_b34_only_the_committed_units_fight_and_ties_add_no_die():
    table = border_war([1, 6, 6], ussr={"lstars": 1}, china={"lstars": 1}).play(
        "ussr: attack Kazakh -> Mongolia with 3"
    )
    assert dice_rolled(table) == (1, 2) and table.units("Kazakh") == {"ussr": 2}


@pytest.mark.parametrize(("china", "orders"), [({"oil": 0}, []), ({}, ["china: doctrine defence save"])])
def test_b33_a_defender_that_pays_no_set_rolls_one_die(china, orders):
    table = border_war([1] * 3, china=china).play(*orders, "ussr: attack Kazakh -> Mongolia")
    assert dice_rolled(table) == (2, 1) and table.stocks("china")[0] == 3


def test_b26_a_power_attacks_as_often_as_it_can_pay():
    table = border_war([1] * 12).play(QUIET, *["ussr: attack Kazakh -> Mongolia"] * 3)
    assert "out of grain, oil and minerals" in str(table.refuse("ussr: attack Kazakh -> Mongolia", "B32"))


def test_b7_b8_b9_holding():
    forces = {"Alaska": {}, "Western USA": {"ussr": 1}, "North Sea": {"ussr": 1}, "Mid Atlantic": {"ussr": 1}}
    table = plain("move", forces=forces | {"Long Island Sound": {"usa": 1}}, companies={"Iran Oil": "usa"})
    places = ("Alaska", "Western USA", "North Sea", "Mid Atlantic", "Iran")
    assert [table.world.holder(place) for place in places] == ["usa", "ussr", "ussr", None, None]
    assert table.world.companies["Western USA Oil"] == "ussr"
    table.refuse("usa: move Long Island Sound -> North Sea", "B43")
    table.seal("usa: move Long Island Sound -> Mid Atlantic", "ussr: move Western USA -> Western Canada")
    assert table.units("Mid Atlantic") == {"ussr": (1, 0), "usa": (1, 0)}
    assert table.world.companies["Western USA Oil"] == table.world.companies["Iran Oil"] == "usa"


def test_b28_b35_armies_attack_navies_offshore_and_those_aboard_die_first():
    forces = {"Buryatsk": {"ussr": 5}, "Sea of Japan": {"china": {"navies": 1, "armies": 2}}}
    table = border_war([3, 3, 1, 1], forces=forces).play("ussr: attack Buryatsk -> Sea of Japan")
    assert table.units("Sea of Japan") == {"china": (1, 0)}
    border_war([]).refuse("ussr: attack Russia -> Mongolia", "B28")


def test_b29_what_navies_can_reach():
    forces = {
        "North Pacific": {"ussr": 2, "china": 1, "usa": 1},
        "Tokyo Bay": {"china": 1},
        "Sea of Japan": {"ussr": 1},
    }
    table = border_war([3, 1, 1, 1], forces=forces)
    table.refuse("ussr: attack North Pacific -> Manchuria", "B29")
    table.refuse("ussr: attack Sea of Japan -> North Pacific against China", "B29")
    assert "against whom" in str(table.refuse("ussr: attack North Pacific -> North Pacific", "B27"))
    table.play(QUIET, "ussr: attack North Pacific -> Tokyo Bay")
    assert table.units("Tokyo Bay") == {"ussr": (2, 0)} and table.stocks("ussr") == (2, 0, 2)
    table = border_war([3, 1, 1, 1], forces=forces).play(
        "ussr: attack North Pacific from North Pacific against USA"
    )
    assert table.units("North Pacific") == {"ussr": (2, 0), "china": (1, 0)}


def test_b30_an_amphibious_assault_needs_no_port_and_navies_alone_take_no_land():
    fleet = {"navies": 1, "armies": 3}
    table = border_war([3, 3, 2, 2], forces={"Sea of Japan": {"ussr": fleet}}).play(
        "ussr: attack Sea of Japan -> Nanling"
    )
    assert table.last("fought").sizes == (4, 1) and table.stocks("ussr") == (2, 2, 2)
    assert (table.units("Nanling"), table.units("Sea of Japan")) == ({"ussr": 2}, {"ussr": (1, 0)})
    table = border_war([3, 3, 1, 1], forces={"Sea of Japan": {"ussr": 2}}).play(
        "ussr: attack Sea of Japan -> Nanling"
    )
    assert not table.units("Nanling") and table.world.holder("Nanling") == "china"


def test_b31_an_airborne_assault():
    table = border_war([3, 3, 1, 2], ussr=stocked(1, 7, 1))
    table.refuse("ussr: attack Kazakh -> Nanling with 4 by air", "B31")
    table.play("ussr: attack Kazakh -> Nanling with 3 by air occupy 1")
    assert (table.units("Nanling"), table.units("Kazakh"), table.stocks("ussr")) == (
        {"ussr": 1},
        {"ussr": 3},
        (0, 0, 0),
    )


def test_b32_r10_t8_a_defender_may_retreat_if_it_can_pay():
    table = border_war([]).play(
        "china: doctrine defence retreat in Mongolia", "ussr: attack Kazakh -> Mongolia"
    )
    assert (
        not table.told("fought")
        and table.units("Manchuria") == {"china": 4}
        and table.stocks("china") == (0, 3, 3)
    )
    assert table.units("Mongolia") == {"ussr": 2} and table.waiting == ["china"]
    table = border_war([1] * 4, mongolia=4).play(
        "china: doctrine defence retreat", "ussr: attack Kazakh -> Mongolia"
    )
    assert table.told("fought")


def test_b32_a_defender_may_surrender_its_units():
    table = border_war([]).play(
        "china: doctrine defence surrender to USSR", "ussr: attack Kazakh -> Mongolia occupy 0"
    )
    assert table.units("Mongolia") == {"ussr": 3} and table.world.companies["Mongolia Mines"] == "ussr"


@pytest.mark.parametrize("attack", ["attack Kazakh -> Mongolia", "nuke Mongolia"])
def test_r1_an_attack_that_rolled_no_die_cannot_be_undone_once_it_has_shown_a_standing_order(attack):
    table = border_war([], ussr={"nukes": 1}, china={"lstars": 1})
    match = table.play("china: doctrine defence retreat", "china: doctrine screen hold").match
    outcome = match.apply("ussr", match.grammar().parse(attack)[0])
    assert outcome.final and not outcome.draws


def test_b36_an_empty_home_rolls_one_die_and_pays_nothing():
    plain("move", ["ussr", "china"], forces={"Mongolia": {}}).refuse("ussr: move Kazakh -> Mongolia", "B43")
    table = border_war([1, 1, 6], mongolia=0, china={"lstars": 2}).play("ussr: attack Kazakh -> Mongolia")
    assert dice_rolled(table) == (2, 1) and table.stocks("china") == (3, 3, 3)
    assert table.units("Mongolia") == {"ussr": 2}


@pytest.mark.parametrize(("choice", "armies"), [("most", 4), ("all", 5), ("one", 1), ("none", 0)])
def test_b37_t8_how_many_occupy(choice, armies):
    table = border_war([6, 6, 1, 1], ussr=stocked(9, 9, 9))
    table.play(f"ussr: doctrine occupy {choice}", "ussr: attack Kazakh -> Mongolia")
    assert table.world.force("ussr", "Mongolia").armies == armies


def test_b38_b39_t12_the_defender_reinforces_then_the_attacker_and_then_comes_the_counterattack():
    table = border_war([1] * 9, ussr=stocked(5, 5, 5))
    table.refuse("ussr: move Russia -> Kazakh", "B38")
    table.play("ussr: attack Kazakh -> Mongolia reinforce 1 Russia", "china: move Manchuria -> Mongolia")
    table.refuse("china: attack Mongolia -> Alaska by air", "R11")
    table.refuse("china: attack Mongolia -> Kazakh 2 times", "B39")
    table.play("china: attack Mongolia -> Kazakh", "china: done")
    assert [event.seat for event in table.told("moved")] == ["china", "ussr"]
    assert table.last("fought").sizes == (4, 6) and table.last("attacked").counter
    assert (table.waiting, table.topic, table.country("china").stages) == (["ussr"], "offensive", [])
    assert table.play("ussr: move Buryatsk -> Kazakh").units("Kazakh") == {"ussr": 7}


def last_stand(dice, **china):
    forces = {"Tibet": {"usa": 1}, "Iran": {"china": 2}}
    china = {"homes": ["Mongolia"], "nukes": 1, "debt": 3000, "grain": 12} | china
    table = border_war([6, 6, 1, 1, *dice], china=china, forces=forces, companies={"Iran Oil": "china"})
    return table.play("ussr: attack Kazakh -> Mongolia")


def test_b60_r9_a_captured_power_yields_everything_but_its_debt():
    table = last_stand([])
    assert table.waiting == ["china"] and not table.match.state.out
    power = table.play("china: pass").country("ussr")
    assert (power.cash, power.debt, power.storage, table.nukes("ussr")) == (14000, 0, 24, 1)
    assert table.units("Iran") == {"ussr": 2} and table.world.companies["Iran Oil"] == "ussr"
    assert table.match.state.out == ["china"] and table.stocks("ussr") == (11, 4, 4)


def test_r9_a_counterattack_may_win_the_last_home_back():
    table = last_stand([6, 1, 1], oil=6).play("china: attack Iran -> Mongolia by air")
    assert table.world.holder("Mongolia") == "china" and not table.match.state.out


def test_b61_b63_a_power_whose_last_home_is_nuked_is_destroyed_and_the_last_one_wins():
    powers = {"usa": {"nukes": 1}, "ussr": {"homes": ["Kola"]}}
    table = plain("attack", powers=powers, forces={"Iran": {"ussr": 1}}, companies={"Iran Oil": "ussr"})
    table.play("ussr: doctrine counterattack never", "usa: nuke Kola")
    assert table.last("eliminated").cause == "destroyed" and table.winners == ["usa"]
    assert table.cash("usa") == 7000 and not table.units("Iran") and "Iran Oil" in table.world.deck()


def test_b63_if_no_power_is_left_everyone_loses():
    powers = {"usa": {"nukes": 1, "homes": ["Alaska"]}, "ussr": {"nukes": 1, "homes": ["Kola"]}}
    assert plain("attack", powers=powers).play("usa: nuke Kola", "ussr: nuke Alaska").winners == []


@pytest.mark.parametrize(
    ("reply", "cause"), [("attack Iran -> Kazakh by air", "captured"), ("nuke Kazakh", "destroyed")]
)
def test_r9_the_victim_of_a_counterattack_goes_first_which_frees_the_last_home(reply, cause):
    ussr = stocked(9, 9, 9, homes=["Kazakh"])
    china = stocked(9, 9, 9, homes=["Mongolia"], nukes=1)
    table = border_war([6, 6, 1, 1] * 2, ussr=ussr, china=china, forces={"Iran": {"china": 3}})
    table.play("ussr: attack Kazakh -> Mongolia", f"china: {reply}")
    assert [(event.seat, event.cause) for event in table.told("eliminated")] == [("ussr", cause)]
    assert table.world.homes_held("china") == ["Mongolia"]


def test_r9_b63_a_power_that_is_only_spared_for_its_counterattack_does_not_win():
    homes = {"usa": "Alaska", "ussr": "Kola", "china": "Tibet"}
    powers = {seat: {"nukes": 2, "homes": [home]} for seat, home in homes.items()}
    table = plain("attack", homes, powers=powers).play("usa: nuke Kola, Tibet")
    assert table.play("ussr: nuke Alaska", "china: nuke Alaska").winners == []


def test_b62_t9_nobody_is_left_waiting_to_answer_an_attacker_that_resigned():
    assert border_war([1] * 4).play("ussr: attack Kazakh -> Mongolia", "ussr: resign").topic == "planning"


def test_b35_an_attack_that_leaves_no_attacker_is_no_victory_on_the_map():
    table = border_war([6, 6, 6], kazakh=1, mongolia=1).play("ussr: attack Kazakh -> Mongolia")
    assert [trail.kind for trail in table.match.view().trails] == ["repelled"]


def test_b62_a_power_that_resigns_is_removed():
    table = border_war([1] * 4).play("ussr: attack Kazakh -> Mongolia", "china: resign")
    assert table.world.holder("Mongolia") is None and table.waiting == ["ussr"]


def test_the_odds_are_exact():
    # Two dice kill 1 unless they total 2; the defender's two dice kill 3 or more on 9 to 12.
    assert RULES.odds("3 armies", "1").figures["win"] == pytest.approx(35 / 36 * 26 / 36)
    assert RULES.odds("1 navy, 1 L-star", "1 army, no set").figures["win"] == pytest.approx(35 / 36 * 2 / 6)
    assert RULES.odds("2 nukes", "2 L-stars").figures["win"] == pytest.approx(11 / 36)
    with pytest.raises(Refusal, match="can't read"):
        RULES.odds("a horde", "3")


def test_a_number_written_just_before_by_air_counts_the_armies():
    table = plain("attack", turn="usa", forces={"Alaska": {"usa": 7}}, powers={"usa": stocked(5, 12, 5)})
    heard = hear(
        Outcome(table.match, [], [], False, False, set()),
        "usa: I'll attack Siberia from Alaska with 3 by air.",
    )
    assert [remark.reason for remark in heard.understood] == ["attack Alaska -> Siberia with 3 by air"]
