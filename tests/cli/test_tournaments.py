"""`brink tournament`."""

import asyncio
from pathlib import Path

import pytest

from bot.referee import upkeep
from bot.referee.competitions import loaded
from bot.settings import Settings
from tests.cli.test_boards import brink
from tests.cli.test_play import folder  # noqa: F401


@pytest.mark.long
def test_an_operator_announces_changes_exports_and_cancels(folder):  # noqa: F811
    assert "brink tournament pause for 3d" in brink("tournament")
    assert "no command" in brink("tournament", "frolic", status=2)
    assert "“Club Night” is announced" in brink("tournament", "new", "format=swiss", "title=Club Night")
    assert "isn't a whole number" in brink("tournament", "change", "cap=lots", status=2)
    assert "8 places" in brink("tournament", "change", "1", "cap=8")
    assert "You are in" in brink("tournament", "enter")
    assert "back by 2 days" in brink("tournament", "extend", "1", "by", "2d", "because", "of", "snow")
    brink("tournament", "export")
    assert "entered" in Path("competition-1-standings.csv").read_text(encoding="utf-8-sig")
    brink("tournament", "cancel", typed="n\n", status=1)
    assert "open for entries" in brink("tournament", "list")
    assert "no competition here" in brink("tournament", "list", "--server", "5")
    brink("tournament", "cancel", "because", "too few came", "--yes")
    assert "cancels it. The reason: too few came" in brink("tournament", "record", "1")


def test_a_line_about_competitions_is_answered_at_a_table_and_outside_its_transaction(folder):  # noqa: F811
    brink("tournament", "new", "title=Club Night")
    typed = "tournament enter 1\nstatus; tournament withdraw 1\ntodo\n"
    screen = " ".join(brink("play", "--position", "stand.json", typed=typed).split())
    assert screen.count("You are in “Club Night”") == 2 and "a line by itself" in screen


async def _announce_to_entrants(news):
    referee = upkeep.referee_of(Settings.load().database_url)
    await referee.open(serving=False)
    async with loaded.edit(referee, 1) as competition:
        competition.announce(news, calling=competition.people_in(competition.entries))
    await referee.close()


@pytest.mark.parametrize("visit", [("tournament", "list"), ("play", "--position", "stand.json")])
def test_an_entrant_at_the_terminal_is_told_the_news_once(folder, visit):  # noqa: F811
    brink("tournament", "new", "title=Club Night")
    brink("tournament", "enter")
    asyncio.run(_announce_to_entrants("The draw is made."))
    assert "“Club Night”: The draw is made." in brink(*visit)
    assert "The draw is made." not in brink("tournament", "list")
