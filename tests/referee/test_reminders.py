"""Reminders where no clock runs, and a digest's effect on the clocks."""

from bot.model.notices import Digest, Ping
from bot.model.records import DAY, HOUR
from bot.referee.outbox.parcels import Undeliverable
from bot.referee.people import profiles
from tests.referee.club import plain
from tests.referee.scenes import QUIET_TURN, diceless, failing, mend


def reminders(club):
    return sum(ping.reminder for ping in club.post.notices(Ping))


async def prefer(club, name, **changes):
    await profiles.change(club.referee, (await club.caller(name)).person, changes)


async def test_with_no_clock_reminders_repeat_as_often_as_the_player_likes(club):
    game = await diceless(club, options="turn_clock=none")
    await club.wait(4 * DAY, step=DAY)
    assert reminders(club) == 2
    await club.perform(game.id, "Ann", "settings reminders off")
    await club.wait(4 * DAY, step=DAY)
    assert reminders(club) == 2
    assert "every 1 day" in plain((await club.perform(game.id, "Ann", "settings reminders daily")).lines)
    await club.wait(3 * DAY, step=DAY)
    assert reminders(club) == 4
    await prefer(club, "Ann", digest=(13 * 60,))
    await club.wait(DAY + HOUR, step=DAY)
    assert reminders(club) == 4 and len(club.post.notices(Digest)) == 1


async def test_a_digests_clock_starts_after_quiet_hours_and_waits_while_the_fault_is_ours(club):
    game = await diceless(club)
    await prefer(club, "Bob", digest=(18 * 60,), quiet=(11 * 60, 14 * 60))

    async def deadline():
        return (await game.loaded()).chair("blue").wait.deadline

    await game.order("Ann", QUIET_TURN)
    assert await deadline() is None
    await club.wait(2 * HOUR)
    assert await deadline() == club.clock.now + 2 * DAY
    failing(club, Undeliverable("down", our_fault=True), lambda parcel: isinstance(parcel.notice, Digest))
    await club.wait(4 * HOUR)
    await club.wait(3 * DAY, step=DAY)
    mend(club)
    await club.wait(HOUR)
    assert await deadline() == club.clock.now + 2 * DAY - 4 * HOUR


async def test_a_notepad_as_text_keeps_words_that_would_be_orders(club):
    game = await diceless(club)
    logged = (await game.loaded()).table.logged
    answer = await club.perform(game.id, "Ann", "notepad mobilize; end\nnotepad Watch Peru\nnotepad remove 2")
    assert answer.lines[-1] == "Note 1: “mobilize; end”" and (await game.loaded()).table.logged == logged
    assert "no note 7" in plain((await club.perform(game.id, "Ann", "notepad remove 7")).refused)
    assert "is empty" in plain((await club.perform(game.id, "Ann", "notepad clear")).lines)
    assert "by mail or in Discord" in plain(
        (await club.perform(game.id, "Ann", "settings digest on")).refused
    )
