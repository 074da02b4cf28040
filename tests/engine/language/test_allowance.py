"""A text that no turn could need is refused early, with the limit that it broke."""

import json

import pytest

from engine import RULESETS, load_position
from engine.core.match import grammar_for
from engine.language import MOST_FAULTS, Interpreter, interpreter, lines_for, read
from tests.plain_writing import CROSSROADS

RULES = RULESETS["nuclear"]
MOST_ORDERS = 400


def clauses_in(lines):
    return read(RULES, grammar_for(RULES), lines, MOST_ORDERS).clauses


def listing(count):
    return ", ".join(["1 on Peru"] * count)


@pytest.mark.parametrize(
    ("lines", "limit"),
    [
        ([f"I put {listing(101)}"], "more than 100 things"),
        (["I cash in " + " ".join(["Peru Siam"] * 5)] * 101, "more than 1,000 places"),
        (["I attack Qqq from Peru"] * 30, f"after {MOST_FAULTS} lines"),
    ],
)
def test_reading_stops_at_a_limit(lines, limit):
    last = clauses_in([*lines, "end"])[-1]
    assert last.fault and limit in last.fault


def test_a_list_within_the_limit_is_read_and_exact_text_has_none():
    assert [clause.fault for clause in clauses_in([f"I put {listing(100)}"])] == [None] * 100
    assert len(clauses_in([f"place {listing(150)}"])[0].exact) == 150


def test_clauses_of_one_form_are_written_together_as_they_are_apart():
    clauses = clauses_in(["I put 2 on Peru, 2 on Siam, then take Egypt with 3, take Ural with 3"])
    assert lines_for(RULES, *clauses) == [line for each in clauses for line in lines_for(RULES, each)]


def test_only_so_many_orders_may_leave_their_source_to_be_found(monkeypatch):
    monkeypatch.setattr(interpreter, "MOST_SEARCHES", 1)
    match = load_position(json.dumps(CROSSROADS), "dice").match
    script = Interpreter(match).say("red", clauses_in(["Take Egypt.", "Take India."]))
    assert len(script.understood) == 1 and "at most 1 orders" in script.unread.refusal.reason
