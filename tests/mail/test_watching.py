"""Catching up, private talk and being forgotten, by mail."""

import sqlite3
from contextlib import closing

from bot.mail import invitations
from bot.model.notices import Call, Envelope
from bot.model.records import DAY, Address
from bot.referee.commands import Request
from bot.referee.history import watching
from bot.referee.people import forgetting
from bot.store import outbox
from tests.mail.office import text
from tests.referee.club import plain


def stored(office):
    with closing(sqlite3.connect(office.referee.database.file)) as database:
        tables = [name for (name,) in database.execute("select name from sqlite_master where type = 'table'")]
        return repr([database.execute(f"select * from {name}").fetchall() for name in tables])


async def test_private_talk_reaches_a_mail_player_and_comes_back(office):
    game, bo = await office.standoff()
    await office.says(game, "Ann", "tell Bo: Keep out of Brazil")
    assert "in private: Keep out of Brazil" in text(bo.last)
    assert "Whoever runs this bot can read" in await bo.reply("tell Ann: Only if you spare Peru")
    assert "spare Peru" not in plain((await office.says(game, "Cy", "status")).news) + office.post.text()
    assert "in private: Only if you spare Peru" in plain((await office.says(game, "Ann", "status")).news)
    assert "Brazil" not in office.post.text()


async def test_a_mail_player_can_watch_and_look_back(office):
    game, bo = await office.standoff()
    assert "After each round" in await bo.reply("watch")
    await office.says(game, "Ann", "attack Brazil -> Peru; end")
    answer = await bo.reply("recap\nhistory 5\ndice\nexport")
    assert "took Peru" in answer and "Round 5, Red's turn" in answer and "dice, average" in answer
    assert "brink-1.json" in [part.get_filename() for part in bo.last.walk()]
    await bo.reply("place all Argentina; end")
    await office.says(game, "Cy", "place all Japan; end")
    assert any("Round 5 in brief" in text(mail) for mail in bo.mails)


async def test_pitfall_9_forget_me_leaves_nothing_of_a_mail_player(office):
    zed, games = office.person("Zedekiah"), []
    for _ in range(2):
        games.append(game := await office.lobby())
        await office.says(game, "Ann", f"invite {zed.address} as Zedekiah")
        await zed.reply("join")
        await office.says(game, "Cy", "join")
        await office.says(game, "Ann", "start")
    await office.says(games[0], "Ann", "end game")
    await office.says(games[0], "Cy", "vote yes")
    await zed.reply("settings zone Tokyo\ntell Ann: Hello")
    await office.says(games[1], "Ann", "tell Zedekiah: Hello yourself")
    assert "To go ahead" in await zed.reply("forget")
    assert await zed.reply("forget me") == ""

    assert not any(trace in stored(office).casefold() for trace in ("zedekiah", "tokyo", "example.net"))
    assert "doesn't negotiate" in plain(
        (await office.says(games[1], "Ann", "tell blue: Still there?")).refused
    )
    await office.says(games[1], "Ann", "end")
    await office.wait(DAY / 24)
    assert (await office.referee.load(games[1])).match.waiting == ("green",)


async def test_forgetting_a_host_and_watcher_reaches_unsent_mail_and_an_unconfirmed_link(office):
    await office.caller("Ann")
    watched, hosted = await office.table("Ann", "Bob"), await office.table("Ann", "Bob", host="Zedekiah")
    zed = await office.caller("Zedekiah")
    await office.do(watched, "Zedekiah", watching.watch, "club")
    await office.says(hosted, "Zedekiah", "extend 1h")
    async with office.referee.edit(hosted) as game:
        await invitations.invite(game, zed, "guest@example.org", chair=game.table.chairs[1])
    await invitations.link(Request(office.referee, zed, has_mail=True), "private@example.org")
    await forgetting.forget(office.referee, zed.person)

    left = stored(office)
    assert "Zedekiah" not in left and "private@" not in left and "Former player invites you" in left


async def test_forgetting_rewords_nothing_in_other_peoples_games(office):
    game, peru = await office.table("Ann", "Bob"), await office.caller("Peru")
    notice = Envelope(Address("club", "thread 1"), Call(["Ann takes Peru."], []))
    async with office.referee.database.transaction() as transaction:
        outbox.add(transaction, game, [outbox.Outgoing(notice, office.clock(), "lane")])
    await forgetting.forget(office.referee, peru.person)
    await office.scheduler.drain()
    assert "Ann takes Peru." in office.post.text()
