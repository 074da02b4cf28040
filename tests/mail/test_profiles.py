"""A profile by mail."""

import pytest

from tests.mail.test_boards import pictures


@pytest.mark.long
async def test_a_profile_comes_with_its_chart(office):
    await office.order(await office.table("Ann", "Cy"), "Cy", "resign", confirmed=True)
    _, bo = await office.standoff()
    said = await bo.reply("profile of Ann in nuclear")
    assert "Profile of Ann" in said and "Against Cy: ahead 1, behind 0" in said and pictures(bo.last)
    assert "Profile of Bo" in await bo.reply("profile")
