"""An edit needs the other side's agreement, is in the history, and marks the game."""

from typer.testing import CliRunner

from bot.cli.app import app
from bot.referee import briefing
from bot.referee.history import game_record, results
from tests.referee.club import plain
from tests.referee.test_commands import Table

EDIT = "edit add 1 inf to Egypt and set Germany to 20 IPC"
SPELT = "add 1 infantry to Egypt for United Kingdom and set Germany to 20 IPC"


async def war(club, *names, **more):
    return Table(club, await club.table(*names, game="worldwar", **more))


def money(table):
    return table.now.match.view().visible.war.nations["Germany"].money


async def test_the_whole_other_side_must_agree_and_an_ally_is_not_asked(club):
    table = await war(club, "Ann", "Bob", "Cy", "Dee")
    await table.said("Ann", EDIT)
    assert f"proposes the edit “{SPELT}”" in club.post.text() and "no longer be rated" in club.post.text()
    assert "other side" in plain((await table.send("Bob", "vote no")).refused)
    assert "Only a player" in plain((await table.send("Eve", EDIT)).refused)
    await table.said("Cy", "vote yes")
    assert money(table) == 31 and results.is_rated(table.now.table)
    await table.said("Dee", "vote yes")
    assert money(table) == 20 and not results.is_rated(table.now.table)
    assert "has been edited" in plain(briefing.options(table.now))


async def test_one_no_turns_an_edit_down_and_several_can_be_open(club):
    table = await war(club, "Ann", "Bob")
    await table.said("Ann", f"{EDIT}\nedit give Persia to Russia")
    first, _ = table.now.table.votes
    await table.said("Bob", f"vote no {first.id}")
    assert len(table.now.table.votes) == 1 and money(table) == 31 and not table.now.table.marks


async def test_an_agreed_edit_waits_for_the_battles_and_undo_cannot_take_it_back(club):
    table = await war(club, "Ann", "Bob")
    await table.said("Ann", "buy 10 inf; done; move Poland -> East Poland; done")
    await table.said("Bob", "edit add 5 IPC to Germany")
    await table.said("Ann", "vote yes")
    assert money(table) == 1 and "will be made as soon as" in club.post.text()
    await table.said("Ann", "fight all")
    assert money(table) == 6
    await table.said("Ann", "move 1 inf France -> Germany")
    await table.said("Ann", "edit add 1 IPC to Germany")
    await table.said("Bob", "vote yes")
    assert (await table.send("Ann", "undo")).refused and money(table) == 7


async def test_a_record_with_an_edit_and_low_luck_verifies_and_says_so(club, tmp_path):
    table = await war(club, "Ann", computers=1, options="luck=low")
    await table.said("Ann", f"{EDIT}\nbuy 4 tanks; done; move Poland -> East Poland; done; fight all")
    assert f"Ann has the game edited: “{SPELT}”." in await table.said("Ann", "history")
    await table.said("Ann", "end game", confirmed=True)
    [record] = (await table.send("Ann", "export")).files.values()
    loaded = game_record.load(record.decode())
    assert "edited" in loaded.marks and len(game_record.views_of(loaded)) == 2
    (path := tmp_path / "record.json").write_bytes(record)
    verdict = CliRunner().invoke(app, ["verify", str(path)])
    assert verdict.exit_code == 0 and SPELT in verdict.stdout


async def test_a_forums_afterthought_is_no_edit(club):
    table = await war(club, "Ann", "Bob")
    await table.said("Ann", "buy 2 tanks\nEDIT: Adding units owned by Germans to Libya: 1 infantry")
    assert not table.now.table.votes and "“edit add 1 infantry to Egypt”" in await table.said("Ann", "edit")
