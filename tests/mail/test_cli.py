"""`brink mail read` and `brink mail check`."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from tests.mail.samples import raw


def brink(*arguments, **more):
    return CliRunner().invoke(app, ["mail", *arguments], catch_exceptions=False, **more)


@pytest.mark.parametrize(
    ("body", "orders"),
    [
        (
            "Hi,\n\n1. place 3 Peru\n2. atack Peru → Brazil\n\nThanks,\nAnn\n> end",
            ["place 3 Peru", "atack Peru -> Brazil"],
        ),
        ("Back from holiday!\nClear skies here.\nresume\nvote yes", ["resume", "vote yes"]),
        ("pass\n\nAnn Lee\nNew York\nTitle: Senior Analyst", ["pass"]),
    ],
)
def test_read_prints_the_order_lines(tmp_path, body, orders):
    (tmp_path / "a.eml").write_bytes(raw(body))
    assert json.loads(brink("read", str(tmp_path / "a.eml"), "--json").output) == {
        "orders": orders,
        "ignored": None,
    }


def test_read_gives_the_reason_for_ignoring_a_mail():
    found = json.loads(brink("read", "-", "--json", input=raw("end", headers={"Precedence": "bulk"})).output)
    assert found["orders"] == [] and "bulk" in found["ignored"]


def test_check_says_what_works_and_what_is_wrong(mail, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "Mail is off" in brink("check").output
    assert brink("check", env=mail.environment()).exit_code == 0
    wrong = brink("check", env=mail.environment() | {"IMAP_FOLDER": "Nowhere"})
    assert wrong.exit_code == 1 and "Sending works" in wrong.output and "Check IMAP_FOLDER" in wrong.output
