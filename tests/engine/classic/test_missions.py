"""M1 and M2: Classic Risk with `goal=missions`."""

import pytest

from engine import RULESETS, Match, PositionError
from engine.core.simulation import play_out
from tests.engine.tabletop import Tabletop

CLASSIC = RULESETS["classic"]


def table(missions, goal="missions"):
    held = {"Alaska": ("red", 30), "Alberta": ("blue", 30), "Kamchatka": ("green", 1)}
    return Tabletop.at(
        game="classic",
        players=["red", "blue", "green"],
        phase="attack",
        options={"goal": goal},
        territories={name: {"owner": owner, "armies": armies} for name, (owner, armies) in held.items()}
        | {"Peru": {"owner": "blue", "armies": 1}},
        rest={"owner": "neutral", "armies": 1},
        missions=missions,
    )


def test_m1_each_player_is_told_only_their_own_mission_and_only_with_that_goal():
    match = Match.start(CLASSIC, 3, "seed", {"setup": "quick", "goal": "missions"}).match
    assert [list(match.view(seat).visible.missions) for seat in ("red", None)] == [["red"], []]
    assert not Match.start(CLASSIC, 3, "seed", {"setup": "quick"}).match.view("red").visible.missions


def test_m1_a_mission_wins_once_the_conquest_is_moved_into():
    game = table({"red": "destroy green"}).play("red: attack Alaska -> Kamchatka", "red: occupy 5")
    assert (game.winners, game.world.lands["Kamchatka"].armies) == (["red"], 5)
    assert game.told("missions_shown")


def test_m2_a_victim_whom_another_destroys_leaves_24_territories():
    game = table({"blue": "destroy green"}).play("red: attack Alaska -> Kamchatka", "red: occupy 5")
    assert (game.winners, game.match.position()["missions"]["blue"]) == (None, "24 territories")


def test_a_position_has_missions_only_with_that_goal():
    with pytest.raises(PositionError, match="goal"):
        table({"red": "destroy green"}, "domination")


@pytest.mark.parametrize(("goal", "reason"), [("missions", "mission"), ("domination", "last player")])
def test_computers_play_to_the_goal(goal, reason):
    *_, last = play_out(Match.start(CLASSIC, 4, "goal", {"goal": goal}).match, most=3000)
    assert reason in last.outcome.match.ending.reason
