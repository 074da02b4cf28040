"""Simultaneous turns and pacts in the terminal, with fog and teams, and in a simulation."""

import json
from pathlib import Path

import pytest

from tests.cli.test_play import brink, folder  # noqa: F401 (the fixture applies itself)

ROUND = {
    "game": "classic",
    "players": ["red", "blue", "green"],
    "round": 2,
    "options": {"turns": "together", "pacts": "announce", "fog": "on"},
    "territories": {
        "Brazil": {"owner": "red", "armies": 60},
        "Peru": {"owner": "blue", "armies": 9},
        "Siam": {"owner": "blue", "armies": 40},
    },
    "rest": {"owner": "green", "armies": 1},
}


@pytest.mark.long
def test_a_foggy_round_is_planned_against_computers_under_a_truce(undrawn):
    Path("round.json").write_text(json.dumps(ROUND))
    typed = (
        "truce with Blue on Brazil, Peru\nplace 3 Brazil\nattack Peru\ny\nundo\nattack Venezuela\nend\nquit\n"
    )
    screen = brink("play", "--position", "round.json", typed=typed)
    assert "agree on a truce" in screen and "That breaks your truce" in screen
    assert "Round 3: everyone plans" in screen and "breaks their word" not in screen


@pytest.mark.long
@pytest.mark.parametrize("game", ["classic", "nuclear"])
def test_a_simulation_finishes(game):
    arguments = f"simulate --game {game} --players 4 --games 1 --option turns=together --json"
    counts = json.loads(brink(*arguments.split()))
    assert (counts["finished"], counts["faults"]) == (1, {})
