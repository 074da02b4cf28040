"""Capitals by mail: prices, and a bid that follows the turn."""

import json

from bot.model.records import Address, Setup
from bot.referee.lobby import seating, tables
from engine import RULESETS
from tests.discord.test_capitals import position
from tests.discord.test_fair_play import no_drawing  # noqa: F401 (a fixture)
from tests.mail.office import text


async def test_a_turn_shows_prices_and_a_bid_keeps_while_play_moves_on(office):
    ann = (await office.caller("Ann")).person
    file = json.dumps(position(phase="hire", turn="blue"))
    home = Address("club", "thread")
    table = tables.new_table(ann, "club", Setup(), RULESETS["capitals"], position=file, home=home)
    async with office.referee.create(table) as game:
        seating.join(game, ann)
    bo = office.person("Bo")
    await office.says(game.id, "Ann", f"invite {bo.address} as Bo")
    await bo.reply("join")
    await office.says(game.id, "Cy", "join")
    await office.says(game.id, "Ann", "start")
    assert "A commander costs 3 energy" in text(bo.last) and "Bid for year 2 now" in text(bo.last)
    assert "buys 2 Land cards for 2 energy (2 left)" in await bo.reply("buy 2 Land\nend")
    await office.says(game.id, "Cy", "place all Madagascar")
    assert "Your bid is filed" in await bo.reply("bid 1 prefer last")
