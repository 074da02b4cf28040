"""A competition's page."""

import pytest

from bot.referee.people import profiles
from tests.referee.competitions.cup import Cup
from tests.web.site import entering, text


async def page_of(site, cup):
    return await site.client().enter(site.club.referee.site.public_link("competition", cup.id))


async def test_a_bracket_fills_in_live_and_leads_to_its_games_and_back(site):
    cup = await Cup.begun(site.club, 4, format="knockout")
    page = await page_of(site, cup)
    stream = await page.follow()
    shown = await stream.state()
    semis, final = shown["rounds"]
    assert shown["is_bracket"] and final["rows"] == [["Final", "Winner of table 1", "Winner of table 2"]]
    game = await site.client().enter(semis["links"][0])
    names = [player["name"] for player in game.state["players"]]
    assert sorted(names) == sorted(semis["rows"][0][1:])
    assert (await site.client().enter(game.state["competition_link"])).page == page.page
    await cup.finish(game.state["game"], names)
    while min(names) not in (shown := await stream.state())["rounds"][1]["rows"][0]:
        pass
    assert f"{max(names)} (out)" in shown["rounds"][0]["rows"][0]


@pytest.mark.parametrize("format", ["swiss", "league", "ladder"])
async def test_a_table_has_everyone_and_the_games_that_have_begun(site, format):
    cup = await Cup.begun(site.club, 3, format=format)
    shown = await (await page_of(site, cup)).get("state")
    table = shown["table"]
    assert sorted(row[table["columns"].index("Name")] for row in table["rows"]) == ["Ann", "Bob", "Cy"]
    assert any(link for each in shown["rounds"] for link in each["links"])


async def test_a_sign_up_lists_its_entrants_until_the_server_turns_links_off(site):
    cup = await Cup.announce(site.club)
    await cup.fill("Ann")
    page = await page_of(site, cup)
    assert "Entered (1): Ann" in text((await page.get("state"))["about"])
    a_games = entering(site.club.referee.site.public_link("watch", cup.id)) | {"audience": "competition"}
    assert (await page.http.post("/enter", json=a_games)).status == 401
    async with profiles.setting_up(site.club.referee, "club") as setup:
        setup.spectator_links = False
    await page.get("state", 401)
