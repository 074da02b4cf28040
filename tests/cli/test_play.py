"""`brink play` and `brink games`, on a real database."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.model.records import DAY
from tests.plain_writing import CROSSROADS
from tests.referee.club import Club

LAST_STAND = {
    "game": "nuclear",
    "players": ["red", "blue"],
    "turn": "red",
    "round": 5,
    "phase": "attack",
    "territories": {"Peru": {"owner": "blue", "armies": 1}, "Brazil": {"owner": "red", "armies": 99}},
    "rest": {"owner": "red", "armies": 1},
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DATABASE_URL", "DISCORD_TOKEN", "MAIL_ADDRESS", "MAIL_PASSWORD", "SMTP_HOST", "IMAP_HOST"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "200")
    Path("stand.json").write_text(json.dumps(LAST_STAND))


def brink(*arguments, typed="", status=0):
    result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def query(sql):
    with closing(sqlite3.connect("data/brink.db")) as database:
        return database.execute(sql).fetchall()


def test_without_settings_brink_starts_a_saved_game_and_continues_it():
    first = brink()
    assert "DISCORD_TOKEN isn't set" in first and "Game 1 is saved" in first and "Answer by" not in first
    picture = Path("data/brink-game-1.png")
    assert str(picture.absolute()) in first
    before = picture.read_bytes()
    example = first.partition("For example: “")[2].partition("”")[0]
    assert "Round 1" in brink("play", "--name", "[bold]Ada\\", typed=f"{example}\nquit\n")
    assert picture.read_bytes() != before
    listing = brink("games").splitlines()
    assert len(listing) == 2 and "Waiting for [bold]Ada\\ (Red)" in listing[1]


def test_a_game_from_a_position_is_played_to_victory():
    played = brink("play", "--position", "stand.json", "--map", "war.png", typed="attack Brazil -> Peru\n")
    assert "(Red) wins" in played and "The dice's seed was" in played and Path("war.png").exists()
    assert query("select * from outbox") == []


def test_nuking_ones_own_land_and_resigning_ask_first():
    played = brink("play", "--demo", typed="nuke Brazil -> Peru\nno\nresign\n\nnuke Brazil -> Peru\ny\n")
    assert "Type “nuke Brazil -> New Guinea”" in played and played.count("Not done.") == 2
    assert played.count("launches 1 nuke") == 1 and "resigns" not in played


def test_ctrl_c_leaves_the_game_saved(monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert "`brink play 1` continues it" in brink("play", "--position", "stand.json")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players 9", "2 to 6 players"),
        ("--option colour=pink", "no option called"),
        ("--position missing.toml", "missing.toml"),
        ("--invite bo@example.net", "no mailbox"),
        ("--demo --players 2", "prepared game"),
        ("7", "no game 7"),
    ],
)
def test_a_game_that_cant_be_made_leaves_nothing_behind(arguments, cause):
    assert cause in brink("play", *arguments.split(), status=2)
    assert not Path("data").exists() or query("select * from games") == []


def test_an_invitation_waits_in_the_outbox_for_the_bot():
    Path(".env").write_text(
        "MAIL_ADDRESS=b@example.org\nMAIL_PASSWORD=x\nSMTP_HOST=localhost\nIMAP_HOST=localhost"
    )
    assert "needs 1 more player" in brink("play", "--invite", "bo@example.net", typed="start\n")
    assert query("select door from outbox") == [("mail",)]


def test_the_terminal_leaves_the_bots_games_and_its_downtime_alone():
    async def overdue_game():
        club = Club("sqlite:///data/brink.db")
        club.clock.now = 1_000 * DAY
        await club.open()
        await club.table("Ann", "Bob")
        await club.close()

    asyncio.run(overdue_game())
    bots_own = "select record, (select value from facts where name = 'heartbeat') from games where id = 1"
    before = query(bots_own)
    brink("play", "--position", "stand.json", typed="end\n")
    assert query(bots_own) == before
    assert "no game 1" in brink("play", "1", status=2)


def test_two_readings_are_numbered_and_nothing_is_played_until_a_number_is_typed():
    Path("cross.json").write_text(json.dumps(CROSSROADS))
    asked = brink("play", "--position", "cross.json", typed="take India\n7\nyes\n")
    assert "1. “attack China -> India”" in asked and "2. “attack Siam -> India”" in asked
    assert asked.count("My question is still open") == 2 and "takes Blue's India" not in asked
    played = brink("play", typed="2\n")
    assert "Read as “attack Siam -> India”." in played and "India from Siam" in played


def test_a_game_that_a_running_bot_has_put_away_is_offered_back():
    brink("play", "--position", "stand.json")

    async def serve_for_two_months():
        club = Club("sqlite:///data/brink.db")
        club.clock.now = time.time()
        await club.open()
        await club.wait(62 * DAY, step=31 * DAY)
        await club.close()

    asyncio.run(serve_for_two_months())
    assert "has been put away" in brink("games")
    said = brink("play", typed="end\nreopen\n")
    assert "Game 1: " in said and "has been put away" in said and "The game is back" in said
    assert query("SELECT stage FROM games") == [("playing",)]


def test_a_new_game_takes_a_preset_and_a_colour_and_says_how_to_play():
    assert "  Cold war: Slow and tense" in brink("presets")
    shown = brink("play", "--preset", "cold war", "--side", "white", "--name", "Ada", typed="help\nquit\n")
    assert "fires back with half of its nukes" in shown and "Ada (White)" in shown
    assert "The game is waiting for you." in shown


def test_with_no_preset_a_game_keeps_the_default_options_and_names_the_first_preset():
    shown = " ".join(brink("play", "--game", "capitals", typed="quit\n").split())
    assert "This game has the default options. Try" in shown and "Claim" in shown


def test_a_game_that_ends_points_to_the_next_that_waits_and_a_notepad_is_kept():
    brink("play", "--position", "stand.json", typed="notepad Peru is weak\nquit\n")
    assert "brink play 1" in brink("play", "--position", "stand.json", typed="attack Peru\n")
    assert "Note 1: “Peru is weak”" in brink("play", "1", typed="notepad\nquit\n")
