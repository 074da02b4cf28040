"""`brink odds`."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app


def odds(*arguments):
    return CliRunner().invoke(app, ["odds", *arguments])


def test_json_has_the_exact_chance():
    assert json.loads(odds("1", "1", "--json").stdout)["win"] == pytest.approx(15 / 36, abs=1e-15)
    assert json.loads(odds("5", "5", "--json", "--game", "Nuclear Risk").stdout)["win"] == pytest.approx(
        0.506, abs=5e-4
    )


def test_the_chance_is_put_in_words():
    assert odds("5", "5 armies").stdout.startswith("5 attackers against 5 defenders: 51% to win.")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["0", "3"], "“0” isn't a number of armies"),
        (["3", "many"], "“many” isn't a number of armies"),
        (["3", "1001"], "from 1 to 1,000"),
        (["3", "3", "--game", "nucular"], "Did you mean nuclear?"),
    ],
)
def test_bad_input_is_named_with_status_2(arguments, cause):
    result = odds(*arguments)
    assert result.exit_code == 2 and cause in result.stderr


def test_the_world_wars_calculator_takes_terms_options_and_places(tmp_path):
    plan = ["--rounds", "1", "--losses", "tank", "--bombard", "1 cruiser", "--option", "luck=low"]
    figures = json.loads(odds("2 tanks", "3 inf", "--game", "worldwar", "--json", *plan).stdout)
    assert (figures["retreat"], figures["swing"]) == pytest.approx((1, 1.5 * 3 - 5))
    assert odds("Egypt", "--game", "worldwar").stdout.startswith("Egypt: Germany attacks with")
    spaces = {"Poland": {"Germany": "1 tank"}, "East Poland": {"Soviet Union": "1 infantry"}}
    position = tmp_path / "position.json"
    position.write_text(json.dumps({"game": "worldwar", "players": ["axis", "allies"], "spaces": spaces}))
    assert (
        "1 tank against 1 infantry: 50%" in odds("Poland", "East Poland", "--position", str(position)).stdout
    )
    assert "take only two forces" in odds("3", "2", "--rounds", "1").stderr
