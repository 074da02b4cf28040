"""What players meet: written turns, menus, reports, position files and saved games."""

import json
import re
from pathlib import Path

import pytest

from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Match, PositionError, load_position
from engine.core.completion import complete
from engine.core.menus import Menu, compose
from engine.core.phrasing import spell
from engine.core.script import Script, read_line
from engine.core.words import titled
from engine.worldwar.orders import Move
from tests.engine.worldwar.front import HIT, MISS, Front, front

RULES = RULESETS["worldwar"]
WORDING = WORDINGS["worldwar"]
HERE = Path(__file__).parent
PAGE = (HERE.parents[2] / "docs/games/worldwar.md").read_text(encoding="utf-8")


def report(table):
    return WORDING.report([event for event in table.events if event.to is None], titled)


def test_every_base_and_nuclear_rule_is_on_the_page_and_named_by_a_test():
    rules = {f"b{number}" for number in range(1, 82)} | {f"n{number}" for number in range(1, 29)}
    names = [
        name
        for path in HERE.rglob("test_*.py")
        for name in re.findall(r"def test_(\w+)", path.read_text("utf-8"))
    ]
    named = {word for name in names for word in name.split("_")}
    assert rules | {f"e{number}" for number in range(1, 16)} <= named
    assert rules <= {rule.lower() for rule in re.findall(r"^\| (\w\d+) \|", PAGE, re.MULTILINE)}


def test_the_pages_turn_can_be_sent_as_one_message():
    match = Match.start(RULES, 2, "page").match
    written = re.search(r"```\n(buy.*?)```", PAGE, re.DOTALL)[1].splitlines()
    lines = [
        line for n, text in enumerate(written) for line in read_line(match, match.grammar(), n, "axis", text)
    ]
    script = Script(match).play(lines)
    assert (script.refused, script.unconfirmed, script.skipped, script.match.waiting) == (
        None,
        None,
        [],
        ("allies",),
    )


def test_every_order_on_the_page_and_every_example_reads():
    grammar = Match.start(RULES, 2, "page").match.grammar()
    cells = re.findall(
        r"^\| (`.*?) \|", PAGE[PAGE.index("## Orders") : PAGE.index("## Powers")], re.MULTILINE
    )
    texts = [text for cell in cells for text in re.findall("`(.*?)`", cell)]
    assert len(texts) > 40
    for text in [
        *texts,
        *(kind.example for kind in RULES.orders if kind.__module__.startswith("engine.worldwar")),
    ]:
        (order,) = grammar.parse(text)
        assert grammar.parse(spell(order)) == [order]


def test_a_stray_place_or_fight_skips_no_attack_and_ends_no_turn():
    front("GE Poland: tank").bar("fight all", "B3")
    front("GE Germany: factory", phase="purchase", has={"money": 3}).order("buy inf").bar(
        "place inf Germany", "B3"
    )
    front(phase="noncombat move").bar("place inf Germany", "B3")


def test_a_move_by_taps_shows_the_odds():
    table = front("GE Poland: 2 inf, tank", "SU East Poland: 2 inf")
    targets = compose(table.match, "axis", Move, [])
    pick = next(option.pick for option in targets.options if option.label == "East Poland")
    units = compose(table.match, "axis", Move, [pick])
    assert isinstance(units, Menu) and units.options[0][1:] == (
        "All: 2 infantry, 1 tank",
        "81% to win",
    )
    assert (
        spell(compose(table.match, "axis", Move, [pick, 0]))
        == "move 1 tank, 2 infantry Poland -> East Poland"
    )


def test_autocomplete_survives_a_half_typed_move():
    match = front(board="setup").match
    assert "Karelia" in [
        found.text for found in complete(match, "axis", Move, "target", {"source": "Germany"})
    ]
    assert (
        complete(
            match,
            "axis",
            Move,
            "units",
            {"source": "Poland", "target": "East Poland", "units": "9 tanks, in"},
        )
        == []
    )


def test_a_battle_is_reported_in_a_few_lines_with_the_dice_on_request():
    table = front("GE Finland: 2 inf, tank", "SU Karelia: inf", dice=[MISS, MISS, MISS, HIT, MISS, 3, MISS])
    assert report(table.order("move Finland -> Karelia", "fight"))[1:] == [
        "Germany attacks Karelia with 2 infantry, 1 tank from Finland.",
        (
            "Karelia, after 2 rounds: Germany wins with 1 infantry, 1 tank left. Germany loses 1 infantry; "
            "Soviet Union loses 1 infantry."
        ),
        "Germany takes Karelia, and with it Leningrad.",
    ]
    assert WORDING.dice(table.told("fought")[0], titled)[1:3] == [
        "Round 1:",
        "Germany, 2 infantry, at 1: 6 6 (0 hits)",
    ]


def test_the_hand_shows_the_draft_and_the_sheets_show_the_objectives():
    table = front(board="setup").order("move tank Poland -> East Poland")
    mine, theirs = (WORDING.hand(table.match.view(seat), titled) for seat in ("axis", "allies"))
    assert "Drafted 1 tank: Poland → East Poland (attacking)." in mine and len(theirs) == 1
    assert "US1 ✗ pays 5 for France" in WORDING.sheets(table.match.view(), titled)["objectives"]


def test_the_pages_position_loads_and_any_position_survives_writing_out():
    page = Front(load_position(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1], "seed").match)
    assert (page.war.wastelands, page.units("sz5")) == (["Egypt"], "2 infantry, 1 transport")
    for match in (page.match, Match.start(RULES, 5, "seed", {"setup": 1942}).match):
        keys = match.position()
        assert load_position(json.dumps(keys), "seed").match.position() == keys


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"spaces": {"Poland": {"SU": "inf"}}}, "must be the “owner”"),
        ({"spaces": {"Poland": {"GE": "sub"}}}, "submarine can't be in Poland"),
        ({"spaces": {"Poland": {"GE": "3 dragons"}}}, "no unit called"),
        ({"spaces": {"Poland": {"GE": 3}}}, "expected text"),
        ({"spaces": {"Poland": {"damage": 1}}}, "needs a factory"),
        ({"spaces": {"sz5": {"GE": "transport, 2 tanks"}}}, "no room aboard"),
        ({"spaces": {"Spain": {"owner": "GE"}}}, "Nobody can hold"),
        ({"spaces": {"Russia": {"wasteland": True}}}, "victory city"),
        ({"spaces": {"India": {"China": "inf"}}}, "stay in China"),
        ({"powers": {"GE": {"player": "allies"}}}, "all on one side"),
        ({"power": "China"}, "must be one of"),
        ({"options": {"seats": "GE,JP,IT,SU+UK+US"}}, "for 4 players"),
    ],
)
def test_a_faulty_position_says_what_is_wrong(keys, fault):
    with pytest.raises(PositionError, match=fault):
        load_position(json.dumps({"game": "worldwar", "players": ["axis", "allies"], **keys}), "seed")


def test_a_game_saved_during_an_interception_plays_on():
    table = Front(Match.load(RULES, (HERE / "saved_in_an_interception.json").read_bytes()))
    assert table.order("pass").war.factories == {}
    assert table.order("fight all").end_turn().war.turn.power == "Soviet Union"
