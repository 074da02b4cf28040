"""One mail for many games."""

import pytest

from bot.model.records import HOUR
from tests.discord.conftest import drawn_once  # noqa: F401
from tests.mail.office import text


@pytest.mark.long
@pytest.mark.usefixtures("drawn_once")
async def test_a_digest_by_mail_lists_the_games_and_fetches_the_one_to_play(office):
    first, bo = await office.standoff()
    second, _ = await office.standoff()
    said = await bo.reply("settings digest 18:00\nNotepad: attack Brazil, please")
    assert "as if you had been pinged" in said and "Note 1: “attack Brazil, please”" in said
    before = len(bo.mails)
    for game in (first, second):
        await office.says(game, "Ann", "end")
    await office.wait(6 * HOUR)
    (digest,) = bo.mails[before:]
    assert "2 games wait for you" in digest["Subject"] and text(digest).count("Answer by") == 2

    assert (await bo.reply(f"Game {second}, please")).count("You are Bo") == 1
    done = await bo.reply("place all Peru; end")
    assert f"Other games that wait for you:\n  Game {first}" in done.replace("\r", "")
    assert "takes no orders" in await bo.reply("place all Peru", to=digest)
    assert "place all Peru" not in await office.log(first)
    assert "Digest: none" in await bo.reply("settings digest off", to=digest)
