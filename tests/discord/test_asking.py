"""Slash commands whose options are plain words: places for the odds, and days for an absence."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.discord.markup import escape
from engine import RULESETS
from tests.discord.positions import STANDOFF

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.parametrize(
    "options", [{"attackers": "Siam", "defenders": "india"}, {"attackers": "Siam -> India"}]
)
async def test_odds_take_two_places_in_two_options_or_in_one(room, options):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    answer = await room.ann.slash(thread, "odds", **options)
    assert (
        answer.ephemeral and answer.text == f"Siam → India: {escape(RULESETS['nuclear'].odds('2', '2').text)}"
    )


async def test_places_need_a_board_and_forces_do_not(room):
    ann, channel = room.ann, room.server.channel
    assert "need a board" in (await ann.slash(channel, "odds", attackers="Siam", defenders="India")).text
    assert "47% to win" in (await ann.slash(channel, "odds", attackers="3", defenders="3")).text
    thread = await room.start_at(STANDOFF, ann, room.bob, room.cy)
    assert "need a board" in (await ann.slash(thread, "odds", attackers="Siam India", game="diceless")).text


async def test_a_vacation_a_pause_and_an_extension_run_until_a_day_in_the_askers_zone(room):
    ann, tokyo = room.ann, ZoneInfo("Asia/Tokyo")
    room.clock.now = datetime(2027, 3, 26, 12, tzinfo=tokyo).timestamp()
    monday = datetime(2027, 3, 29, tzinfo=tokyo).timestamp()
    thread = await room.start_at(STANDOFF, ann, room.bob, room.cy)
    await ann.slash(thread, "settings", zone="Tokyo")
    assert "isn't a length of time" in (await ann.slash(thread, "vacation", length="5ms")).text
    await ann.slash(thread, "game extend", by="until Monday")
    await room.cy.press(room.cy.latest(thread, button="Aye"), "Aye")
    assert (await room.loaded()).chair("red").wait.deadline == monday
    await ann.slash(thread, "vacation", length="until Monday")
    await ann.slash(thread, "game pause", length="through Sunday")
    await room.cy.press(room.cy.latest(thread, button="Aye"), "Aye")
    game = await room.loaded()
    assert game.chair("red").away_until == game.table.paused_until == monday
