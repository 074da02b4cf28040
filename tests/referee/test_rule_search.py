"""A newcomer's questions find their rules."""

import tomllib
from pathlib import Path

import pytest

from bot.referee.text import rulebook
from bot.referee.text.wording import WORDINGS
from engine import RULESETS
from tests.referee.club import plain

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))
every_game = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)


def place_of_answer(rules, question, answers):
    starts = tuple(f"{answer}:" if answer[-1].isdigit() else answer for answer in answers)
    found = map(plain, rulebook.look_up(rules, question))
    return next((place for place, line in enumerate(found, 1) if line.startswith(starts)), None)


@every_game
def test_the_answer_is_mostly_first_and_always_among_the_first_three(rules):
    places = {asked: place_of_answer(rules, asked, answers) for asked, answers in QUESTIONS[rules.id].items()}
    assert [asked for asked, place in places.items() if place not in (1, 2, 3)] == []
    assert places["how do I win?"] == 1 and list(places.values()).count(1) >= 0.8 * len(places)


@every_game
def test_a_guide_names_only_rules_that_exist(rules):
    guide = WORDINGS[rules.id].guide
    assert {*guide.topics, *guide.replaced} <= set(rulebook.numbered_rules(rules))


@pytest.mark.parametrize("question", ["zzzqq", "???", "how do I"])
def test_a_question_with_no_answer_says_where_else_to_look(question):
    assert "“help play”" in plain(rulebook.look_up(RULESETS["nuclear"], question))


def test_a_rule_that_only_points_to_another_brings_it_along():
    assert [line[:3] for line in rulebook.look_up(RULESETS["capitals"], "rule b58")] == ["B58", "B50"]


def test_a_rule_that_is_switched_off_is_left_out_or_marked_and_so_are_the_credits():
    nuclear = RULESETS["nuclear"]
    assert "N13" not in plain(rulebook.look_up(nuclear, "can I move nukes?"))
    assert "off in this game" in plain(rulebook.look_up(nuclear, "last strike"))
    assert "off in this game" not in plain(rulebook.look_up(nuclear, "last strike", {"last_strike": "on"}))
    assert "fan page" not in plain(rulebook.look_up(RULESETS["diceless"], "what is my mission?"))
