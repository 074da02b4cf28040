"""Headers, charsets, MIME shapes, and mail that gets no answer."""

import base64

import pytest

from bot.mail.reading import ReceivedMail, read_letter
from tests.mail.samples import html, multipart, orders, raw

PLAIN, HTML = "Content-Type: text/plain", "Content-Type: text/html"


def test_headers_are_decoded():
    headers = {
        "From": "=?utf-8?q?Lee=2C_Zo=C3=AB?= <Zoe+Games@Example.org>",
        "Cc": "bob@example.org, nonsense",
        "Delivered-To": "BRINK+K3Y@example.org",
        "Subject": "Ré: =?iso-8859-1?q?caf=E9=0D=0A?=\r\n =?utf-8?b?4oaS?=",
        "Message-ID": "<3@example.org> (added by a relay)",
        "In-Reply-To": "=?utf-8?q?=3C2=40example=2Eorg=3E?=",
        "References": "<1@example.org>\r\n\t<2@example.org>",
    }
    assert read_letter(raw("pass", headers=headers)) == ReceivedMail(
        sender="zoe+games@example.org",
        sender_name="Lee, Zoë",
        recipients=("brink+k3y@example.org", "bob@example.org"),
        subject="Ré: café →",
        message_id="<3@example.org>",
        in_reply_to="<2@example.org>",
        references=("<1@example.org>", "<2@example.org>"),
        lines=("pass",),
    )


@pytest.mark.parametrize(
    ("header", "value", "reason"),
    [
        ("Auto-Submitted", "auto-replied", "automatic"),
        ("Auto-Submitted", "Auto-Generated (a script)", "automatic"),
        ("X-Auto-Response-Suppress", "All", "automatic"),
        ("X-MS-Exchange-Inbox-Rules-Loop", "ann@example.org", "automatic"),
        ("X-Autoreply", "yes", "automatic"),
        ("Precedence", "auto_reply", "automatic"),
        ("Subject", "Automatic reply: Your turn", "automatic"),
        ("Subject", "=?utf-8?q?R=C3=A9ponse_automatique_:_Your_turn?=", "automatic"),
        ("From", "no-reply@example.org", "automatic"),
        ("Return-Path", "<>", "bounce"),
        ("From", "MAILER-DAEMON@example.org", "bounce"),
        ("Content-Type", "multipart/report; report-type=delivery-status; boundary=b", "bounce"),
        ("Subject", "Undeliverable: Your turn", "bounce"),
        ("List-Id", "<games.example.org>", "list"),
        ("Precedence", "Bulk", "list"),
        ("From", None, "no sender"),
    ],
)
def test_machines_get_no_answer(header, value, reason):
    letter = read_letter(raw("pass", headers={header: value}))
    assert reason in letter.ignored
    assert letter.lines == ()


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto-Submitted": "No"},
        {"X-Auto-Response-Suppress": "DR, OOF, AutoReply"},
        {"Return-Path": "<ann@example.org>"},
        {"Subject": "Out of office next week, so here is my turn"},
        {"Subject": "Re: Automatic reply: Your turn"},
    ],
)
def test_people_are_not_taken_for_machines(headers):
    assert orders(raw("pass", headers=headers)) == ["pass"]


def test_oversized_mail_is_refused_unread():
    assert read_letter(raw("pass"), max_bytes=50) == ReceivedMail(ignored="too large: over 50 bytes")
    assert "lines" in read_letter(raw("pass\n" * 6000)).ignored
    assert "tags" in read_letter(html("<b>" * 100_001)).ignored


def test_endless_nesting_or_parameters_are_unreadable():
    assert "unreadable" in read_letter(b"Content-Type: message/rfc822\n\n" * 2000).ignored
    assert "unreadable" in read_letter(raw("pass", "text/plain" + ";\r\n a=b" * 2000)).ignored


@pytest.mark.parametrize(
    ("text", "really", "label"),
    [
        ("say café “ok”", "cp1252", "windows-1252"),
        ("say café", "latin-1", "ISO-8859-1"),
        ("say café →", "utf-8-sig", None),
        ("say café →", "utf-8", "x-unknown"),
        ("say café →", "utf-8", "punycode"),
        ("say café →", "utf-16", "utf-16"),
        ("say привет", "koi8-r", "koi8-r"),
        ("say 平和", "iso-2022-jp", "iso-2022-jp"),
        ("say 和平", "gbk", "gb2312"),
    ],
)
def test_a_part_is_read_in_its_declared_charset_or_else_as_utf8(text, really, label):
    kind = f"text/plain; charset={label}" if label else None
    assert orders(
        raw(base64.b64encode(text.encode(really)), kind, {"Content-Transfer-Encoding": "base64"})
    ) == [text]


def test_a_wrong_charset_spoils_only_the_letters_outside_ascii():
    mail = raw("say café\nend".encode("cp1252"), "text/plain; charset=utf-8")
    assert orders(mail) == ["say caf\ufffd", "end"]


def test_the_newest_references_survive_in_an_endless_thread():
    ids = [f"<{number}@example.org>" for number in range(5000)]
    assert read_letter(raw("pass", headers={"References": " ".join(ids)})).references[-1] == ids[-1]


SHAPES = {
    "quoted-printable": raw(
        "attack Alaska =E2=86=92 Kam=\nchatka\nend=20",
        headers={"Content-Transfer-Encoding": "quoted-printable"},
    ),
    "flowed": raw("attack Alaska \n -> Kamchatka\nend \n-- \nAnn", "text/plain; format=flowed"),
    "delsp": raw("attack Alaska  \n-> Kam \nchatka\nend", 'text/plain; Format="Flowed"; DelSp=Yes'),
    "html list": html("<ol><li>attack&nbsp;<b>Alas</b>ka\n-&gt; Kamchatka<li>end</ol>"),
    "html table": html("<table><tr><td>attack<td>Alaska &rarr; Kamchatka<tr><td>end</table>"),
    "html pre": html("<pre>attack Alaska -> Kamchatka\nend</pre>"),
    "wingdings": html("attack Alaska<span style='font-family:Wingdings'>à</span>Kamchatka<br>end"),
    "wrapped plain beside html": multipart(
        "alternative", (PLAIN, "attack Alaska ->\nKamchatka\nend"), (HTML, "attack Alaska -> Kamchatka<p>end")
    ),
    "empty html": multipart("alternative", (PLAIN, "attack Alaska -> Kamchatka\nend"), (HTML, "<br>")),
    "attachments": multipart(
        "mixed",
        (PLAIN, "attack Alaska -> Kamchatka"),
        ("Content-Type: image/png", "resign"),
        (f"{PLAIN}\nContent-Disposition: attachment", "resign"),
        (f"{PLAIN}; name=notes.txt", "resign"),
        ("Content-Type: message/rfc822", "From: bob@example.org\n\nresign"),
        (PLAIN, "end"),
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_orders(shape):
    assert orders(SHAPES[shape]) == ["attack Alaska -> Kamchatka", "end"]
