"""V1-V3. `scripts/bench playtest` shows what they do to whole games."""

import pytest

from engine.core.options import read_options
from scripts.benchmarks.playtest import idler, play
from tests.engine.superpowers.tables import RULES, new_game, political

BALANCED = {"table": "balanced"}


def test_the_first_preset_is_balanced_with_every_addition_on_and_the_authors_own_is_offered():
    options = read_options(RULES.options, RULES.presets[0].options)
    assert options.is_balanced and options.overlay and options.launch_checks and options.double_deck
    assert {} in [preset.options for preset in RULES.presets]


@pytest.mark.parametrize(
    ("table", "cash", "prices"), [("all", 7000, (25, 10)), ("balanced", 2000, (200, 200))]
)
def test_a_sale_lowers_the_price_no_further_than_the_tables_floor(table, cash, prices):
    game = new_game(2, table=table)
    assert game.cash("blue") == cash + 250
    sale = game.seal("blue: sell 2 oil").last("traded")
    assert (sale.price, sale.new_price) == prices


def test_research_is_cheaper_at_the_balanced_table_and_prospecting_is_not():
    table = political("build", options=BALANCED, dice=[1], cards=["Iran Oil", "nuke", "Iran Oil"])
    table.seal("usa: research nukes", "usa: prospect oil")
    assert [search.cost for search in table.told("searched")] == [2 * 100 + 500, 200]


def test_the_benchmarks_idle_power_produces_nothing():
    record = play({"end_cycle": "2"}, 0, idler, 2)
    assert [event.output for event in record.events if event.name == "paid" and event.seat == "blue"] == [
        {},
        {},
    ]
