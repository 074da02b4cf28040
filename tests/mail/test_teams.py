"""A teammate who plays by mail."""

import pytest

from tests.mail.office import text
from tests.referee.test_teams import DOUBLES

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.long
async def test_by_mail_a_teammate_answers_the_team_sees_a_draft_and_plays_for_someone_away(office):
    game = await office.lobby({"game": "nuclear", **DOUBLES})
    cy = office.person("Cy")
    await office.says(game, "Bob", "join")
    await office.says(game, "Ann", f"invite {cy.address} as Cy")
    await cy.reply("join")
    ordinary = cy.last
    await office.says(game, "Di", "join")
    await office.says(game, "Ann", "start")
    await office.says(game, "Ann", "team draft place 3 Alberta")
    assert "My draft" in text(cy.last)
    assert "Sent to Ann" in await cy.reply("Looks good to me")
    assert "Ann (Red) places 3 on Alberta" in await cy.reply("team", ordinary)
    assert any(part.get_content_type() == "image/png" for part in cy.last.walk())

    await office.says(game, "Ann", "team cover")
    assert "You are playing for Ann (Red)" in text(cy.last)
    assert "Ann (Red) places 3 on Alaska" in await cy.reply("Put 3 on Alaska")
