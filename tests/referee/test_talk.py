"""Private conversations, as the terminal and mail write them."""

import pytest

from bot.model.notices import Complained, Talk
from bot.model.records import DAY, HOUR
from bot.referee.clocks import absence
from bot.referee.commands import Request, perform
from bot.referee.game.loaded import Caller
from bot.referee.people import forgetting, talk
from bot.store import packing
from engine import RULESETS
from tests.referee.club import plain

THREE = ("Ann", "Bob", "Cy")


async def says(club, game, name, text):
    answer = await club.perform(game, name, text, confirmed=True)
    await club.scheduler.drain()
    return plain([*answer.news, *answer.lines, *answer.refused])


async def moderator_reads(club, game, name="Mod"):
    caller = Caller((await club.caller(name)).person, referee=True)
    answer = await perform(Request(club.referee, caller, game), "reports")
    return plain([*answer.lines, *answer.refused])


async def end(club, game):
    await says(club, game, "Ann", "end game")
    for name in THREE[1:]:
        await says(club, game, name, "vote yes")


@pytest.mark.parametrize("rules", RULESETS)
async def test_a_conversation_stays_for_its_seats_and_the_table_hears_nothing(club, rules):
    game = await club.table(*THREE, game=rules)
    club.post.parcels.clear()
    await says(club, game, "Ann", "tell Bob: A truce?")
    assert [(parcel.person.name, type(parcel.notice)) for parcel in club.post.parcels] == [("Bob", Talk)]
    assert ": A truce?" in await says(club, game, "Bob", "tell Ann: Gladly")
    history = await says(club, game, "Bob", "talks with Ann")
    assert history.index("A truce?") < history.index("Gladly")
    assert "no private conversations" in await says(club, game, "Cy", "talks")


async def test_each_set_of_seats_has_its_own_conversation_and_its_own_numbers(club):
    game = await club.table(*THREE)
    await says(club, game, "Ann", "tell Bob: one\ntell Bob: two\ntell Cy and Bob: three")
    assert "With Blue and Red: 1 message" in await says(club, game, "Cy", "talks")
    history = await says(club, game, "Cy", "talks with Ann, Bob")
    assert history.startswith("No. 1, ") and "three" in history and "two" not in history


async def test_a_substitute_inherits_the_talk_and_everyone_is_told(club):
    game = await club.table(*THREE)
    await says(club, game, "Bob", "tell Ann: Spare me")
    async with club.referee.edit(game) as edited:
        edited.chair("blue").talk.append("A note from before conversations.")
    bob, di = await club.caller("Bob"), await club.caller("Di")
    async with club.referee.edit(game) as edited:
        absence.hand_over(edited, bob, edited.chair("blue"), di.person, is_by_holder=True)
    await club.scheduler.drain()
    assert "Blue's private conversations pass to its new player" in club.post.text()
    history = await says(club, game, "Di", "talks with red")
    assert "Blue's earlier player to Red, in private: Spare me" in history and "from before" in history
    assert "no seat" in await says(club, game, "Bob", "talks with red")


async def test_a_muted_seat_is_not_heard_nor_told_and_nothing_is_lost(club):
    game = await club.table(*THREE)
    usual = await says(club, game, "Ann", "tell Cy: Hello")
    await says(club, game, "Cy", "mute Ann")
    assert (await says(club, game, "Ann", "tell Cy: Boo")).endswith(usual[usual.index("Sent to") :])
    assert len(club.post.notices(Talk)) == 1
    assert "Boo" not in await says(club, game, "Cy", "talks with Ann")
    assert "Boo" in await says(club, game, "Cy", "unmute Ann\ntalks with Ann")


async def test_a_report_shows_only_that_conversation_and_only_to_a_moderator_with_no_seat(club):
    game = await club.table(*THREE)
    assert "has sent you no private message" in await says(club, game, "Cy", "report Bob")
    await says(club, game, "Bob", "tell Ann: Secret\ntell Cy: First\ntell Cy: Rude")
    assert "Reported" in await says(club, game, "Cy", "report Bob: insults")
    assert "already reported" in await says(club, game, "Cy", "report Bob")
    await says(club, game, "Bob", "tell Cy: Later")
    shown = await moderator_reads(club, game)
    assert all(word in shown for word in ("insults", "First", "Rude"))
    assert "Secret" not in shown and "Later" not in shown and len(club.post.notices(Complained)) == 1
    assert "only when it is over" in await moderator_reads(club, game, "Bob")
    assert "Only a moderator" in await says(club, game, "Ann", "reports")


async def test_talk_is_published_only_at_the_end_and_only_if_agreed_beforehand(club):
    agreed, usual = await club.table(*THREE, options="publish_talks=on"), await club.table(*THREE)
    assert "published when the game ends" in await says(club, agreed, "Bob", "tell Cy: Get Ann")
    assert "when the game is over" in await says(club, agreed, "Ann", "transcript")
    assert "can't change now" in await says(club, usual, "Ann", "options publish_talks=on")
    for game in (agreed, usual):
        await end(club, game)
    await says(club, agreed, "Bob", "tell Cy: Afterwards")
    transcript = await says(club, agreed, "Onlooker", "transcript")
    assert "Get Ann" in transcript and "Afterwards" not in transcript and "now published" in club.post.text()
    assert "stays private" in await says(club, usual, "Onlooker", "transcript")


async def test_talk_outlasts_packing_and_is_still_erased_with_its_author(club):
    game = await club.table(*THREE)
    await says(club, game, "Bob", "tell Cy: Mine")
    await says(club, game, "Cy", "tell Bob: Yours")
    await end(club, game)
    await says(club, game, "Bob", "tell Cy: Unread")
    await packing.pack(club.referee.database, game)
    await forgetting.forget(club.referee, (await club.caller("Bob")).person)
    history = await says(club, game, "Cy", "talks with blue")
    assert "Yours" in history and "(erased)" in history and "Mine" not in history and "Unread" not in history


async def test_the_limits_are_named_and_a_long_history_comes_as_a_file(club, monkeypatch):
    monkeypatch.setattr(talk, "MOST_A_DAY", 2)
    monkeypatch.setattr(talk, "MOST_IN_A_GAME", 3)
    monkeypatch.setattr("bot.referee.commands.talking.MOST_LINES", 2)
    game = await club.table(*THREE)
    assert "may have 1,000" in await says(club, game, "Bob", f"tell Cy: {'x' * 1001}")
    assert "2 private messages in a day" in await says(club, game, "Bob", "tell Cy: a\n" * 3)
    await club.wait(DAY)
    assert "all that a game keeps" in await says(club, game, "Bob", "tell Cy: b\n" * 2)
    [file] = (await club.perform(game, "Bob", "talks with Cy")).files.values()
    assert len(file.splitlines()) == 3


async def test_the_computer_reads_no_talk(club):
    game = await club.table("Ann", "Bob", computers=1)
    assert "doesn't negotiate" in await says(club, game, "Ann", "tell green: Please")
    assert "plays Green, and reads none" in await says(club, game, "Ann", "tell green, Bob: Please")


async def test_a_notice_waits_out_quiet_hours_and_is_dropped_once_read(club):
    game = await club.table(*THREE)
    for name in ("Bob", "Cy"):
        await says(club, game, name, "settings quiet 11:00-13:00")
    await says(club, game, "Ann", "tell Bob, Cy: Wake up")
    assert "Wake up" in await says(club, game, "Bob", "status") and not club.post.notices(Talk)
    await club.wait(HOUR)
    assert [parcel.person.name for parcel in club.post.parcels if parcel.message] == ["Cy"]
