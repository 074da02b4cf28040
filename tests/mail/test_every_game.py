"""Every game by mail: a newcomer who only ever taps the example orders can play."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.model.records import Address, Setup
from bot.referee.lobby import tables
from engine import RULESETS
from tests.mail.office import html as html_of


def example_orders(mail):
    links = [html.unescape(link) for link in re.findall(r'href="(mailto:[^"]+)"', html_of(mail))]
    bodies = [parse_qs(urlsplit(link).query).get("body", [""])[0].strip() for link in links]
    return [body for body in bodies if body and body != "stop"]


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_a_turn_mails_examples_are_accepted_and_its_map_is_inline(office, rules):
    host = (await office.caller("Ann")).person
    async with office.referee.create(
        tables.new_table(host, "club", Setup(), rules, home=Address("club", "here"))
    ) as table:
        pass
    bo = office.person("Bo")
    await office.says(table.id, "Ann", f"invite {bo.address} as Bo")
    await bo.reply("join")
    await office.says(table.id, "Ann", "add computer\n" * (rules.players[0] - 1) + "start")

    for _ in range(3):
        assert any(part.get_content_type() == "image/png" for part in bo.last.walk())
        before = (await office.referee.load(table.id)).table.chairs[0].orders
        answer = await bo.reply(example_orders(bo.last)[0])
        assert (await office.referee.load(table.id)).table.chairs[0].orders > before, answer
