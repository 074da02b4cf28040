"""Fog in the terminal, and in the commands that need no database."""

import json
import re
from pathlib import Path

import pytest

import render
from tests.cli.test_play import brink, folder  # noqa: F401 (a fixture)
from tests.mail.twins import fingerprint, position

LOOKS = "board\nstatus\nmap Peru\nplace 1 Peru\nodds Brazil vs Peru\n"
TYPED = LOOKS + "place all Indonesia\nnuke Peru\nrecap\nquit\n"


def test_twin_games_look_the_same_in_the_terminal(monkeypatch, tmp_path):
    monkeypatch.setattr(render, "draw", fingerprint)
    shown = []
    for twin in (0, 1):
        (tmp_path / str(twin)).mkdir()
        monkeypatch.chdir(tmp_path / str(twin))
        start = position("nuclear", twin) | {"turn": "red"}
        start["territories"] |= {"Brazil": {"owner": "yellow", "armies": 2 + twin}}
        start["territories"]["Peru"]["armies"] += twin
        Path("start.json").write_text(json.dumps(start))
        screen = brink("play", "--position", "start.json", "--map", "map.png", "--name", "Ann", typed=TYPED)
        screen = re.sub("[0-9a-f]{64}", "the seed's hash", screen.replace(str(Path.cwd()), ""))
        shown.append((screen, Path("map.png").read_bytes()))
    assert shown[0][0].splitlines() == shown[1][0].splitlines()
    assert shown[0][1] == shown[1][1]
    assert "In the fog: Venezuela, Brazil" in shown[0][0] and "Indonesia 3" in shown[0][0]
    assert "Peru still stands" in shown[0][0]


def test_the_judge_sees_through_fog():
    Path("start.json").write_text(json.dumps(position("classic", 0)))
    verdict = brink("judge", "start.json", "-", typed="place 2 Ukraine")
    assert "Ukraine 22" in verdict and verdict.count("places 2 on Ukraine") == 1


@pytest.mark.long
@pytest.mark.parametrize("game", ["classic", "nuclear", "diceless"])
def test_computers_finish_a_foggy_2v2(game):
    options = ("--option", "teams=2v2", "--option", "fog=on")
    counts = json.loads(
        brink("simulate", "--game", game, "--players", "4", "--games", "2", *options, "--json")
    )
    assert counts["finished"] == 2 and not counts["faults"]
