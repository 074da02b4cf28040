"""The page through restarts, second tabs and double taps."""

import pytest
from playwright.async_api import expect

from tests.browser import positions
from tests.rigs.browser import PHONE

pytestmark = pytest.mark.long


def forgive_the_outage(visitor):
    """Chromium itself logs each connection that fails."""
    visitor.errors = [error for error in visitor.errors if "net::ERR_" not in error]


async def test_an_order_tapped_during_a_restart_is_played_once(host, browser, screen):
    await host.start(position=positions.CLASSIC)
    ann = await browser.open(host.links["Ann"], screen)
    await ann.tap("Peru")
    await ann.is_asked("How many armies?")
    await host.kill()
    await ann.press("Fewest")
    await expect(ann.page.locator("#connection")).to_contain_text("Reconnecting")
    await ann.photograph("reconnecting", is_settled=False)
    await host.start("1")
    await ann.is_asked("Place 2 armies")
    await ann.finds("Peru", "3 armies")
    await expect(ann.page.locator("#connection")).to_be_empty()

    second_tab = await browser.open(host.links["Ann"], screen)
    await second_tab.press("Place 2 armies on Brazil")
    await ann.finds("Brazil", "42 armies")
    forgive_the_outage(ann)


async def test_a_lost_answer_a_double_tap_and_a_stale_page_each_play_once(host, browser):
    await host.start(position=positions.CLASSIC)
    ann = await browser.open(host.links["Ann"], PHONE)

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await ann.page.route("**/api/act", lose_the_answer, times=1)
    await ann.tap("Peru")
    await ann.press("Fewest")
    await ann.is_asked("Place 2 armies")

    await ann.tap("Peru")
    await ann.is_asked("How many armies?")
    await ann.button("Half").dblclick()
    await ann.is_asked("Place 1 army")
    await ann.finds("Peru", "4 armies")

    await ann.page.route("**/api/live", lambda route: route.fulfill(content_type="text/event-stream"))
    before = await ann.page.evaluate("fetch('api/state').then((reply) => reply.text())")
    await ann.page.route("**/api/state", lambda route: route.fulfill(body=before))
    await ann.page.reload()
    elsewhere = await browser.open(host.links["Ann"], PHONE)
    await elsewhere.press("Undo")
    await elsewhere.finds("Peru", "3 armies")
    await ann.press("Place 1 army on Brazil")
    await elsewhere.press("Undo")
    await elsewhere.is_asked("Place 3 armies")
    await elsewhere.finds("Brazil", "40 armies")
    forgive_the_outage(ann)
