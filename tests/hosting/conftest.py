import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.mail.settings import MailSettings
from bot.settings import Settings
from scripts.standin.server import StandIn
from tests.hosting.databases import database, database_url, postgres  # noqa: F401
from tests.referee.club import Club


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test starts as a new host does: in an empty folder, with nothing set."""
    monkeypatch.chdir(tmp_path)
    for name in (*Settings.model_fields, *MailSettings.model_fields):
        monkeypatch.delenv(name.upper(), raising=False)
    return tmp_path


@pytest.fixture
async def clubs():
    """Opens referees that share a clock and a postbag, each with connections of its own."""
    opened = []

    async def open_club(url):
        club = Club(url)
        if opened:
            club.clock, club.post, club.threads = opened[0].clock, opened[0].post, opened[0].threads
        opened.append(await club.open())
        return club

    yield open_club
    for club in opened:
        await club.close()


@pytest.fixture
async def club(clubs, database_url):  # noqa: F811
    return await clubs(database_url)


@pytest.fixture
async def standin():
    async with StandIn(token="the-stand-in.token") as standin:
        yield standin


@pytest.fixture
def brink():
    """Runs a subcommand in a thread, since it has a loop of its own, and returns what it printed."""

    async def run(*arguments, status=0, **settings):
        arguments = list(map(str, arguments))
        result = await asyncio.to_thread(
            CliRunner().invoke, app, arguments, env=settings, catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        assert status != 2 or result.output.count("\n") == 1, "a refusal is one line"
        return result.output

    return run
