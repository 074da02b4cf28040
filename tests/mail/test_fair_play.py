"""What an unsporting player might try, by mail."""

import pytest

from bot.model.records import DAY, HOUR, Stage
from bot.referee.game.loaded import Caller
from bot.referee.moderation import offers
from tests.discord.test_fair_play import no_drawing  # noqa: F401 (a fixture)
from tests.mail.office import text
from tests.mail.test_door import NUKE, blue

pytestmark = pytest.mark.usefixtures("undrawn")


async def test_an_undone_turn_is_mailed_once_and_a_forgotten_address_gets_no_second_seat(office):
    game, bo = await office.standoff()
    before = len(bo.mails)
    for words in ("end", "undo", "end", "undo"):
        await office.says(game, "Ann", words)
    assert len(bo.mails) == before + 1
    assert "takes back" in await bo.reply("status")
    await office.says(game, "Ann", "end")
    assert len(bo.mails) == before + 3, "whoever has heard of the undo is written to again"

    await bo.reply("forget me")
    await office.says(game, "Cy", f"substitute green {bo.address}")
    assert "Cy invites you" in text(bo.last) and "\ue000" not in str(bo.last["Subject"])
    assert "seen its secrets" in await bo.reply("join")
    assert (await office.referee.load(game)).names["green"] == "Cy"


async def test_the_host_of_a_game_by_mail_can_eject_if_they_have_no_seat(office):
    ada, bo, cy = (office.person(name) for name in ("Ada", "Bo", "Cy"))
    await ada.write("new game nuclear setup=quick")
    await ada.reply(f"confirm as Ada\nleave\ninvite {bo.address} as Bo\ninvite {cy.address} as Cy")
    for guest in (bo, cy):
        await guest.reply("join")
    await ada.reply("start")
    assert "Only a referee" in await cy.reply("eject Bo")
    await ada.reply("eject Bo")
    assert any("Ada ejects Bo" in text(mail) for mail in bo.mails[-2:])
    game = await office.referee.load(1)
    assert game.table.stage is Stage.PLAYING and "Bo" not in game.names.values()


@pytest.mark.long
@pytest.mark.parametrize(("reply", "days"), [("452 4.2.2 Mailbox full", 0), ("550 5.7.1 Not today", 3)])
async def test_a_player_cannot_freeze_the_game_by_refusing_an_answer(office, reply, days):
    game, bo = await office.standoff()
    await office.says(game, "Ann", NUKE)
    office.servers.smtp.refusals[bo.address] = reply
    await bo.reply("status")
    for _ in range(days):
        assert (await blue(office, game)).wait.deadline is None
        await office.wait(DAY)
    await office.wait(13 * HOUR)
    assert (await blue(office, game)).deadlines_missed == 1
    assert "“extend” their time" in office.post.text()


async def test_a_bare_yes_to_a_ballot_is_told_how_to_vote(office):
    game, bo = await office.standoff()
    await office.says(game, "Ann", "pause")
    for word in ("yes", "no"):
        assert "To vote, write “vote yes”" in await bo.reply(word)


async def test_a_closed_lobby_is_not_said_to_be_waiting_to_start(office):
    ada = office.person("Ada")
    await ada.write("new game nuclear")
    await ada.reply("confirm as Ada\nend game")
    answer = await ada.reply("hand")
    assert "never started" in answer and "hasn't started" not in answer


async def test_a_seat_that_is_offered_to_a_mail_player_is_accepted_by_mail(office):
    game, bo = await office.standoff()
    await bo.reply("substitute blue computer")
    person = next(each for each in (await office.referee.load(game)).people.values() if each.name == "Bo")
    async with office.referee.edit(game) as edited:
        offers.make(edited, Caller(edited.people[edited.table.host]), edited.chair("blue"), person)
    await office.settle()
    assert "substitute blue me" in text(bo.last)
    assert "now yours" in await bo.reply("substitute blue me")
