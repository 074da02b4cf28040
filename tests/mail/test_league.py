"""A league's game by mail, in plain words: the auction, the bid, an edit and the calculator."""

import pytest

from tests.discord.conftest import drawn_once  # noqa: F401
from tests.mail.test_plain_writing import table

pytestmark = pytest.mark.usefixtures("drawn_once")

BEFORE_THE_WAR = {
    "game": "worldwar",
    "players": ["alpha", "bravo"],
    "board": "setup",
    "phase": "bid",
    "options": {"bid": "auction"},
}


@pytest.mark.long
async def test_an_auction_a_bid_and_an_edit_in_letters(office):
    game, (ada, bo) = await table(office, BEFORE_THE_WAR)
    assert "Your bid of 11 IPC is sealed" in await ada.reply("My bid is 11.")
    answer = await bo.reply("I'll take the Allies for 9")
    assert "The Allies get a bid of 9 IPC" in answer
    await bo.reply("Put an artillery in Egypt and an infantry in India. Give the rest to Russia.\ndone")
    await bo.reply("edit move 1 infantry India -> Burma")
    answer = await ada.reply("vote yes\nbuy 2 tanks\nodds Poland to East Poland, retreat after 1 round")
    assert "has the game edited" in answer and "Germany buys 2 tanks" in answer and "to retreat" in answer
    assert "has been edited" in await ada.reply("options")
    assert (await office.referee.load(game)).match.view().visible.war.nations["Soviet Union"].money == 32
