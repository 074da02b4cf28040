"""Superpowers by mail."""

import re

import pytest

from bot.model.records import Address, Setup
from bot.referee.lobby import tables
from engine import RULESETS
from tests.mail.office import text


@pytest.mark.long
async def test_a_mail_gives_prices_and_what_the_orders_leave(office):
    host = (await office.caller("Ann")).person
    new = tables.new_table(host, "club", Setup(), RULESETS["superpowers"], home=Address("club", "here"))
    async with office.referee.create(new) as table:
        pass
    bo = office.person("Bo")
    await office.says(table.id, "Ann", f"invite {bo.address} as Bo")
    await bo.reply("join")
    await office.says(table.id, "Ann", "join\nstart")
    await office.says(table.id, "Ann", "done")

    assert "A unit costs 100" in await bo.reply("done")
    answer = await bo.reply("build 3 armies in Alaska")
    assert "(costs 300 cash and 1 set)" in answer and "Left after your orders: 6,610 cash" in answer

    await office.says(table.id, "Ann", "offer Bo 3 oil for 600")
    offer = text(bo.last)
    assert "3 oil for 600 cash. The offer lapses" in offer
    assert "accepts" in await bo.reply(re.search(r"accept \w+ 1", offer)[0])

    answer = await bo.reply(
        "On to the next cycle.\nSell 2 oil and join the attack stage.\nonward\n"
        "Attack Western Canada from Alaska with 3 armies.\nDone"
    )
    assert "cycle 2's attacks" in answer and "Sealed: 1. attack Alaska -> Western Canada with 3" in answer
