"""The battle calculator, held against the battles that the referee really fights."""

import pytest

from engine import RULESETS, Refusal
from engine.core.calculator import Query
from engine.worldwar.combat.attrition import Arms, force_of
from engine.worldwar.combat.clash import Clash
from engine.worldwar.combat.odds import chances, prospects
from engine.worldwar.units import PROFILES
from tests.engine.worldwar.front import every_outcome, front

CALCULATOR = RULESETS["worldwar"].calculator
LOW = {"luck": "low"}


def ask(text, table=None):
    sides, terms = CALCULATOR.part(text)
    attackers, _, defenders = sides.rpartition(" vs ")
    return CALCULATOR.odds(Query(attackers, defenders, terms), table and table.match.view("axis"))


def lost(table, power):
    losses = (event.lost.get(power, {}) for event in table.told("fought"))
    return sum(PROFILES[kind].cost * count for units in losses for kind, count in units.items())


@pytest.mark.parametrize(
    ("pieces", "moves", "faces"),
    [
        (
            ("GE Finland: bomber, 2 tanks", "SU Karelia: 3 inf, aa"),
            ["move 2 tanks Finland -> Karelia", "strike tactical Karelia"],
            lambda roll: {1: 1, 2: 1, 3: 1, 4: 1, 6: 2} if roll else {1: 1, 6: 5},
        ),
        (
            ("GE Germany: tank", "GE Finland: 3 tanks", "GE sz5: transport, cruiser", "SU Karelia: 3 tanks"),
            ["move Germany -> Karelia", "move Finland -> Karelia"],
            lambda roll: {1: 3, 6: 3},
        ),
    ],
    ids=["a tactical strike through AA fire", "a landing with bombardment"],
)
def test_the_swing_is_that_of_every_way_the_real_battle_can_go(pieces, moves, faces):
    def declared(dice=()):
        return front(*pieces, knows=["bomb"], options=LOW, dice=list(dice)).order(*moves)

    def fought(dice):
        return declared(dice).order("done", "fight Karelia for 1 round, retreat to Finland")

    ends = list(every_outcome(fought, faces))
    details = ask("Karelia, retreat after 1 round", declared()).details
    taken = sum(chance for table, chance in ends if table.holder("Karelia") == "Germany")
    swing = sum(chance * (lost(table, "Soviet Union") - lost(table, "Germany")) for table, chance in ends)
    assert (details["capture"], details["swing"]) == pytest.approx((float(taken), float(swing)))


def test_one_round_gives_the_chances_the_survivors_and_the_swing():
    odds = ask("1 tank vs 1 infantry, retreat after 1 round")
    assert odds.text.splitlines() == [
        "1 tank against 1 infantry: 33% to win, 17% to lose, 17% a draw, 33% to retreat.",
        "Attackers left, on average: 0.7 tanks.",
        "Defenders left, on average: 0.5 infantry.",
        "Expected swing: -0.2 IPC. The attacker loses 1.7, and the defender 1.5.",
        "Counted: a retreat after 1 round.",
    ]


def test_each_side_has_its_order_of_loss():
    usual = ask("2 tanks, 2 fighters vs 3 inf, 1 bomber once, low luck").details
    chosen = ask(
        "2 tanks, 2 fighters losing fighter first vs 3 inf, 1 bomber once ll, defender losing bmr"
    ).details
    assert (usual["attackers_left"]["fighter"], usual["defenders_left"]["bomber"]) == pytest.approx((2, 1))
    assert (chosen["attackers_left"]["tank"], chosen["defenders_left"]["bomber"]) == pytest.approx((2, 0))
    kept = ask("1 inf, 2 fighters vs 2 inf, keeping one")
    assert kept.details["capture"] == pytest.approx(kept.figures["win"])
    assert "to take the territory" in ask("1 inf, 2 fighters vs 2 inf").text


def test_ships_bombard_one_for_each_unit_landed_and_their_victims_fire_back():
    odds = ask("1 inf vs 1 inf, bombarding with 1 cruiser, 2 battleships, for 1 round")
    assert odds.figures["win"] == pytest.approx((1 - 5 / 6 * 2 / 6) * 4 / 6)
    assert ask("1 inf, 1 battleship vs 1 inf for 1 round") == odds


@pytest.mark.parametrize(
    "clash",
    [
        Clash(force_of(["infantry"] * 5 + ["bomber"]), force_of(["tank"] * 5), flak=1, nuclear=True, left=3),
        Clash(
            force_of(["tank"] * 4 + ["fighter"] * 2 + ["bomber"]),
            force_of(["infantry"] * 9),
            Arms(low_luck=True),
            flak=2,
            shelling=("cruiser",),
            seaborne=("tank",) * 3,
            rounds=2,
        ),
        Clash(force_of(["submarine", "fighter", "cruiser"]), force_of(["submarine", "battleship"]), rounds=2),
    ],
)
def test_trial_battles_agree_with_the_exact_odds(clash):
    assert chances(clash, 0)[:4] == pytest.approx(chances(clash, 10**6)[:4], abs=0.035)


