"""A reply to private talk is talk, and orders are never sent as talk."""

import pytest

from bot.model.records import HOUR
from tests.mail.office import text
from tests.referee.club import plain

pytestmark = pytest.mark.usefixtures("undrawn")


async def heard_by(office, game, name):
    return plain((await office.says(game, name, "status")).news)


@pytest.mark.long
async def test_a_plain_reply_goes_to_the_conversation_in_a_thread_of_its_own(office):
    game, bo = await office.standoff()
    earlier = bo.last
    await office.says(game, "Ann", "tell Bo, Cy: Shall we share Asia?")
    asked = bo.last
    assert (
        "Private talk with Green and Red" in asked["Subject"] and asked["References"] != earlier["References"]
    )
    for words in (
        "Yes",
        "No",
        "Agreed, thanks!",
        "Help me take Peru and we have a deal.",
        "Say what you like. If you attack Peru, I will nuke Brazil.",
        "I won't attack Brazil",
        "Stop\nForget it",
    ):
        assert "Sent to Cy (Green) and Ann (Red)" in await bo.reply(words), words
        assert bo.last["Subject"] == asked["Subject"]
        assert f"in private: {' '.join(words.split())}" in await heard_by(office, game, "Cy")
    await bo.reply("It is a deal.\n\nCheers,\nBo")
    assert not (await heard_by(office, game, "Cy")).endswith("Bo"), "a signature would unmask its author"
    assert await office.log(game) == ["start"] and "Asia" not in office.post.text()


@pytest.mark.long
async def test_orders_in_a_reply_to_talk_are_neither_sent_nor_played_until_their_author_says_which(office):
    game, bo = await office.standoff()
    await office.says(game, "Ann", "end\ntell Bo: Your move")
    asked = next(mail for mail in bo.mails if "Private talk" in mail["Subject"])
    log = await office.log(game)
    for words in (
        "place 3 Peru",
        "Hi,\nPut everything on Peru, then take Brazil and end my turn.\nThanks",
        "Here goes\nattack Peru -> Brazil",
        "resign",
        "vacation 3d",
        "say hello",
        "Fine.\ntell Cy: Ann is next",
    ):
        assert "neither sent nor played" in await bo.reply(words, asked), words
    assert await office.log(game) == log and "in private" not in await heard_by(office, game, "Ann")
    await bo.reply("send: resign", asked)
    assert "in private: resign" in await heard_by(office, game, "Ann") and await office.log(game) == log
    await bo.reply("tell Cy: Ann is next", asked)
    assert "is next" in await heard_by(office, game, "Cy")
    assert "is next" not in await heard_by(office, game, "Ann")


@pytest.mark.long
async def test_a_reply_can_fetch_the_history_report_and_mute(office):
    game, bo = await office.standoff()
    await office.says(game, "Ann", "tell Bo: One")
    await office.says(game, "Ann", "tell Bo: Two")
    assert "Earlier in this conversation" in text(bo.last)
    history = await bo.reply("history")
    assert "in private: One" in history and "in private: Two" in history
    assert "Reported" in await bo.reply("report: rude")
    assert "is muted" in await bo.reply("mute")
    await office.says(game, "Ann", "tell Bo: Three\nsay Four")
    assert "is muted" in text(bo.last)


@pytest.mark.long
async def test_a_reply_from_someone_who_has_left_the_seat_is_not_sent(office):
    game, bo = await office.standoff()
    turn = bo.last
    await office.says(game, "Ann", "tell Bo: Hello")
    asked = bo.last
    await bo.reply("substitute blue computer", turn)
    assert "changed hands" in await bo.reply("Still here", asked)


@pytest.mark.long
async def test_talk_never_rides_in_a_mail_whose_reply_would_be_orders(office):
    game, bo = await office.standoff()
    await bo.reply("settings quiet 11:00-13:00")
    await office.says(game, "Ann", "end\ntell Bo: Sleep well")
    assert "Sleep well" not in await bo.reply("status")
    await office.wait(HOUR)
    assert ["Private talk" in mail["Subject"] for mail in bo.mails if "Sleep well" in text(mail)] == [True]
