"""Knowing a report that one of our mails wasn't delivered."""

import re
from typing import NamedTuple

from bot.mail.blame import blames_address
from bot.mail.reading import ReceivedMail
from bot.model.letters import TOKEN

_FAILED = re.compile(rb"^(?:Action: *failed|X-Failed-Recipients:)", re.I | re.M)
_CAUSE = re.compile(rb"^(?:Status|Diagnostic-Code):((?:.|\n[ \t]){0,1000})", re.I | re.M)
_OUR_MESSAGE = re.compile(rf"<\d+\.({TOKEN})@".encode())


class Bounce(NamedTuple):
    secret: str
    """The token in our Message-ID, which a bounce quotes."""
    blames_address: bool


def bounce_in(letter: ReceivedMail, raw: bytes) -> Bounce | None:
    if not (letter.ignored and _FAILED.search(raw) and (ours := _OUR_MESSAGE.search(raw))):
        return None
    cause = b" ".join(_CAUSE.findall(raw)[:2]).decode(errors="replace")
    return Bounce(ours[1].decode(), blames_address(cause, is_about_recipient=True))
