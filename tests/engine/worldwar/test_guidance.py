"""What a player who knows only the buttons is offered and told."""

from bot.referee.text import rulebook
from bot.referee.text.wording.worldwar.objectives import terms
from engine import RULESETS
from engine.core.menus import compose
from engine.worldwar.board import OBJECTIVES
from engine.worldwar.orders import Buy, Fight, Move, Research
from tests.engine.core.test_shortcuts import likely, says
from tests.engine.worldwar.front import HIT, MISS, front
from tests.engine.worldwar.test_openly import WORDING, hand, labels, report


def beside(table, kind, *so_far):
    return "\n".join(WORDING.beside_menu(table.match.view("axis"), kind, so_far))


def menu(table, *chosen):
    picks = []
    for label in chosen:
        options = compose(table.match, "axis", Move, picks).options
        picks += [option.pick for option in options if option.label == label]
    return {option.label: option.note for option in compose(table.match, "axis", Move, picks).options}


def test_b76_objectives_are_on_the_panel_and_in_the_rules():
    shown = hand(front("!CN Kiangsu:", power="JP", phase="purchase"))
    assert "Objective JP1 ✗" in shown and "(lacking Kiangsu)" in shown and "GE1" not in shown
    for name in OBJECTIVES:
        assert terms(name) in rulebook.look_up(RULESETS["worldwar"], f"what is {name}")[0]


def test_a_turn_opens_with_what_was_lost_while_the_others_moved():
    forces = ("GE Poland: 2 inf", "SU East Poland: 2 tanks", "GE France: tank")
    table = front(*forces, power="SU", dice=[HIT, HIT, MISS, MISS])
    table.order("move East Poland -> Poland", "fight").skip_to("GE")
    assert "While the others moved, Germany lost Poland, and 2 infantry." in hand(table)
    assert "While the others" not in hand(table.skip_to("SU"))
    assert "While the others" not in hand(table.skip_to("GE"))


def test_an_island_is_offered_ships_first_and_the_last_ipc_ends_the_phase():
    table = front("JP Japan: factory", power="JP", phase="purchase", has={"money": 17})
    assert says(table.match)[:2] == [
        "Buy 2 infantry, 1 artillery, 1 transport and end the phase",
        "Buy 1 transport, 1 destroyer",
    ]
    assert "Troops from Japan reach the enemy only by transport." in hand(table)


def test_units_and_research_are_explained_beside_their_menus():
    table = front(phase="research", has={"money": 20}, knows=["Radar"])
    assert "Transport: move 2, carries one land unit and one infantry" in beside(table, Buy)
    research = beside(table, Research)
    assert "totalling 3 or less" in research and "Jet Fighters (attack at 4)" in research
    assert "Radar" not in research


def test_free_coasts_are_suggested_first_and_attacks_come_with_odds_unless_hopeless():
    forces = ("JP sz61: transport, inf, art", "JP sz57: destroyer", "US sz53: battleship")
    table = front(*forces, "JP Manchuria: tank", "SU Buryatia: inf", power="JP")
    notes = {shortcut.says: shortcut.note for shortcut in likely(table.match)}
    assert next(iter(notes.items())) == (
        "Sea Zone 61 → Borneo: 1 infantry, 1 artillery by sea",
        "undefended, worth 4 IPC",
    )
    assert notes["Manchuria → Buryatia: 1 tank"] == "50% to beat 1 infantry"
    assert not any("Sea Zone 53" in each for each in notes)


def test_b28_b36_a_target_that_the_menu_withholds_is_explained():
    table = front("JP sz51: transport, inf, cruiser", "US sz50: destroyer", power="JP")
    assert "To land in Philippine Islands, first attack Sea Zone 50" in beside(table, Move, "Sea Zone 51")
    assert "Philippine" not in beside(table.order("move cruiser sz51 -> sz50"), Move, "Sea Zone 51")
    table = front("GE Germany: fighter", "SU Russia: inf", "SU East Poland: inf")
    assert beside(table, Move, "Germany").endswith("free deck in range after Russia.")


def test_b57_a_landing_is_never_offered_one_round_and_b39_comes_first():
    forces = ("GE sz5: transport, inf, tank", "SU Karelia: inf", "GE Poland: 2 inf", "SU East Poland: inf")
    table = front(*forces).order("move inf sz5 -> Karelia")
    assert "1 tank in Sea Zone 5 can join the landing in Karelia, or else must stay aboard" in hand(table)
    table.order("move tank sz5 -> Karelia", "move inf Poland -> East Poland", "move Poland -> Baltic States")
    assert "So far in East Poland" in hand(table) and "to win. Troops that land by sea can't" in hand(table)
    table.order("done")
    assert labels(table, 0) == ["To the end", "To the end, picking your losses"]
    assert "Still to follow: East Poland.\nUndefended, and taken without an order: Baltic" in hand(table)


def test_between_rounds_the_odds_are_given_and_aircraft_withdraw_apart():
    table = front("GE Poland: inf, fighter", "SU East Poland: 2 inf", dice=[MISS] * 4)
    table.order("move Poland -> East Poland", "fight East Poland once")
    assert WORDING.situation(table.match.view(), str.title)[-1].startswith(
        "If the attack goes on to the end: 5"
    )
    assert "1 infantry from East Poland to Poland. Its 1 fighter will land" in report(table.order("retreat"))


def test_aircraft_alone_have_no_land_unit_to_keep():
    table = front("GE Poland: fighter", "SU East Poland: inf").order("move Poland -> East Poland", "done")
    assert len(says(table.match)) == 1
    assert isinstance(compose(table.match, "axis", Fight, [0]), Fight)


def test_a_move_by_sea_says_how_many_transports_it_takes_and_that_they_lie_unguarded():
    table = front("JP Japan: 2 art", "JP sz62: 2 transports", power="JP", phase="noncombat move")
    assert menu(table, "Japan")["Manchuria"] == "held by Japan"
    assert menu(table, "Japan", "Manchuria")["All: 2 artillery"] == "on 2 transports"
    assert "No warship guards your transports in Sea Zone 62" in hand(table)


def test_b48_submarines_that_submerge_are_not_reported_as_beaten():
    table = front("GE sz5: submarine", "UK sz6: submarine").order("move sz5 -> sz6", "fight")
    assert "the last defenders get away from 1 submarine." in report(table)
