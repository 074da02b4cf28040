"""Position files and table options."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.referee.game.table_options import split
from engine import PositionError, Refusal, load_position
from engine.core.options import describe, read_options
from tests.engine.classic.positions import NUCLEAR

FILE = """game = "nuclear"
players = ["red", "blue"]
phase = "attack"
rest = { owner = "blue", armies = 1 }
dice = [6, 1]
options = { last_strike = true }

[territories]
Alaska = { owner = "red", armies = 5, nukes = 2 }
Siam = { coins = 2, marker = "red" }

[hands]
red = ["Alaska", "joker"]
"""


def position(text):
    return load_position(text, "seed").match.position()


@pytest.mark.parametrize(
    "text",
    [
        FILE.upper().replace("TRUE", "true"),
        FILE.replace('"red"', "“ Red ”").replace(" = ", "\u00a0=\t"),
        FILE.replace("armies = 5", 'armies = "5"')
        .replace("true", '"on"')
        .replace("Siam", '"southeast asia"'),
        json.dumps(position(FILE)),
    ],
    ids=["capitals", "smart quotes", "other spellings", "its own output"],
)
def test_the_same_position_however_it_is_written(text):
    assert position(text) == position(FILE)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"nuclear"', '"chess"', 1, "no game called “chess”"),
        (', "blue"]', "]", 2, "2 to 6 players"),
        ('"blue"]', '"Red"]', 2, "listed twice"),
        ('"attack"', '"lunch"', 3, "It can be start or attack"),
        ('"attack"', "attack", 3, 'Text goes in quotes: "attack"'),
        ("phase", "// phase", 3, "they start with #"),
        ("phase", "fase", 3, "“fase” isn't a key"),
        ("dice = [6, 1]", 'Phase = "start"', 3, "given twice"),
        ("[6, 1]", "[7]", 5, "No die shows 7"),
        ("true", "True", 6, "Write true"),
        ("true", '"maybe"', 6, "It can be off or on"),
        ("Alaska =", "North Africa =", 9, 'goes in quotes: "North Africa"'),
        ("Alaska =", "Alsaka =", 9, "Did you mean Alaska?"),
        ("armies = 5", "armies = 2.5", 9, "a whole number"),
        ("armies = 5", "armies = 500000", 9, "9999"),
        ("armies = 5", "armies = 0", 9, "at least 1 army"),
        ('owner = "red"', 'owner = "pink"', 9, "“pink” isn't one of"),
        ("coins = 2", "coins = 3", 10, "1 or 2 coins"),
        ("Siam =", "alaska =", 9, "twice"),
        ('"joker"', '"Alaska"', 13, "no more Alaska"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(PositionError) as caught:
        position(FILE.replace(old, new))
    assert cause in caught.value.cause and caught.value.line == line


def test_a_hosted_game_may_not_fix_its_dice():
    with pytest.raises(PositionError, match="line 5: A hosted game rolls its own dice"):
        load_position(FILE, "seed", hosted=True)


KEYS = position(FILE)
WORDS = st.sampled_from(["red", "Peru", "owner", "armies", "nukes", "sets", "", "\ud800", "9" * 5000])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.sampled_from([*KEYS, "rest", "dice", "\ud800"]), VALUES)
def test_any_value_under_any_key_gives_a_game_or_a_position_error(key, value):
    with suppress(PositionError):
        match = load_position(json.dumps(KEYS | {key: value}), "seed").match
        assert match.ending or match.waiting


def test_options_are_read_as_people_type_them():
    options = read_options(NUCLEAR.options, split("Setup = QUICK, last-strike; sets=fixed", NUCLEAR))
    assert (options.setup, options.last_strike, options.sets, options.fortify) == (
        "quick",
        True,
        "fixed",
        "connected",
    )
    assert {option.name: option.offered[0] for option in describe(NUCLEAR.options)} == {
        "pacts": "off",
        "teams": "off",
        "teams_by": "choice",
        "setup": "deal",
        "fortify": "connected",
        "turns": "alternate",
        "fog": "off",
        "sets": "rising",
        "last_strike": "off",
        "board": "regular",
    }


@pytest.mark.parametrize(
    ("text", "cause"), [("setup=fast", "It can be deal, draft or quick"), ("stup=deal", "Did you mean setup")]
)
def test_a_bad_option_is_refused_with_the_choices(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_options(NUCLEAR.options, split(text, NUCLEAR))
