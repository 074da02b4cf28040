"""What a mail player is sent, and what their replies do."""

import asyncio
import re
from html import unescape
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from bot.model.records import DAY, HOUR
from bot.referee.letters import exchanges, posting
from tests.mail.office import html, text
from tests.mail.servers import BRINK
from tests.referee.club import plain

NUKE = "nuke Brazil -> Peru"


@pytest.fixture
async def window(office):
    """Bo has been asked whether to intercept."""
    game, bo = await office.standoff()
    await office.says(game, "Ann", NUKE)
    return game, bo


def links(mail):
    """Each mailto link as (address, subject, body)."""
    for url in map(urlsplit, map(unescape, re.findall(r'href="(mailto:[^"]+)"', html(mail)))):
        query = parse_qs(url.query)
        yield unquote(url.path), query["subject"][0], query["body"][0]


async def blue(office, game):
    return (await office.referee.load(game)).chair("blue")


async def test_a_turn_mail_has_all_that_is_needed_to_answer_it(office, window):
    _, bo = window
    assert len(bo.mails) == 3, "the invitation, its answer and the question"
    wanted = (
        "Intercept 1 nuke over Peru",
        "Sat 16 Jan 00:00 UTC",
        "launches 1 nuke",
        "Kamchatka (",
        "Argentina 1 (1 nuke)",
        "stop",
    )
    for form in (text(bo.last), html(bo.last)):
        assert [words for words in wanted if words not in form] == []
        assert "Madagascar (" not in form
    (picture,) = [part for part in bo.last.walk() if part.get_content_type() == "image/png"]
    assert f"cid:{picture['Content-ID'][1:-1]}" in html(bo.last)
    offered = list(links(bo.last))
    assert [body for *_, body in offered] == ["intercept 1 Argentina", "pass", "pass turn", "stop"]
    _, subject, body = offered[0]
    answer = await bo.write(body, to=BRINK, subject=subject)
    assert "shoots down 1" in answer and "launches" not in answer
    assert bo.last["In-Reply-To"] == bo.sent["Message-ID"]


@pytest.mark.usefixtures("undrawn")
async def test_a_reply_to_the_bare_address_is_known_by_the_mail_that_it_answers(office, window):
    _, bo = window
    assert "hold your fire" in await bo.write("pass", headers={"In-Reply-To": bo.last["Message-ID"]})


async def test_the_token_can_go_in_the_subject_instead(office):
    office.door.settings = office.settings.model_copy(update={"mail_reply_token": "subject"})
    bo = office.person("Bo")
    await office.says(await office.lobby(), "Ann", f"invite {bo.address}")
    assert bo.last["Reply-To"] == BRINK
    assert "You are in" in await bo.write("join", subject=f"AW: {bo.last['Subject']}")


@pytest.mark.usefixtures("undrawn")
async def test_a_mistyped_line_plays_nothing_and_chat_is_set_aside(office, window):
    game, bo = window
    answer = await bo.reply("Hi!\nBack from holiday.\n\ndoctrine auto\nintercept 1 Atlantis\n\nCheers,\nBo")
    assert "Line 4" in answer and "no territory called “Atlantis”" in answer
    assert "didn't take these for orders:\n  Hi\n  Back from holiday\n" in answer.replace("\r", "")
    assert (await office.log(game))[-1].startswith("nuke")


@pytest.mark.usefixtures("undrawn")
async def test_a_reply_to_a_prompt_that_has_passed_never_answers_a_newer_one(office, window):
    game, bo = window
    first = bo.last
    await bo.reply("pass")
    await office.says(game, "Ann", "nuke Brazil -> Peru")
    for stale in ("pass", "pass turn"):
        assert "That moment has passed" in await bo.reply(stale, to=first)
    assert (await blue(office, game)).wait
    assert "Your clock stands still" in await bo.reply("vacation 2d", to=first)


async def test_the_same_message_delivered_twice_acts_once(office):
    _, bo = await office.standoff()
    await bo.reply("say A truce?")
    await bo.program.resend(bo.sent)
    await office.settle()
    assert office.post.text().count("A truce?") == 1 and len(bo.mails) == 3


@pytest.mark.usefixtures("undrawn")
async def test_from_proves_nothing_and_answers_go_to_the_registered_address(office, window):
    game, bo = window
    eve = office.person("Eve")
    await eve.write("resign", headers={"From": bo.address})
    assert "nothing was done" in text(bo.last) and (await blue(office, game)).wait
    await eve.write("status")
    await eve.reply("hand", to=bo.last)
    assert eve.mails == [] and "Kamchatka" in text(bo.last)


async def test_mail_without_a_token_is_answered_only_a_few_times_a_day(office):
    ada = office.person("Ada")
    answers = [await ada.write("help") for _ in range(exchanges.MOST_WITHOUT_TOKEN + 1)]
    assert all("new game" in answer for answer in answers[:-1]) and answers[-1] == ""


