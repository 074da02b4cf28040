"""The world war by mail: prices, landings and the large map."""

import io

import pytest
from PIL import Image

from tests.mail.office import text


@pytest.mark.long
async def test_a_mail_has_the_prices_the_landings_and_on_request_the_large_map(office):
    ada, bo = (office.person(name) for name in ("Ada", "Bo"))
    await ada.write("new game worldwar")
    await ada.reply(f"confirm as Ada\ninvite {bo.address} as Bo")
    await bo.reply("join")
    await ada.reply("options bid=0\nstart")

    def words(answer):
        return " ".join(answer.split())

    assert "Prices in IPC: infantry 3, artillery 4" in words(text(ada.last)) and "map large" in text(ada.last)
    assert "buys 2 tanks for 10 IPC, leaving 21 IPC." in words(await ada.reply("buy 2 tanks"))
    attack = "move Poland -> East Poland\nmove 1 bomber Germany -> East Poland"
    answer = await ada.reply(f"buy 7 infantry\ndone\n{attack}\ndone\nfight all\nmap large")
    assert "ending this phase sends 1 fighter, 1 bomber from East Poland to Germany." in words(answer)
    pictures = [part.get_content() for part in ada.last.walk() if part.get_content_type() == "image/png"]
    assert 4800 in [Image.open(io.BytesIO(png)).width for png in pictures]
