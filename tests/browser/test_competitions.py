"""A competition's page, from the door in this process."""

import pytest
from playwright.async_api import expect

from tests.referee.competitions.cup import Cup
from tests.referee.conftest import blank, club  # noqa: F401
from tests.rigs.browser import DESKTOP, PHONE
from tests.web.conftest import site  # noqa: F401


@pytest.mark.long
async def test_a_bracket_and_a_table_lead_to_their_games(site, browser):  # noqa: F811
    links = site.club.referee.site
    cup = await Cup.begun(site.club, 4, format="knockout")
    visitor = await browser.open(links.public_link("competition", cup.id), DESKTOP, ready=".bracket")
    await expect(visitor.page.locator(".bracket li")).to_have_count(3)
    await visitor.photograph("bracket", is_settled=False)

    swiss = await Cup.begun(site.club, 4, format="swiss")
    visitor = await browser.open(links.public_link("competition", swiss.id), PHONE, ready="table")
    await expect(visitor.page.get_by_label("Standings").locator("tbody tr")).to_have_count(4)
    await visitor.photograph("standings", is_settled=False)
    await visitor.click(visitor.page.get_by_role("link", name="Watch").first)
    await visitor.is_asked("You are watching")
