"""What arming costs, by mail."""

import pytest

from tests.discord.positions import STANDOFF
from tests.mail.office import text

pytestmark = pytest.mark.usefixtures("undrawn")


async def test_a_mail_gives_the_price_of_a_nuke_and_what_is_left(office):
    territories = STANDOFF["territories"] | {
        name: {"owner": "blue", "armies": 1}
        for name in ("Indonesia", "New Guinea", "Western Australia", "Eastern Australia")
    }
    game = await office.lobby(STANDOFF | {"turn": "blue", "phase": "start", "territories": territories})
    bo = office.person("Bo")
    await office.says(game, "Ann", f"invite {bo.address} as Bo")
    await bo.reply("join")
    await office.says(game, "Cy", "join")
    await office.says(game, "Ann", "start")
    assert "A nuke costs 1 army. Of the 5 armies left to place, you may take 2" in text(bo.last)

    await bo.reply("arm 1 Siam")
    assert "Of the 4 armies left to place, you may take 1" in text(bo.last)