@pytest.mark.parametrize(
    ("battle", "why"),
    [
        ("2 fighters vs 2 subs", "can't be won: aircraft can't hit submarines without a destroyer"),
        ("2 subs vs 1 carrier, 1 fighter", "can't be won: submarines can't hit aircraft"),
        ("1 transport vs 1 transport", "can't be won: transports can't fire"),
        ("1 transport vs 1 cruiser", "can't be won: transports can't fire"),
        ("2 fighters, 1 cruiser vs 3 subs", "of battles neither side can finish the other: aircraft"),
        ("2 fighters vs 1 inf", "Aircraft alone take no territory"),
    ],
)
def test_a_battle_that_cannot_be_decided_says_why(battle, why):
    assert why in ask(battle).text


def test_a_menu_says_why_too_and_follows_the_tables_luck():
    table = front("GE Norway: 2 fighters", "UK sz6: 2 subs").order("move Norway -> sz6")
    assert (
        prospects(table.war, "Sea Zone 6").note
        == "0% to win: aircraft can't hit submarines without a destroyer"
    )
    table = front("GE Poland: 2 tanks", "SU East Poland: 1 inf", options=LOW).order(
        "move Poland -> East Poland"
    )
    assert prospects(table.war, "East Poland").note == "100% to win"
    assert (
        ask("2 tanks vs 1 inf", table).figures["win"]
        == 1
        > ask("2 tanks vs 1 inf, dice", table).figures["win"]
    )


def test_between_rounds_the_odds_are_of_what_is_left():
    table = front("GE sz5: 1 cruiser", "UK sz6: 1 battleship", dice=[1, 6])
    table.order("move sz5 -> sz6", "done", "fight sz6 once")
    assert ask("sz6", table).figures["win"] == prospects(table.war, "Sea Zone 6", ["cruiser"]).win
    assert ask("sz6", table).figures["win"] == pytest.approx(1 / 5)


def test_places_stand_for_forces_on_either_side():
    table = front(
        "GE Poland: 2 inf",
        "GE Germany: 1 bomber",
        "GE sz5: transport, tank, battleship",
        "SU Baltic States: 3 inf",
        "UK sz6: transport, tank, destroyer",
        knows=["bomb"],
    )
    everything = ask("Baltic States", table).text
    assert everything.startswith("Germany attacks with 2 infantry, 1 tank, 1 bomber against 3 infantry")
    assert "bombardment by 1 battleship" in everything and "With a tactical nuclear strike: " in everything
    assert "bombardment" not in ask("sz5, Poland vs Baltic States without bombardment", table).text
    assert ask("4 tanks vs Baltic States", table) == ask("4 tanks vs 3 inf")
    assert ask("Poland vs 1 tank", table) == ask("2 inf vs 1 tank")
    assert ask("9 battleships vs sz6", table).details["defender_loss"] == pytest.approx(7 + 5 + 8)


@pytest.mark.parametrize(
    ("battle", "cause"),
    [
        ("2 inf vs 2 inf for 0 rounds", "1 to 20 rounds"),
        ("2 inf vs 2 inf losing dragons", "no unit called"),
        ("2 inf vs 2 inf once and for all", "can't place"),
        ("2 inf vs 2 inf bombarding with 1 destroyer", "Only a battleship or cruiser"),
        ("2 fighters vs 2 inf bombarding with 1 cruiser", "troops that land"),
        ("2 inf vs 2 inf with a nuke", "needs a bomber"),
        ("2 inf, 1 sub vs 2 inf", "on land or at sea"),
        ("2 inf vs Egypt", "need a board"),
        ("Egypt vs Libya, India", "one place"),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(battle, cause):
    with pytest.raises(Refusal, match=cause):
        ask(battle)


def test_the_odds_at_a_coast_count_all_that_transports_could_bring():
    forces = ("UK United Kingdom: 4 infantry, 1 tank", "UK sz2: 2 transport", "GE France: 2 infantry")
    text = ask("France", front(*forces, power="UK")).text
    assert text.startswith("United Kingdom attacks with 3 infantry, 1 tank against 2 infantry")


def test_initials_and_damaged_battleships_are_read():
    assert ask("6i 2a 3t 2f vs 9i").text.startswith("6 infantry, 2 artillery, 3 tanks, 2 fighters against")
    assert ask("1 bb damaged vs 1 bb").figures["win"] < ask("1 bb vs 1 bb").figures["win"]
