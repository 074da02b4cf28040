"""An uploaded board at a table that is played in Discord and by mail at once."""

import json

import pytest

from bot.mail.door import MailDoor
from bot.mail.reading.landmarks import find_landmarks
from bot.model.records import Stage
from bot.referee import upkeep
from bot.referee.boards import library
from bot.referee.boards.uploads import Upload
from bot.referee.lobby.board_choice import OPERATOR
from tests.boards.baked_once import baked_once  # noqa: F401
from tests.boards.samples import NAMES, upload
from tests.discord.room import war_room
from tests.discord.test_watching import files
from tests.mail.office import Correspondent
from tests.mail.test_games import sensible_lines

pytestmark = pytest.mark.long


def pictures(mail):
    return [part for part in mail.walk() if part.get_content_maintype() == "image"]


async def test_boards_are_listed_shown_and_chosen_by_mail(office):
    operator = (await office.caller("Operator")).person
    imported = await library.imported(office.referee, operator, [Upload(*upload())])
    await library.add(office.referee, library.Keeper(operator, OPERATOR, manages=True), imported)
    ada = office.person("Ada")
    await ada.write("new game classic board=random:small")
    assert "lists the boards" in await ada.reply("confirm as Ada")
    assert "Skerries, by Mara Quill" in await ada.reply("boards")
    assert "17 borders" in await ada.reply("boards show skerries") and pictures(ada.last)
    assert "Lärkholm" in await ada.reply("boards choose skerries\nadd computer\nstart")


async def test_an_uploaded_board_is_played_by_buttons_text_and_mail_across_a_restart_and_a_restore(
    mail, tmp_path
):
    doors = []

    def open_door(referee):
        doors.append(MailDoor(referee, mail.settings()))
        return {"mail": doors[-1]}

    async def settle():
        await doors[-1].collect()
        await room.server.settle()

    async def play_a_round():
        """Ann taps, Bob types, and Cy writes."""
        until = (await room.loaded()).match.state.round + 1
        while (game := await room.loaded()).is_running and game.match.state.round < until:
            seat = game.match.waiting[0]
            lines = sensible_lines(game.match, seat)
            if game.names[seat] == "Ann":
                panel = await room.ann.press(room.card(), "Play")
                assert panel.pictures
                ending = [label for label in panel.buttons if label.startswith("End")]
                await room.ann.press(panel, (ending or panel.buttons)[0])
            elif game.names[seat] == "Bob":
                await room.bob.slash(room.thread, "orders", text=lines.replace("\n", "; "))
            else:
                assert "I read" in await cy.reply(lines)
            assert (await room.loaded()).table.logged > game.table.logged
            played.add(game.names[seat])

    async def restart():
        await doors[-1].inbox.close()
        await room.restart()

    cy = Correspondent(mail, "Cy", settle)
    played = set()
    async with war_room(tmp_path, more_couriers=open_door) as room:
        mod = room.server.add_member("Mod", manage_guild=True)
        assert (await mod.slash(room.server.channel, "boards add", file=upload())).pictures
        await room.ann.slash(
            room.server.channel, "game new", game="classic", board="skerries", options="rounds=3 setup=quick"
        )
        await room.bob.press(room.card(), "Join")
        await settle()
        await room.ann.slash(room.thread, "mail invite", address=cy.address, name="Cyd")
        await cy.reply("join")
        await room.ann.press(room.card(), "Start")
        await play_a_round()
        assert played == {"Ann", "Bob", "Cyd"} and any(map(pictures, cy.mails))

        await mod.slash(room.server.channel, "boards remove", name="skerries")
        await restart()
        await play_a_round()

        backup = await upkeep.back_up(room.url, tmp_path / "backup.db")
        room.url = f"sqlite:///{tmp_path}/restored.db"
        await upkeep.put_back(room.url, backup, replace=False)
        await restart()
        while (game := await room.loaded()).table.stage is Stage.PLAYING:
            await play_a_round()

        assert set(game.match.position()["territories"]) == set(NAMES)
        assert any(picture.get_content_subtype() == "gif" for each in cy.mails for picture in pictures(each))
        exported = await room.ann.slash(room.thread, "game export")
        assert json.loads(files(room, exported)["brink-1.json"])["board"]["title"] == "Skerries"
        await doors[-1].inbox.close()


async def test_an_order_below_the_signature_and_an_unmarked_echo_of_help_follow_the_board(office, undrawn):
    ada = office.person("Ada")
    await ada.write("new game classic board=random:small")
    await ada.reply("confirm as Ada")
    await ada.reply("add computer\nstart")
    helped = await ada.reply("help orders")
    assert "Alaska" not in helped
    game = await office.referee.load(1)
    seat = game.match.waiting[0]
    held = game.match.view().visible.held_by(seat)[0]
    await ada.reply(f"Thanks,\nAda\n\nReinforce {held} with 3")
    assert list((await office.referee.load(1)).match.view(seat).visible.plan) == [held]
    echo = next(line for line in helped.splitlines() if "Place new armies" in line)
    assert [landmark.sure for landmark in find_landmarks([echo])] == [True]


async def test_a_list_that_goes_on_below_is_read_with_the_boards_names(office, undrawn):
    ada = office.person("Ada")
    await ada.write("new game classic board=random:small")
    await ada.reply("confirm as Ada")
    await ada.reply("add computer\nstart")
    game = await office.referee.load(1)
    seat = game.match.waiting[0]
    first, second, third, *_ = game.match.view().visible.held_by(seat)
    await ada.reply(f"1 place 1 {first}\n2 place 2 {second},\n3 {third}")
    assert (await office.referee.load(1)).match.view(seat).visible.plan == {first: 1, second: 2, third: 3}
