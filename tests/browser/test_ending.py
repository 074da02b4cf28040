"""The page when a game is over."""

import pytest
from playwright.async_api import expect

from tests.rigs.browser import PHONE

LAST_STAND = """
game = "classic"
players = ["red", "blue"]
round = 3
phase = "attack"
rest = { owner = "red", armies = 1 }

[territories]
Brazil = { owner = "red", armies = 40 }
Peru = { owner = "blue", armies = 1 }
"""


@pytest.mark.long
async def test_the_last_conquest_shows_the_winner_and_offers_no_more_orders(host, browser):
    await host.start(position=LAST_STAND)
    ann = await browser.open(host.links["Ann"], PHONE)
    await ann.tap("Brazil")
    await ann.tap("Peru")
    await ann.press("Attack, and move all in")
    await ann.reads("wins")
    await expect(ann.button("End turn")).to_have_count(0)
    await ann.photograph("over")
