"""`brink judge`, on the examples in its manual."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from engine import load_position
from engine.core.options import describe

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/judge.md").read_text(encoding="utf-8")
POSITION, ORDERS, COMMANDS = (
    re.search(f"```{kind}\n(.*?)```", MANUAL, re.S)[1] for kind in ("toml", "text", "sh")
)


@pytest.fixture(autouse=True)
def examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("position.toml").write_text(POSITION, encoding="utf-8")
    Path("orders.txt").write_text(ORDERS, encoding="utf-8")


def brink(arguments, given=None):
    return CliRunner().invoke(app, shlex.split(arguments), input=given, catch_exceptions=False)


def verdict(orders):
    result = brink("judge position.toml - --json", orders)
    keys = json.loads(result.stdout)
    assert result.exit_code == bool(keys["refused"])
    return keys


def test_the_manuals_example_ends_as_it_says():
    keys = verdict(ORDERS)
    lands = keys["position"]["territories"]
    assert (keys["waiting"], keys["winners"], keys["refused"], len(lands)) == (["blue"], [], None, 42)
    assert (lands["India"], lands["Kamchatka"]) == (
        {"coins": 2, "marker": "red"},
        {"owner": "red", "armies": 3},
    )


def test_the_manuals_commands_run():
    for command in COMMANDS.splitlines():
        assert brink(command.removeprefix("brink ")).exit_code == 0, command
    with Image.open("map.png") as picture:
        assert picture.format == "PNG"


@pytest.mark.parametrize("page", ["judge.md", "games/classic.md", "games/nuclear.md"])
def test_every_order_in_the_manuals_tables_parses(page):
    grammar = load_position(POSITION, "").match.grammar()
    tables = re.findall(
        r"^\| Order \|.*?\n\n", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.S | re.M
    )
    cells = re.findall(r"^\| (`.*?) \|", "".join(tables), re.M)
    assert cells and all(grammar.parse(order) for order in re.findall("`(.*?)`", " ".join(cells)))


def test_the_rule_pages_have_every_rule_and_option():
    pages = "".join(
        (ROOT / f"docs/games/{name}.md").read_text(encoding="utf-8") for name in ("classic", "nuclear")
    )
    rules = [f"R{n}" for n in range(1, 12)] + [f"N{n}" for n in range(1, 18)]
    assert re.findall(r"^\| ([RN]\d+) \|", pages, re.M) == rules
    for option in describe(load_position(POSITION, "").match.rules.options):
        assert f"| `{option.name}` | `{option.default}` |" in pages


def test_without_json_the_board_the_report_and_the_refusal_are_in_words():
    result = brink("judge position.toml -", "nuke India with 2\nred: end")
    assert result.exit_code == 1 and "Alaska 5" in result.stdout
    assert "Line 2 is refused. It isn't your move." in result.stdout
    assert result.stdout.endswith("Waiting for Blue: Intercept 2 nukes over India.\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("red: attack Qqq", "no territory called “Qqq”"),
        ("pink: end", "“pink” isn't one of the players"),
        ("blue: end", "It isn't your move"),
        ("red: attack Siam", "(Rule R6)"),
    ],
)
def test_judging_stops_at_a_refused_line_and_earlier_lines_stand(line, cause):
    keys = verdict(f"# first: a strike\n\nRED : nuke Japan\n{line}\nred: end\nnonsense")
    assert keys["refused"]["line"] == 4 and cause in keys["refused"]["reason"]
    assert keys["position"] == verdict("nuke Japan")["position"] != verdict("")["position"]


def test_an_unsigned_line_is_the_only_awaited_seats_or_is_refused_with_the_fix():
    assert verdict(re.sub(r"(?m)^\w+: ", "", ORDERS)) == verdict(ORDERS)
    Path("position.toml").write_text(
        POSITION.replace("Peru = {}", 'Ural = { owner = "green", armies = 1, nukes = 1 }')
    )
    assert verdict("nuke China\npass")["refused"]["reason"].endswith("Try: blue: pass")


def test_an_occupy_after_the_winning_attack_is_obeyed():
    lands = {"Alaska": {"owner": "red", "armies": 9}, "Alberta": {"owner": "blue", "armies": 1}}
    keys = {"game": "nuclear", "players": ["red", "blue"], "phase": "attack", "dice": [6, 6, 6, 1]}
    Path("position.toml").write_text(json.dumps(keys | {"territories": lands}))
    won = verdict("red: attack Alberta\nred: occupy 4")
    assert (won["winners"], won["waiting"], won["position"]["territories"]["Alberta"]["armies"]) == (
        ["red"],
        [],
        4,
    )
    assert verdict("attack Alberta\noccupy 4\nend")["refused"] == {"line": 3, "reason": "The game is over."}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_files_as_people_save_them_give_the_same_result(encoding, line_end):
    expected = verdict(ORDERS)
    for name, text in {
        "position.toml": re.sub('"(.*?)"', r"“\1”", POSITION),
        "orders.txt": ORDERS.upper(),
    }.items():
        Path(name).write_bytes(f"```toml\n# café\n{text}```".replace("\n", f" {line_end}").encode(encoding))
    assert json.loads(brink("judge position.toml orders.txt --json").stdout) == expected


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        ("missing.toml", None, "missing.toml: No such file"),
        ("position.toml .", None, "brink: .: "),
        ("-", b"", "line 1: “game” must name"),
        ("-", b'{"game": "nuclear",\n"players" []}', "line 2: This isn't valid JSON"),
        ("position.toml -", b"# My orders. " * 20 + b"\nend\x00\n", "line 2: There is a control character"),
        ("position.toml -", b"{\\rtf1 end}", "isn't plain text"),
        ("position.toml -", "end\nend".encode("utf-16")[:-1], "damaged"),
        ("position.toml -", b"#" * 1_000_001, "larger than"),
        ("- -", b"", "Only one"),
        ("position.toml --map position.toml", None, "Try: --map position.png"),
        ("position.toml --map nowhere/map.png", None, "can't be written"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_file_that_cannot_be_used_is_named_with_status_2(arguments, given, cause):
    result = brink(f"judge {arguments}", given)
    assert (result.exit_code, result.stdout) == (2, "") and cause in result.stderr


@pytest.mark.long
def test_the_judge_starts_without_discord_the_database_or_the_painter():
    command = [sys.executable, "-X", "importtime", "-m", "bot.cli", "judge", Path("position.toml").resolve()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    imported = set(re.findall(r"\| +(\w+)", done.stderr))
    assert "engine" in imported and imported.isdisjoint({"discord", "sqlalchemy", "PIL"})


def test_version():
    assert re.fullmatch(r"brink \d+\.\d+\.\d+\n", brink("--version").stdout)


def test_every_line_that_cannot_be_read_is_named():
    orders = "attack Qqq\nend\nnuke Zzz\nfortify China to Siam with some"
    keys = verdict(orders)
    assert keys["refused"]["line"] == 1 and [each["line"] for each in keys["unreadable"]] == [3, 4]
    assert "Line 3 can't be read either. There is no territory called “Zzz”" in (
        brink("judge position.toml -", orders).stdout
    )
