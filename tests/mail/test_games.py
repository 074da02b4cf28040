"""Whole games through real mail servers: by mail alone, and at one table with Discord."""

import json

import pytest

from bot.mail.door import MailDoor
from bot.model.records import Stage
from engine.core.phrasing import spell
from engine.core.simulation import computer
from tests.discord.room import war_room
from tests.mail.office import STANDOFF, Correspondent, text


def sensible_lines(match, seat):
    """The computer's orders, as far as they can be written without knowing the dice."""
    lines = []
    while seat in match.waiting:
        lines.append(spell(order := computer(match, seat)))
        outcome = match.apply(seat, order)
        if outcome.final:
            break
        match = outcome.match
    return "\n".join(lines)


@pytest.mark.long
async def test_a_game_is_created_played_and_won_by_mail_alone(office):
    ada, bo = office.person("Ada"), office.person("Bo")
    asked = await ada.write(
        f"Hello,\n\nnew game nuclear rounds=1\ntitle Cold War\ninvite {bo.address}\n\nAda"
    )
    assert "Create a game of Nuclear Risk?" in asked
    assert await office.referee.load(1) is None and not bo.mails
    hosting = await ada.reply("confirm as Ada")
    assert "Invited" in hosting and "“preset Cold war”" in hosting and "How to play" in hosting
    assert "Ada invites you to play Nuclear Risk" in text(bo.last)
    await bo.reply("Join as Bo\nsettings zone Tokyo")
    assert "Bo has accepted" in text(ada.last)
    assert "Place your starting armies" in await ada.reply("start")
    assert "Answer by Sun 17 Jan 21:00 JST" in text(bo.last)

    while (game := await office.referee.load(1)).table.stage is Stage.PLAYING:
        seat = game.match.waiting[0]
        answer = await {"red": ada, "blue": bo}[seat].reply(sensible_lines(game.match, seat))
        assert "I read" in answer and "Not done" not in answer

    for player, other in ((ada, bo), (bo, ada)):
        assert " win" in text(player.last).splitlines()[0] and game.table.seed in text(player.last)
        assert sum(game.table.seed in text(mail) for mail in player.mails) == 1
        thread = {(mail["Subject"], mail["References"].split()[0]) for mail in player.mails[1:]}
        assert [subject for subject, _ in thread] == ["[Brink 1] Cold War"]
        # Only the echo of the host's own `invite` line names another address.
        assert not any(
            other.address in mail.as_string() for mail in player.mails[2 if player is ada else 0 :]
        )


@pytest.mark.long
async def test_a_mail_player_intercepts_a_discord_nuke_across_a_restart_before_flagging(mail, tmp_path):
    doors = []

    def open_door(referee):
        doors.append(MailDoor(referee, mail.settings()))
        return {"mail": doors[-1]}

    async def settle():
        await doors[-1].collect()
        await room.server.settle()

    async def crash(arrival):
        raise SystemExit

    bo, cy = Correspondent(mail, "Bo", settle), Correspondent(mail, "Cy", settle)
    async with war_room(tmp_path, more_couriers=open_door) as room:
        ann = room.ann
        await ann.slash(room.server.channel, "game new", position=room.upload(json.dumps(STANDOFF).encode()))
        assert "no mailbox" in (await ann.slash(room.thread, "mail invite", address=bo.address)).text
        await settle()
        assert (
            "Only the game's host"
            in (await room.bob.slash(room.thread, "mail invite", address=bo.address)).text
        )
        await ann.slash(room.thread, "mail invite", address=bo.address, name="Bo")
        await bo.reply("join")
        await room.cy.press(room.card(), "Join")
        await room.cy.slash(room.thread, "mail link", address=cy.address)
        assert "now Cy's" in await cy.reply("confirm")
        await ann.press(room.card(), "Start")
        await ann.slash(room.thread, "nuke", **{"from": "Brazil", "to": "Peru"})
        assert "launches 1 nuke from Brazil at Peru" in text(bo.last)

        before = len(bo.mails)
        await bo.program.reply(bo.last, "intercept 1 Argentina\nsay Not today.")
        doors[-1].inbox.mark_seen = crash
        with pytest.raises(SystemExit):
            await doors[-1].collect()
        await doors[-1].inbox.close()
        await room.restart()
        assert len(await doors[-1].inbox.unseen()) == 1
        await settle()
        assert await doors[-1].inbox.unseen() == []
        assert len(bo.mails) == before + 1 and "shoots down 1 nuke, firing from Argentina" in text(bo.last)
        thread = "\n".join(message.text for message in room.bob.sees(room.thread))
        assert thread.count("shoots down 1") == thread.count("Not today") == 1
        assert "example" not in thread

        await cy.reply("resign")
        await room.cy.slash(room.thread, "mail unlink")
        assert "nothing was done" in await cy.reply("say still here")
        await bo.reply("resign")
        assert "Ann (Red) wins" in text(bo.last)
        assert (await room.loaded()).table.winners == ["red"]
        await doors[-1].inbox.close()