@pytest.mark.usefixtures("undrawn")
async def test_a_token_dies_on_substitution_even_if_its_holder_returns(office):
    game, bo = await office.standoff()
    old = bo.last
    await bo.reply("substitute blue computer")
    answer = await bo.reply("hand", to=old)
    assert "changed hands" in answer and "Kamchatka" not in answer
    office.clock.now += 2 * DAY
    await office.says(game, "Ann", f"substitute blue {bo.address}")
    await bo.reply("join")
    await office.says(game, "Cy", "vote yes")
    assert "changed hands" in await bo.reply("resign", to=old)
    assert "Kamchatka" in await bo.reply("hand")


async def test_what_is_said_reaches_a_mail_player_as_text_and_can_be_answered(office):
    game, bo = await office.standoff()
    await office.says(game, "Cy", "say <img src=x> & resign")
    assert "&lt;img src=x&gt; &amp; resign" in html(bo.last) and "<img" not in html(bo.last)
    await bo.reply("tell green: not yet; later")
    assert "in private: not yet; later" in plain((await office.says(game, "Cy", "status")).news)
    assert "not yet" not in office.post.text()


async def test_a_title_stays_text_in_the_subject(office):
    game, bo = await office.lobby(), office.person("Bo")
    async with office.referee.edit(game) as edited:
        edited.table.title = f"=?utf-8?q?a=0ABcc:_x?= <b> [{'a' * 24}] 戦争"
    await office.says(game, "Ann", f"invite {bo.address}")
    assert bo.last["Subject"] == f"[Brink 1] = ?utf-8?q?a=0ABcc:_x?= <b> ({'a' * 24}) 戦争"
    assert "<b> " not in html(bo.last)


@pytest.mark.parametrize("name", ["bo.home@example.net", "bo.home", "Bo at Example.NET"])
async def test_a_name_never_gives_the_address_away(office, name):
    game, bo = await office.lobby(), office.person("Bo")
    await office.says(game, "Ann", f"invite {bo.address}")
    await bo.write("yes", to=bo.last["Reply-To"], headers={"From": f'"{name}" <{bo.address}>'})
    assert "look like a mail address" in await bo.reply(f"settings name {bo.address}")
    loaded = await office.referee.load(game)
    assert loaded.name_of(loaded.table.chairs[1]) == "Player 2"


async def test_an_invited_address_gets_one_mail_until_it_confirms(office):
    game, bo = await office.lobby(None), office.person("Bo")
    await office.says(game, "Ann", f"invite {bo.address}")
    assert "already been asked" in plain((await office.says(game, "Ann", f"invite {bo.address}")).refused)
    await bo.write("join", to=bo.last["Reply-To"], headers={"Auto-Submitted": "auto-replied"})
    await office.says(game, "Ann", "say hello\nadd computer\nstart")
    assert len(bo.mails) == 1
    assert "already started" in await bo.reply("join")


async def test_invitations_are_capped_and_lapse(office, monkeypatch):
    monkeypatch.setattr(posting, "MOST_FROM_ONE", 1)
    game, bo = await office.lobby(), office.person("Bo")
    answer = await office.says(game, "Ann", f"invite {bo.address}\ninvite cy@example.net")
    assert "Try again tomorrow" in plain(answer.refused) and len(office.servers.smtp.delivered) == 1
    office.clock.now += 15 * DAY
    assert "lapsed" in await bo.reply("join")


async def test_only_chosen_addresses_may_create_games(office):
    assert await office.person("Eve").write("new game nuclear") == ""
    assert "The games are" in await office.person("Ada").write("new game chess")
    _, bo = await office.standoff()
    assert "may not create" in await bo.reply("new game nuclear")


@pytest.mark.usefixtures("undrawn")
async def test_answers_are_capped_but_orders_still_count(office, window, monkeypatch):
    game, bo = window
    monkeypatch.setattr(exchanges, "MOST_ANSWERS", 2)
    assert "answer no more" in await bo.reply("status")
    assert await bo.reply("pass") == ""
    assert "pass" in await office.log(game)


@pytest.mark.usefixtures("undrawn")
async def test_stopping_works_and_can_be_undone(office, window):
    game, bo = window
    subject = parse_qs(urlsplit(bo.last["List-Unsubscribe"][1:-1]).query)["subject"][0]
    assert "my last mail" in await bo.write("", subject=subject, headers={"Auto-Submitted": "auto-generated"})
    assert (await blue(office, game)).caretaker and "has stopped their mail" in office.post.text()
    sent = len(bo.mails)
    await office.says(game, "Ann", "say Are you there?")
    assert "no more mail" in plain(
        (await office.says(await office.lobby(), "Ann", f"invite {bo.address}")).refused
    )
    assert len(bo.mails) == sent
    await bo.reply("unstop")
    assert not (await blue(office, game)).caretaker
    assert "my last mail" in await bo.reply("Stop.")


async def test_oversized_mail_is_refused_unread(office):
    game, bo = await office.standoff()
    office.door.inbox._max_bytes = 5_000
    assert await bo.reply("resign\n" + "x" * 6_000) == ""
    assert await office.door.inbox.unseen() == [] and "resign" not in await office.log(game)


