"""Truces by mail."""

from tests.mail.office import STANDOFF, text


async def test_an_offer_comes_at_once_and_a_plain_yes_accepts_it(office):
    game, bo = await office.lobby(STANDOFF | {"options": {"pacts": "forbid"}}), office.person("Bo")
    await office.says(game, "Ann", f"invite {bo.address} as Bo")
    await bo.reply("join")
    await office.says(game, "Cy", "join")
    await office.says(game, "Ann", "start")

    await office.says(game, "Ann", "I'd like a secret truce with Bo until round 7")
    assert "a secret truce until the end of round 7" in text(bo.last)
    assert "accept truce with red" in text(bo.last)
    answer = await bo.reply("Yes, thanks!")
    assert "agree on a secret truce" in answer
    assert "forbids it" in " ".join((await office.says(game, "Ann", "nuke Peru")).refused)
    assert "You know of no truce." in (await office.says(game, "Cy", "pacts")).lines
    answer = await bo.reply("pacts")
    assert "have a secret truce" in answer
