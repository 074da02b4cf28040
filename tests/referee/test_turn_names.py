"""Where a seat has several turns in a round, each goes by its power's name."""

from bot.referee import commands
from tests.referee.club import plain

ARMIES = {"Poland": {"Germany": "1 infantry"}, "Russia": {"Soviet Union": "1 infantry"}}


async def test_rewind_history_and_recap_name_the_power(club):
    position = {"players": ["axis", "allies"], "spaces": ARMIES}
    game = await club.table("Ann", "Bob", game="worldwar", position=position, host="Cy")
    for name in ("Ann", "Bob", "Ann"):
        await club.order(game, name, "done; done; done")

    async def answer(name, text):
        request = commands.Request(club.referee, await club.caller(name), game)
        await commands.perform(request, text)
        await commands.finish_looks(request)
        return plain("\n".join(request.answer.lines))

    listed = await answer("Cy", "rewind")
    assert "round 1, Germany's turn" in listed and "round 1, Japan's turn" in listed
    japans = await answer("Bob", "history 1 Japan")
    assert japans.startswith("Round 1, Japan's turn") and "Germany" not in japans
    assert (await answer("Ann", "recap")).startswith("Since your last turn, as Japan:")
    assert "Japan's turn" in await answer("Cy", "rewind 1 Japan")
    assert "Germany's turn" in await answer("Cy", "rewind 1 axis")
