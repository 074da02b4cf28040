"""A received mail, reduced to who sent it, what it answers and what its author wrote."""

import re
from dataclasses import dataclass, replace
from email import message_from_bytes
from email.message import Message
from email.utils import getaddresses

from bot.mail.reading.body import body_lines
from bot.mail.reading.decoding import LONGEST_HEADER, decode_words, raw_headers
from bot.mail.reading.machines import why_automatic
from bot.mail.reading.quoting import Written, own_lines, quoted_lines

# Replies often carry our map back, and sometimes a photo.
MAX_BYTES = 5_000_000
MAX_LINES = 5_000
MAX_TAGS = 100_000
MAX_CHARACTERS = 500_000

_RECIPIENT_HEADERS = ("to", "cc", "delivered-to", "x-original-to", "envelope-to")
# The standard parser takes quadratic time over the parameters of such a header.
_ENDLESS_HEADER = re.compile(rb"^content-(?:type|disposition):(?:.|\n[ \t]){4000}", re.I | re.M)
_BROKEN = "unreadable: its structure is broken"


@dataclass(frozen=True, slots=True)
class ReceivedMail:
    """One mail. Addresses are in lower case, and message ids keep their angle brackets.

    `lines` is what the author newly wrote, with "" between paragraphs and any signature last.
    `doubtful` is what was left out of them because it seems to be the end of a quoted line.
    `set_off` is the text of those that are indented or are links to a reply, as Brink's suggestions are.
    When `ignored` gives a reason there are no lines, and the mail must get no answer.
    """

    sender: str = ""
    sender_name: str = ""
    recipients: tuple[str, ...] = ()
    subject: str = ""
    message_id: str | None = None
    in_reply_to: str | None = None
    references: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    ignored: str | None = None
    doubtful: tuple[str, ...] = ()
    set_off: frozenset[str] = frozenset()


def read_letter(raw: bytes, max_bytes: int = MAX_BYTES) -> ReceivedMail:
    """Read any bytes at all: what can't or mustn't be read comes back as ignored."""
    if len(raw) > max_bytes:
        return ReceivedMail(ignored=f"too large: over {max_bytes:,} bytes")
    if _ENDLESS_HEADER.search(raw):
        return ReceivedMail(ignored=_BROKEN)
    try:
        return _read(message_from_bytes(raw.removeprefix(b"\xef\xbb\xbf")))
    except (RecursionError, ValueError, LookupError, TypeError):
        # The standard parser raises these on endless nesting and on mangled MIME parameters.
        return ReceivedMail(ignored=_BROKEN)


def _read(message: Message) -> ReceivedMail:
    name, sender = next(iter(_addresses(message, "from")), ("", ""))
    letter = ReceivedMail(
        sender=sender,
        sender_name=decode_words(name),
        recipients=tuple(dict.fromkeys(address for _, address in _addresses(message, *_RECIPIENT_HEADERS))),
        subject=decode_words(next(iter(raw_headers(message, "subject")), "")),
        message_id=next(iter(_ids(message, "message-id")), None),
        in_reply_to=next(iter(_ids(message, "in-reply-to")), None),
        references=_ids(message, "references"),
    )
    if reason := why_automatic(message, letter.sender, letter.subject):
        return replace(letter, ignored=reason)
    if not sender:
        return replace(letter, ignored="unreadable: it names no sender")
    pages = (
        part.get_payload(decode=True) for part in message.walk() if part.get_content_type() == "text/html"
    )
    if sum(page.count(b"<") for page in pages if isinstance(page, bytes)) > MAX_TAGS:
        return replace(letter, ignored=f"too large: over {MAX_TAGS:,} HTML tags")
    plain = body_lines(message, "text/plain")
    rich = body_lines(message, "text/html")
    if max(len(plain), len(rich)) > MAX_LINES:
        return replace(letter, ignored=f"too large: over {MAX_LINES:,} lines")
    if max(sum(map(len, plain)), sum(map(len, rich))) > MAX_CHARACTERS:
        return replace(letter, ignored=f"too large: over {MAX_CHARACTERS:,} characters")
    written = _written(plain, rich)
    return replace(
        letter, lines=tuple(written.lines), doubtful=tuple(written.doubtful), set_off=_set_off(plain)
    )


def _set_off(lines: list[str]) -> frozenset[str]:
    marked = (line for line in lines if line[:1].isspace() or "<mailto:" in line)
    return frozenset(line.partition("<mailto:")[0].strip() for line in marked)


def _written(plain: list[str], rich: list[str]) -> Written:
    """Trust the HTML form, whose lines aren't wrapped, except where the plain form shows a quote."""
    if rich == plain or not any(rich):
        return own_lines(plain)
    quoted = quoted_lines(plain) - set(own_lines(plain).lines) - {""}
    written = own_lines(rich)
    return written._replace(lines=[line for line in written.lines if line not in quoted])


def _addresses(message: Message, *names: str) -> list[tuple[str, str]]:
    values = [value for name in names for value in raw_headers(message, name)]
    pairs = [pair for value in values for pair in getaddresses([value])]
    return [(name, address.lower()) for name, address in pairs if re.fullmatch(r"[^@\s]+@[^@\s]+", address)]


def _ids(message: Message, name: str) -> tuple[str, ...]:
    """Only printable ASCII passes, so an id is safe to copy into the headers of an answer."""
    newest = " ".join(raw_headers(message, name))[-LONGEST_HEADER:]
    return tuple(re.findall(r"<[!-;=?-~]{1,900}>", decode_words(newest)))