@pytest.mark.usefixtures("undrawn")
async def test_pitfall_12_a_sending_fault_delays_mail_and_times_nobody_out(office):
    game, bo = await office.standoff()
    office.servers.smtp.refusals[bo.address] = "451 4.3.0 Try later"
    await office.says(game, "Ann", f"say Incoming\n{NUKE}")
    await office.wait(3 * DAY, step=DAY / 2)
    assert (await blue(office, game)).wait and "has failed for a day" in office.post.text()
    office.servers.smtp.refusals.clear()
    await office.wait(HOUR)
    assert "Incoming" in text(bo.mails[-2]) and "launches 1 nuke" in text(bo.last)
    assert (await blue(office, game)).wait.deadline == office.clock.now + 12 * HOUR


async def test_a_clock_stops_while_an_answer_cannot_be_sent(office, window):
    game, bo = window
    office.servers.smtp.refusals[bo.address] = "451 4.3.0 Try later"
    await bo.reply("intercept 9 Argentina")
    await office.wait(2 * DAY, step=DAY)
    office.servers.smtp.refusals.clear()
    await office.wait(HOUR)
    assert "Not done" in text(bo.last)
    assert (await blue(office, game)).wait.deadline == office.clock.now + 12 * HOUR


@pytest.mark.long
async def test_an_inbox_that_is_down_loses_nothing_and_times_nobody_out(office, window):
    game, bo = window
    await bo.program.reply(bo.last, "intercept 1 Argentina")
    office.servers.imap.stop()
    for _ in range(3):
        office.clock.now += 7 * HOUR
        await office.settle()
    assert "can't read my mailbox" in office.post.text()
    office.servers.imap.start()
    await office.settle()
    assert "intercept 1 Argentina" in await office.log(game)
    assert (await office.referee.load(game)).table.troubles == []


async def test_a_lasting_failure_is_shown_to_the_host_without_the_address(office):
    game, bo = await office.standoff()
    office.servers.smtp.refusals[bo.address] = f"550 5.1.1 {bo.address} is unknown"
    await office.says(game, "Ann", NUKE)
    assert "I can't reach Blue" in office.post.text()
    await office.says(await office.lobby(), "Ann", f"invite {bo.address} as Bo")
    assert "The invitation to Bo couldn't be delivered" in office.post.text()
    assert "example" not in office.post.text()


async def test_a_bounce_gets_no_answer_but_the_host_hears_of_it(office):
    _, bo = await office.standoff()
    bounce = (
        f"From: mailer-daemon@example.net\r\n\r\nAction: failed\r\nMessage-ID: {bo.last['Message-ID']}\r\n"
    )
    sent = len(office.servers.smtp.delivered)
    office.servers.imap.deliver(BRINK, bounce.encode())
    await office.settle()
    assert "My mail to Bo is being refused" in office.post.text()
    assert len(office.servers.smtp.delivered) == sent


async def test_the_running_door_notices_new_mail_by_itself(office):
    _, bo = await office.standoff()
    await bo.program.read()
    jobs = [asyncio.create_task(job) for job in (office.door.run(), office.scheduler.run())]
    await bo.program.reply(bo.last, "status")
    (answer,) = await bo.program.read(wait=60)
    for job in jobs:
        job.cancel()
    await asyncio.gather(*jobs, return_exceptions=True)
    assert "Waiting for Ann (Red)" in text(answer)


@pytest.mark.usefixtures("undrawn")
async def test_how_to_play_comes_once_in_a_mail_and_no_more_in_answers_to_orders(office, window):
    _, bo = window
    first_step = "It is Risk with nukes"
    assert (await bo.reply("help play")).count(first_step) == text(bo.mails[-2]).count(first_step) == 1
    await bo.reply("pass")
    await office.says(1, "Ann", "end")
    assert first_step in text(bo.last)
    assert first_step not in await bo.reply("place 1 Peru, please")
    assert "takes back" not in (undone := await bo.reply("undo")) and "Undone: “place 1 Peru”" in undone


def has_map(mail):
    return any(part.get_content_type() == "image/png" for part in mail.walk())


@pytest.mark.long
async def test_a_refusal_brings_the_map_only_if_it_has_changed_or_is_asked_for(office):
    game, bo = await office.standoff()
    await office.says(game, "Ann", "end")
    for unplayed in ("place 1 Nowhere", "place 99 Peru", "Nice weather"):
        assert "The map hasn't changed" in await bo.reply(unplayed) and not has_map(bo.last)
    for words in ("map\nplace 99 Peru", "place 1 Peru\nplace 99 Peru"):
        assert "Not done" in await bo.reply(words) and has_map(bo.last)


async def test_a_player_who_has_lost_the_thread_gets_the_map_again(window):
    _, bo = window
    assert "Reply to this one" in await bo.write("Where are we?") and has_map(bo.last)
