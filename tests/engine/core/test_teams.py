"""Who plays with whom, in any game."""

import pytest

from engine import RULESETS, Match, Refusal
from engine.core.teams import Team, alternating


def test_seats_are_dealt_to_teams_by_turns_and_everyone_sees_them():
    match = Match.start(RULESETS["nuclear"], 4, "seed", {"teams": "2v2"}).match
    match = Match.load(match.rules, match.save())
    assert match.view().teams == (Team("Team A", ("red", "green")), Team("Team B", ("blue", "yellow")))
    assert match.teammates("yellow") == ("blue",)


def test_without_teams_a_seat_is_its_own_side():
    view = Match.start(RULESETS["nuclear"], 4, "seed").match.view()
    assert (view.teams, view.side("red"), view.side(None)) == ((), ("red",), ())


def test_teams_need_their_number_of_players():
    with pytest.raises(Refusal, match="teams=3v3 takes 6 players, not 4"):
        Match.start(RULESETS["nuclear"], 4, "seed", {"teams": "3v3"})


def test_the_world_wars_sides_are_teams_once_they_are_settled():
    rules = RULESETS["worldwar"]
    axis, allies = Match.start(rules, 4, "seed").match.teams
    assert (axis, allies) == (Team("Axis", ("berlin", "tokyo")), Team("Allies", ("moscow", "washington")))
    assert not Match.start(rules, 4, "seed", {"bid": "auction"}).match.teams


def test_teams_alternate_in_the_order_that_they_first_come():
    teams = [Team("Team A", ("a", "b")), Team("Team B", ("x", "y"))]
    assert alternating(teams, ["y", "x", "b", "a"]) == ["y", "b", "x", "a"]
    assert alternating([], ["y", "x", "b", "a"]) == ["y", "x", "b", "a"]
