"""What RFC 5322 asks of a mail, with RFC 2045 and 2047 for its parts and encoded words."""

import re
from collections import Counter
from email import message_from_bytes
from email.parser import BytesHeaderParser

from tests.rigs.savings import MAIL_POLICY

REQUIRED = ("date", "from", "to", "subject", "message-id", "mime-version")
"""RFC 5322 insists on the first two, and spam filters on the rest."""

_ADDRESSES = ("from", "to", "reply-to")
_DOT_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*"
_ID = rf"<{_DOT_ATOM}@({_DOT_ATOM}|\[[!-Z^-~]*])>"
_FORMS = {
    "date": r"\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d \+0000",
    "message-id": _ID,
    "in-reply-to": _ID,
    "references": rf"{_ID}(\s+{_ID})*",
    "list-unsubscribe": r"<mailto:[!-;=?-~]+>",
}


def breaches_among(delivered):
    """In Brink's own mail among these (address, bytes)."""
    ours = [(to, raw) for to, raw in delivered if b"\r\nFrom: Brink <" in raw.partition(b"\r\n\r\n")[0]]
    ids = Counter(re.search(rb"\nMessage-ID: (\S+)", raw)[1] for _, raw in ours)
    shared = [f"{count} mails are {id}" for id, count in ids.items() if count > 1]
    return [*shared, *(breach for to, raw in ours for breach in breaches(to, raw))]


def breaches(to, raw):
    head, _, body = raw.partition(b"\r\n\r\n")
    mail = BytesHeaderParser(policy=MAIL_POLICY).parsebytes(head)
    names = Counter(name.lower() for name in mail)
    yield from (f"no {name}" for name in REQUIRED if name not in names)
    yield from (f"{name} is repeated" for name, count in names.items() if count > 1)
    if "to" in names and [f"{each.username}@{each.domain}" for each in mail["To"].addresses] != [to]:
        yield f"To is {mail['To']}, not {to}"
    if not raw.isascii() or b"\0" in raw:
        yield "not 7-bit"
    if not raw.count(b"\r") == raw.count(b"\n") == raw.count(b"\r\n"):
        yield "a bare CR or LF"
    for line in head.split(b"\r\n"):
        if len(line) > (76 if re.search(rb"=\?\S+\?[bq]\?", line) else 998):
            yield f"too long: {line[:40]}"
    if max(map(len, body.split(b"\r\n"))) > 998:
        yield "a line of the body is too long"
    for name, value in mail.raw_items():
        if not re.fullmatch(_FORMS.get(name.lower(), ".+"), value.strip(), re.S):
            yield f"malformed {name}: {value}"
    yield from (
        f"{name}: {defect!r}" for name in _ADDRESSES if name in names for defect in mail[name].defects
    )
    yield from (repr(defect) for part in message_from_bytes(raw).walk() for defect in part.defects)
