"""`check_forces` refuses just what `odds` does."""

from itertools import product

import pytest

from engine import RULESETS, Refusal

FORCES = {
    "nuclear": ["3", "2 armies", "0", "1001"],
    "diceless": ["3", "2 armies", "0", "9" * 12],
    "classic": ["3", "2 armies", "0", "1001"],
    "capitals": ["3", "4 2d8", "2 station", "3 with Land", "3 wizards", "501"],
    "worldwar": ["2 inf", "1 tank, 1 fighter", "1 destroyer", "1 AA gun", "900 inf"],
    "superpowers": ["3", "2 nukes", "2 L-stars", "1 army, 73 L-stars", "3, no set", "1000"],
}


def refusal_of(read, *forces):
    try:
        read(*forces)
    except Refusal as refusal:
        return refusal.reason, refusal.rule, refusal.instead
    return None


@pytest.mark.parametrize("game", RULESETS)
def test_checking_forces_refuses_just_what_the_odds_do(game):
    rules = RULESETS[game]
    battles = list(product([*FORCES[game], "", "a horde"], repeat=2))
    refusals = [refusal_of(rules.check_forces, *forces) for forces in battles]
    assert refusals == [refusal_of(rules.odds, *forces) for forces in battles]
    assert any(refusals) and not all(refusals)


@pytest.mark.parametrize("game", RULESETS)
def test_checking_forces_works_no_odds_out(game, monkeypatch):
    rules = RULESETS[game]
    monkeypatch.setattr(type(rules), "odds", lambda *forces: pytest.fail("The odds were worked out."))
    assert rules.check_forces(FORCES[game][0], FORCES[game][0]) is None
