"""`brink simulate`."""

import json
from itertools import islice

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from engine.core.simulation import play_out


def simulate(arguments):
    return CliRunner().invoke(app, ["simulate", *arguments.split()])


def counts(arguments):
    return json.loads(simulate(f"{arguments} --json").stdout) | {"seconds": None}


@pytest.mark.long
def test_the_same_seed_gives_the_same_counts():
    first = counts("--game nuclear --games 2 --seed 1")
    assert first == counts("--game nuclear --games 2 --seed 1") != counts("--game nuclear --games 2 --seed 2")
    assert (
        first["games"] == first["finished"] == first["events"]["game_ended"] == sum(first["endings"].values())
    )
    assert first["events"]["deployed"] == 2 * 4


def test_players_and_options_reach_the_game():
    events = counts("--games 1 --players 3 --option setup=draft --option last_strike")["events"]
    assert (events["claimed"], events["deployed"]) == (42, 3)


def test_a_game_stopped_by_the_cap_is_not_finished(monkeypatch):
    monkeypatch.setattr("bot.cli.simulate.play_out", lambda match: islice(play_out(match), 10))
    assert simulate("--games 2").stdout.startswith("0 of 2 games finished, with 20 orders")


def test_a_fault_in_the_computers_order_is_counted_and_the_default_is_played(monkeypatch, tmp_path):
    def fail(_):
        raise ValueError("no way out")

    monkeypatch.setattr("engine.classic.strategy.Strategist.deploy", fail)
    result = simulate(f"--games 1 --players 3 --record {tmp_path}/game.json")
    assert result.exit_code == 0 and result.stdout.startswith("1 of 1 game finished")
    assert "the default was played" in result.stdout and "  ValueError: no way out" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--players 9", "2 to 6 players"), ("--option sets=huge", "rising or fixed"), ("--games 0", "--games")],
)
def test_bad_input_is_named_with_status_2(arguments, cause):
    result = simulate(arguments)
    assert result.exit_code == 2 and cause in result.stderr
