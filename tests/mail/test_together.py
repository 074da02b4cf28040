"""Simultaneous turns by mail."""

import pytest

from tests.mail.office import STANDOFF, text

ROUND = STANDOFF | {"phase": "start", "options": {"turns": "together"}}


@pytest.mark.long
async def test_a_plan_is_written_changed_and_played_by_mail(office):
    game, bo = await office.lobby(ROUND), office.person("Bo")
    await office.says(game, "Ann", f"invite {bo.address} as Bo")
    await bo.reply("join")
    await office.says(game, "Cy", "join")
    await office.says(game, "Ann", "start")
    asked = bo.last
    assert "Nobody is asked to react" in text(asked)

    await office.says(game, "Cy", "place 2 Japan\nundo\nplace 3 Japan\nend")
    answer = await bo.reply("Put everything on Peru. Attack Venezuela, then Central America. Done.", to=asked)
    assert "Your plan is sealed" in answer and "attack Venezuela -> Central America" in answer
    answer = await bo.reply("Please scrap my plan.\nPlace 3 on Argentina")
    assert "Your plan so far, which “end” seals: “place 3 Argentina”." in answer
    answer = await bo.reply("plan place 3 on Peru; attack Brazil; attack North Africa; end")
    assert "until all are in: “place 3 Peru”, “attack Peru -> Brazil”" in answer

    mails = len(bo.mails)
    await office.says(game, "Ann", "place all Brazil\nend")
    assert len(bo.mails) == mails + 1
    assert "You didn't hold Brazil by then" in text(bo.last) and "Round 6" in text(bo.last)
