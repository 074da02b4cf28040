"""Sending, fetching and checking, against real servers."""

import asyncio
import socket
from dataclasses import replace
from email.message import EmailMessage

import pytest
import trustme

from bot.mail import Fault, MailError
from bot.mail.check import check
from bot.mail.imap import Inbox
from bot.mail.reading import read_letter
from bot.mail.smtp import Sender
from tests.mail.servers import BRINK

ANN = "ann@example.org"
RAW = b"From: ann@example.org\r\n\r\npass\r\n"


@pytest.fixture
async def inbox(mail):
    async with Inbox(mail.settings(), max_bytes=10_000) as inbox:
        yield inbox


def notice():
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = BRINK, ANN, "Your turn, Zoë"
    message["Reply-To"] = "brink+token@example.org"
    message["Message-ID"] = f"<{'long' * 30}@example.org>"
    message.set_content("Try this:\nattack Alaska → Kamchatka\n.\n")
    return message


@pytest.mark.parametrize("security", ["tls", "starttls"])
async def test_a_notice_and_its_reply_go_round(mail, security):
    settings, ann = mail.settings(security=security), mail.player(ANN)
    await Sender(settings).send(notice(), ANN)
    [received] = await ann.read()
    assert received.get_content().splitlines() == notice().get_content().splitlines()
    await ann.reply(received, "pass")
    async with Inbox(settings) as inbox:
        [arrival] = await inbox.unseen()
        letter = read_letter(await inbox.fetch(arrival))
    assert (letter.sender, letter.recipients, letter.lines) == (ANN, ("brink+token@example.org",), ("pass",))
    assert letter.in_reply_to == notice()["Message-ID"]
    assert b"=?utf-8?q?=3C" not in mail.smtp.delivered[-1][1]


async def test_mail_goes_only_to_the_address_given(mail):
    message = notice()
    message["Cc"] = "bob@example.org"
    await Sender(mail.settings()).send(message, "cy@example.org")
    assert [address for address, _ in mail.smtp.delivered] == ["cy@example.org"]


@pytest.mark.parametrize(
    ("answer", "fault"), [("450 4.2.0 Greylisted", Fault.PASSING), ("550 5.1.1 No such user", Fault.REFUSED)]
)
async def test_a_refusal_is_passing_or_lasting(mail, answer, fault):
    mail.smtp.refusals[ANN] = answer
    with pytest.raises(MailError, match=answer) as caught:
        await Sender(mail.settings()).send(notice(), ANN)
    assert (caught.value.fault, caught.value.lasting) == (fault, fault is Fault.REFUSED)


@pytest.mark.parametrize("to", ["", "ann", f"{ANN}\r\nbob@example.org", f"{ANN},bob@example.org"])
async def test_a_malformed_address_is_refused(mail, to):
    with pytest.raises(MailError, match="not a mail address"):
        await Sender(mail.settings()).send(notice(), to)


async def test_a_bad_password_is_the_settings_fault_not_the_mails(mail):
    with pytest.raises(MailError) as caught:
        await Sender(mail.settings(mail_password="wrong")).send(notice(), ANN)
    assert caught.value.fault is Fault.SETTINGS


@pytest.mark.long
async def test_an_outage_passes_and_fetched_mail_keeps_its_key_until_marked(mail, inbox):
    sender = Sender(mail.settings())
    mail.imap.deliver(BRINK, RAW)
    [arrival] = await inbox.unseen()
    assert (await inbox.fetch(arrival), arrival.size) == (RAW, len(RAW))
    waiting = asyncio.create_task(inbox.wait(60))
    await asyncio.sleep(0.1)
    mail.stop()
    for attempt in (waiting, inbox.mark_seen(arrival), sender.send(notice(), ANN)):
        with pytest.raises(MailError) as caught:
            await attempt
        assert not caught.value.lasting
    mail.start()
    await sender.send(notice(), ANN)
    assert [each.key for each in await inbox.unseen()] == [arrival.key]
    await inbox.mark_seen(arrival)
    assert await inbox.unseen() == []


