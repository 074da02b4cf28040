import pytest

from engine import RULESETS, Match


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_example_in_a_games_help_reads_as_its_order(rules):
    grammar = Match.start(rules, rules.players[-1], "examples").match.grammar()
    assert [type(grammar.parse(kind.example)[0]) for kind in rules.orders] == list(rules.orders)
