import gzip
import io
import json
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

import render
from bot.cli.app import app
from bot.referee.history import game_record
from engine import RULESETS, Match
from engine.core.simulation import play_out
from render.charts import across
from render.time_lapse import evenly, time_lapse
from tests.cli.test_play import LAST_STAND


def brink(*arguments, typed=""):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], input=typed)


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    path = tmp_path_factory.mktemp("records") / "game.json"
    assert brink("simulate", "--games", 1, "--players", 2, "--seed", 3, "--record", path).exit_code == 0
    return path


def changed(written, folder, change):
    record = json.loads(written.read_text())
    change(record)
    (folder / "changed.json").write_text(json.dumps(record, indent=1))
    return folder / "changed.json"


def battle(record):
    return next(move for move in record["moves"] if move["events"][0]["event"] == "attacked")


def change_a_draw(record):
    battle(record)["draws"][0]["result"] = battle(record)["draws"][0]["result"] % 6 + 1


def change_a_die_in_an_event(record):
    battle(record)["events"][0]["rolls"][0][0][0] += 1


def test_an_honest_record_verifies_however_it_is_laid_out(written, tmp_path):
    done = brink("verify", changed(written, tmp_path, lambda record: None))
    assert done.exit_code == 0 and "draws follow from the seed" in done.output
    assert brink("verify", written, "--hash", "0" * 64).exit_code == 1


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        (change_a_draw, 1, "but the seed gives"),
        (change_a_die_in_an_event, 1, "has been changed"),
        (lambda record: record["moves"].remove(battle(record)), 1, "stands where draw"),
        (lambda record: record.update(moves=record["moves"][:30]), 1, "the record ends at draw"),
        (lambda record: record.update(seed="another"), 1, "hash that was posted"),
        (lambda record: record.update(seed=None), 2, "isn't over"),
        (lambda record: record.update(format=99), 2, "format 99"),
        (lambda record: record.pop("moves"), 2, "isn't a game's record"),
    ],
)
def test_a_changed_record_fails_with_its_cause(written, tmp_path, change, status, cause):
    done = brink("verify", changed(written, tmp_path, change))
    assert done.exit_code == status and cause in done.output


def test_a_gzipped_record_is_read_as_it_comes(written, tmp_path):
    zipped = tmp_path / "game.json.gz"
    zipped.write_bytes(content := gzip.compress(written.read_bytes(), 1))
    assert brink("verify", zipped).exit_code == 0
    zipped.write_bytes(content[:100])
    assert (done := brink("verify", zipped)).exit_code == 2 and "can't be unzipped" in done.output


def test_a_game_finished_in_the_terminal_can_be_verified_and_its_player_forgotten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    Path("stand.json").write_text(json.dumps(LAST_STAND))
    brink("play", "--position", "stand.json", "--name", "Zedekiah", typed="attack Peru\n")
    assert "Saved brink-1.json" in brink("export", 1).output and brink("export", 2).exit_code == 2
    assert brink("verify", "brink-1.json").exit_code == 0

    def on_disk():
        return b"".join(file.read_bytes() for file in Path("data").glob("brink.db*"))

    assert brink("forget", typed="n\n").exit_code == 1 and b"Zedekiah" in on_disk()
    assert "You are forgotten" in brink("forget", typed="y\n").output and b"Zedekiah" not in on_disk()


def test_a_record_becomes_a_time_lapse_and_a_chart(written, tmp_path):
    short = changed(written, tmp_path, lambda record: record.update(turns=evenly(record["turns"], 5)))
    assert brink("replay", short, "--out", tmp_path / "a.gif", "--chart", tmp_path / "a.png").exit_code == 0
    assert Image.open(tmp_path / "a.gif").n_frames == 4 and Image.open(tmp_path / "a.png").width == 1200


def test_a_charts_rounds_are_equally_wide_and_its_labels_fit():
    assert across([1, 2, 2, 2, 2, 3]) == [0, 0.5, 0.625, 0.75, 0.875, 1] and across([4]) == [0]
    view = Match.start(RULESETS["superpowers"], 2, "chart").match.view()
    chart = Image.open(io.BytesIO(render.chart([view], dict.fromkeys(view.seats, "Wilhelmina" * 3)).png))
    assert len(chart.crop((1190, 0, 1200, chart.height)).getcolors()) == 1


def test_a_time_lapse_shrinks_until_it_fits(written):
    views = evenly(game_record.views_of(game_record.load(written.read_text())), 5)
    pictures = [render.draw(view, {}).png for view in views]
    assert len(time_lapse(iter(pictures), 150_000)) <= 150_000 < len(time_lapse(iter(pictures)))


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_games_views_survive_its_record(rules):
    start = Match.start(rules, rules.players[1], "record").match
    views = [
        played.outcome.match.view() for played in play_out(start, most=300) if played.line.number % 10 == 0
    ]
    record = game_record.dump(
        rules.id, "record", [], views, None, over=False, title="", players={}, options={}
    )
    read = game_record.views_of(game_record.load(record.decode()))
    assert [(view.visible, view.trails) for view in read] == [(view.visible, view.trails) for view in views]
