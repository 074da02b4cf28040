"""Competitions by mail, on real servers."""

from unittest import mock

import pytest

from bot.mail.door import MailDoor
from bot.model.records import DAY
from bot.referee.commands import Request
from bot.referee.commands.performing import perform_apart
from bot.referee.competitions import loaded
from tests.discord.cups import announce, card, cards, games, play_out, resign, said
from tests.discord.room import war_room
from tests.mail import standards
from tests.mail.office import Correspondent, text


def latest(person, words):
    return next(mail for mail in reversed(person.mails) if words in text(mail))


@pytest.mark.long
async def test_a_knockout_runs_from_its_announcement_to_a_champion_who_plays_by_mail(mail, tmp_path, undrawn):
    doors = []

    def open_door(referee):
        doors.append(MailDoor(referee, mail.settings()))
        return {"mail": doors[-1]}

    async def settle():
        await doors[-1].collect()
        await room.server.settle()

    mo = Correspondent(mail, "Mo", settle)
    async with war_room(tmp_path, more_couriers=open_door) as room:
        channel = room.server.channel
        members = room.server.members
        await settle()
        await announce(room, title="Winter Cup")
        assert (
            "Only its organiser"
            in (await room.bob.slash(channel, "tournament invite", address=mo.address)).text
        )
        await room.ann.slash(channel, "tournament invite", address=mo.address)
        assert "Ann invites you to “Winter Cup”" in text(mo.last) and "tables of 2" in text(mo.last)
        assert "To a mail about a competition" in await mo.reply("What is this? Show me the money")
        assert "You are in “Winter Cup”" in await mo.reply("Hello!\nEnter as Mo")
        for member in members:
            await member.press(card(room), "Enter")
        assert "Mo, Ann, Bob, Cy" in card(room).text

        await room.wait(7 * DAY)
        assert "Say that you are still here" in text(mo.last)
        assert "Reply to this one" in await mo.write("check in")
        assert "You have checked in" in await mo.reply("check in")
        for member in members:
            await member.press(card(room), "Check in")
        draw = latest(mo, "The draw for")
        assert any(part.get_content_type() == "image/png" for part in draw.walk())

        for _ in ("semi-finals", "final"):
            own = next(game for game in await games(room) if "Mo" in game.names.values())
            at_table = next(each for each in reversed(mo.mails) if f"[Brink {own.id}]" in each["Subject"])
            answers = await mo.reply("todo\ntournament show", to=at_table)
            assert answers.count(f"You are playing game {own.id}") == 2
            await play_out(room, *members)
            await resign(room, next(each for each in members if each.name in own.names.values()), own)

        assert "The champion of “Winter Cup” is Mo!" in said(room)
        assert len(cards(room)) == 1 and "Champion: Mo" in card(room).text
        await mo.reply("export", to=latest(mo, "The champion"))
        assert [part.get_filename() for part in mo.last.iter_attachments()] == [
            "competition-1-standings.csv",
            "competition-1-results.csv",
        ]
        assert mo.address not in said(room)
        await doors[-1].inbox.close()
    assert standards.breaches_among(mail.smtp.delivered) == []


@pytest.mark.long
async def test_a_creator_announces_by_mail_once_her_address_is_proved(office, undrawn):
    ada, bo = office.person("Ada"), office.person("Bo")
    wish = "tournament new format=ladder game=classic title=Post Ladder options=setup=quick rounds=5"
    assert await bo.write(wish) == ""
    assert "nothing was done" in await ada.write(wish)
    assert not await loaded.in_community(office.referee, "mail")
    announced = await ada.reply(wish)
    assert "“Post Ladder” is announced" in announced and "5 rounds" in announced

    assert "for 2 games at once" in await ada.reply(f"invite {bo.address} as Bo\ngames 2")
    await bo.reply("Yes please!")
    assert "has begun" in "".join(map(text, bo.mails))
    ladder = latest(bo, "You are on")
    assert "announced in Discord" in await bo.reply("tournament new", to=ladder)
    assert "Only its organiser" in await bo.reply("cancel", to=ladder)


@pytest.mark.long
async def test_a_player_finds_a_competition_from_a_games_mail_and_enters_once(office, undrawn):
    game, bo = await office.standoff()
    organiser = Request(office.referee, await office.caller("Ann"), within="club", may_announce=True)
    await perform_apart(organiser, "tournament new title=Open")
    assert "No. 1, “Open”" in await bo.reply("tournament list")

    await office.says(game, "Ann", "resign")
    await office.says(game, "Cy", "resign")
    assert "Competitions that you can enter" in text(bo.last)
    await bo.program.reply(bo.last, "tournament enter 1")
    before = len(bo.mails)
    with mock.patch.object(office.door.inbox, "mark_seen", side_effect=SystemExit), pytest.raises(SystemExit):
        await office.door.collect()
    await office.settle()
    [answer] = bo.mails[before:]
    assert "You are in “Open”" in text(answer)
    assert (await loaded.load(office.referee, 1)).name_of(1) == "Bo"
    assert "You have withdrawn" in await bo.reply("withdraw")


@pytest.mark.long
async def test_a_competition_in_a_private_channel_is_open_by_mail_only_to_those_invited(office, undrawn):
    game, bo = await office.standoff()
    ann = await office.caller("Ann")
    organiser = Request(
        office.referee, ann, within="club", may_announce=True, is_venue_private=True, has_mail=True
    )
    await perform_apart(organiser, "tournament new title=Inner Circle")
    assert "no competition here" in await bo.reply("tournament list")
    await office.says(game, "Ann", "resign")
    await office.says(game, "Cy", "resign")
    assert "Inner Circle" not in text(bo.last)
    assert "no competition 1" in await bo.reply("tournament enter 1")
    await perform_apart(organiser, f"tournament invite {bo.address}")
    await office.settle()
    assert "You are in “Inner Circle”" in await bo.reply("enter")
