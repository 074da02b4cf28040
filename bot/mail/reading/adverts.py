"""What a provider, a firm or an author adds to a mail to sell something. It is often worded as a command."""

import re
from collections.abc import Sequence

from bot.mail.reading import phrases

_LONGEST = 3
"""In lines."""
_SELLING = re.compile(
    r"https?://|www\.|\w\.(?:com|org|net|io|co\.uk)\b|[™®©]|\d ?% off\b|\bsave \d+ ?%"
    r"|\b(?:download|subscribe|newsletter|discount|coupon|voucher|promo|privacy|podcast|webinar)\b"
    r"|\b(?:order|shop|book|apply|call|register|donate|sign up) (?:now|today|online)\b"
    r"|\b(?:check out|visit|follow|try|get) (?:our|my new|us|your free)\b"
    r"|\bfree (?:trial|account|storage|shipping|delivery|quote|e-?mail)\b"
    r"|\b(?:get \d|days|weeks|months) free\b",
    re.I,
)
_OF_PLAY = re.compile(r"->|→|\bI(?:'ll|'m)? [a-z]|\bfrom [A-Z]|\b(?:end|done)\b")


def is_advert(paragraph: Sequence[str]) -> bool:
    """It starts by selling, and no line has the marks of play."""
    is_own = any(
        _OF_PLAY.search(line)
        or phrases.is_free_text(line)
        or phrases.POSTSCRIPT.match(line)
        or line[0].islower()
        for line in paragraph
    )
    return len(paragraph) <= _LONGEST and not is_own and bool(_SELLING.search(paragraph[0]))