async def test_a_dropped_connection_is_reopened_unnoticed(mail, inbox):
    await inbox.unseen()
    mail.imap.stop()
    mail.imap.start()
    mail.imap.deliver(BRINK, RAW)
    assert len(await inbox.unseen()) == 1


async def test_oversized_mail_is_listed_but_not_fetched(mail, inbox):
    mail.imap.deliver(BRINK, RAW + b"x" * 10_000)
    [arrival] = await inbox.unseen()
    assert await inbox.fetch(replace(arrival, size=1)) is None
    await inbox.close()
    mail.imap.stop()
    assert await inbox.fetch(arrival) is None


async def test_a_uid_from_a_rebuilt_folder_touches_nothing(mail, inbox):
    mail.imap.deliver(BRINK, RAW)
    [arrival] = await inbox.unseen()
    stale = replace(arrival, uid_validity=arrival.uid_validity - 1)
    assert await inbox.fetch(stale) is None
    assert await inbox.fetch(replace(arrival, uid=99)) is None
    await inbox.mark_seen(stale)
    assert await inbox.unseen() == [arrival]


@pytest.mark.parametrize("idle", [True, False])
async def test_waiting_ends_for_new_mail_only(mail, idle):
    mail.imap.deliver(BRINK, RAW)
    async with Inbox(mail.settings(), poll_seconds=600 if idle else 0.05) as inbox:
        await inbox.unseen()
        inbox._can_idle &= idle
        assert not await inbox.wait(0.05)
        waiting = asyncio.create_task(inbox.wait(600))
        await asyncio.sleep(0.1)
        mail.imap.deliver(BRINK, RAW)
        assert await waiting


async def test_a_cancelled_wait_frees_the_inbox(inbox):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(inbox.wait(600), 0.2)
    assert await inbox.unseen() == []


async def complaints(settings):
    findings = await check(settings)
    assert not any(finding.ok for finding in findings), findings
    return [finding.text for finding in findings]


async def test_check_passes_good_settings_and_sends_nothing(mail):
    assert [finding.ok for finding in await check(mail.settings())] == [True, True]
    assert mail.smtp.delivered == []


@pytest.mark.parametrize("password", ["wrong", "wröng"])
async def test_check_names_a_bad_password_without_showing_it(mail, password):
    for text in await complaints(mail.settings(mail_password=password)):
        assert "MAIL_PASSWORD" in text
        assert password not in text


@pytest.mark.parametrize("security", ["tls", "starttls"])
async def test_check_names_a_bad_certificate(mail, tmp_path, security):
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    strange = mail.settings(security=security, mail_ca_file=tmp_path / "other.pem")
    misnamed = mail.settings(security=security, smtp_host="localhost", imap_host="localhost")
    for text in await complaints(strange) + await complaints(misnamed):
        assert "can't be trusted" in text


@pytest.mark.parametrize(("port", "said", "seconds"), [("starttls", "tls", 30), ("tls", "starttls", 0.3)])
async def test_check_names_a_wrong_security_mode(mail, port, said, seconds):
    settings = mail.settings(security=port, smtp_security=said, imap_security=said, mail_timeout=seconds)
    for text in await complaints(settings):
        assert f"_SECURITY={said}" in text


async def test_check_names_a_server_that_wants_encryption(mail):
    sending, _ = await check(mail.settings(security="none"))
    assert "SMTP_SECURITY=none" in sending.text


async def test_check_names_a_refused_port(mail):
    mail.stop()
    for text in await complaints(mail.settings()):
        assert "refused the connection" in text


async def test_check_names_an_unknown_host(mail, monkeypatch):
    def not_found(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", not_found)
    for text in await complaints(mail.settings(smtp_host="mail.example.org", imap_host="mail.example.org")):
        assert "No host named mail.example.org" in text


async def test_check_names_a_missing_folder(mail):
    _, receiving = await check(mail.settings(imap_folder="Games"))
    assert not receiving.ok
    assert "can't open the folder Games" in receiving.text
