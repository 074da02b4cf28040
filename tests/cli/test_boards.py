"""`brink boards`, and playing in the terminal on a board from a file."""

import json
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from tests.boards.baked_once import baked_once  # noqa: F401
from tests.boards.samples import COUNTS, conquest, domination_files, split_in_two, zipped
from tests.cli.test_play import folder  # noqa: F401


@pytest.fixture(autouse=True)
def files(folder):  # noqa: F811
    Path("my maps").mkdir()
    for name, data in domination_files().items():
        Path("my maps", name).write_bytes(data)
    Path("skerries.zip").write_bytes(zipped(domination_files()))


def brink(*arguments, typed="", status=0):
    result = CliRunner().invoke(app, list(arguments), input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


@pytest.mark.parametrize("path", ["my maps/skerries.map", "skerries.zip", "my maps"])
def test_check_counts_a_board_without_a_database(path):
    before = set(Path().rglob("*"))
    found = json.loads(brink("boards", "check", path, "--json"))
    assert found == COUNTS | {"warnings": [], "playable": True, "title": "Skerries", "credit": "Mara Quill"}
    assert set(Path().rglob("*")) == before


def test_check_succeeds_whenever_the_graph_can_be_read():
    Path("flawed.map").write_text(conquest().replace(",Birchholm", ",Atlantis", 1))
    found = json.loads(brink("boards", "check", "flawed.map", "--json"))
    assert found["one_way"] == 1 and "line 10: Alder Bay has the unknown neighbour" in found["warnings"][0]
    Path("diary.map").write_text("Dear diary")
    assert "diary.map: This isn't" in brink("boards", "check", "diary.map", status=2)
    assert "No such file" in brink("boards", "check", "absent.map", status=2)


@pytest.mark.long
def test_a_board_on_which_no_game_could_end_starts_none():
    Path("split.map").write_text(split_in_two())
    assert json.loads(brink("boards", "check", "split.map", "--json"))["playable"] is False
    assert "No game can start on sundered" in brink("play", "--board", "split.map", status=2)


@pytest.mark.long
def test_check_draws_the_board():
    brink("boards", "check", "skerries.zip", "--map", "out.png")
    assert Image.open("out.png").width > 500


@pytest.mark.long
def test_a_board_is_added_shown_played_on_and_removed():
    assert "Added skerries" in brink("boards", "add", "my maps/skerries.map", "--credit", "Tom Reed")
    assert "skerries: Skerries, by Mara Quill, Tom Reed. 12 territories" in brink("boards", "list")
    assert "skerries" not in brink("boards", "list", "--server", "5")
    assert "17 borders" in brink("boards", "show", "skerries", "--map", "shown.png")
    assert Path("shown.png").exists()
    assert json.loads(brink("simulate", "--board", "skerries", "--games", "1", "--json"))["finished"] == 1
    assert "Lärkholm" in brink("play", "--game", "classic", "--option", "board=Skerries", typed="board\n")
    assert "is removed" in brink("boards", "remove", "skerries")
    assert "Lärkholm" in brink("play", typed="board\n")
    assert "no board called “skerries”" in brink("play", "--board", "skerries", status=2)


@pytest.mark.long
def test_a_file_is_played_on_by_its_path_and_its_record_replays_anywhere():
    assert "Lärkholm" in brink("play", "--option", "board=my maps/skerries.map", typed="board\n")
    assert "No board has been added" in brink("boards", "list")
    brink("export", "1")
    brink("simulate", "--game", "classic", "--board", "skerries.zip", "--games", "1", "--record", "won.json")
    for name in ("brink-1.json", "won.json"):
        record = json.loads(Path(name).read_text())
        assert record["board"]["credit"] == "Mara Quill" and record["art"]
        assert "Mara Quill" not in json.dumps(record["turns"])
    brink("verify", "won.json")
    brink("replay", "brink-1.json", "--out", "replay.gif")
    assert Image.open("replay.gif").format == "GIF"
    Path("won.json").write_text(json.dumps(record | {"art": "AAAA"}))
    assert "art of its board is damaged" in brink("replay", "won.json", "--out", "replay.gif", status=2)


@pytest.mark.long
def test_a_position_file_names_a_board_by_its_path_or_its_name():
    position = {
        "game": "classic",
        "players": ["red", "blue"],
        "turn": "red",
        "phase": "attack",
        "territories": {"Kelpie": {"owner": "blue", "armies": 1}},
        "rest": {"owner": "red", "armies": 50},
    }
    Path("my maps/end.json").write_text(json.dumps(position | {"options": {"board": "skerries.map"}}))
    judged = brink("judge", "my maps/end.json", "-", "--json", typed="red: attack Juniper -> Kelpie")
    assert json.loads(judged)["winners"] == ["red"]
    brink("boards", "add", "skerries.zip")
    Path("end.json").write_text(json.dumps(position | {"options": {"board": "skerries"}}))
    assert " win" in brink("play", "--position", "end.json", typed="attack Juniper -> Kelpie\n")
