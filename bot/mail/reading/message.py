"""A letter reduced to its author's message: all that is particular to mail is taken off here.

Nothing here knows a game's words or tells an order from chatter. A line that could be an order stays.
"""

from dataclasses import dataclass
from itertools import groupby

from bot.mail.reading import adverts, footers, phrases
from bot.mail.reading.letter import ReceivedMail
from bot.mail.reading.quoting import SIGNATURE
from bot.mail.reading.signatures import signature_lines
from bot.mail.reading.wrapping import could_be_wrapped, unwrap


@dataclass(frozen=True, slots=True)
class Message:
    lines: tuple[str, ...]
    """As they were typed, with "" between paragraphs."""
    set_aside: tuple[str, ...] = ()
    """Signatures and footers, and lines that seem to be the ends of quoted ones. Quotes aren't listed."""
    maybe_wrapped: frozenset[int] = frozenset()
    """Indexes of the lines that may be the rest of the line above, where only their meaning can tell."""
    below_name: int = 0
    """How many of the last lines, blank ones apart, stand below the letter's signature."""


def read_message(letter: ReceivedMail, name: str = "") -> Message:
    """`name` is the author's name at the table, which they may sign with."""
    body, signature = _split_at_signature(list(letter.lines))
    written = unwrap(body)
    author = f"{letter.sender_name} {letter.sender.partition('@')[0]} {name}"
    kept, signed_at = _own_parts(written, author)
    set_aside = [_left_over(line, part) for line, part in zip(written, kept, strict=True)]
    lines = _paragraphs(kept)
    return Message(
        tuple(lines),
        tuple(filter(None, [*letter.doubtful, *set_aside, *signature])),
        frozenset(at for at in range(1, len(lines)) if could_be_wrapped(lines[at - 1], lines[at])),
        sum(map(bool, kept[signed_at:])),
    )


def _split_at_signature(lines: list[str]) -> tuple[list[str], list[str]]:
    at = lines.index(SIGNATURE) if SIGNATURE in lines else len(lines)
    return lines[:at], lines[at + 1 :]


def _own_parts(written: list[str], author: str) -> tuple[list[str], int]:
    """For each line, what is left of it: all, its start, or nothing. And where the letter is signed."""
    lines = [footers.without_links(line) for line in written]
    notices = footers.small_print(lines)
    lines = [notices.get(at, line) for at, line in enumerate(lines)]
    signed = signature_lines(lines, author)
    kept: list[str] = []
    for at, line in enumerate(lines):
        if at in signed:
            kept.append("")
        elif _is_listed(line, "".join(kept[-1:])):
            kept.append(line)
        else:
            kept.append(footers.split_off_footer(line)[0])
    return _without_last_words(kept), max(signed, default=len(kept))


def _is_listed(line: str, above: str) -> bool:
    """An address under "Invite:" is a guest's, and so is the next."""
    is_in_list = above.endswith(":") or phrases.ADDRESS.search(above)
    return bool(is_in_list and phrases.ADDRESS.search(line) and len(line.lstrip("-*• ").split()) == 1)


def _without_last_words(lines: list[str]) -> list[str]:
    """Brink reads English, so last paragraphs in another language are a footer, as is "Sent by pigeon".

    Further up they stay: one might be an attempt at an order, and `end` must not follow that unnoticed.
    """
    paragraphs = [[at for at, _ in run] for full, run in groupby(enumerate(lines), _is_full) if full]
    while len(paragraphs) > 1 and _is_afterword([lines[at] for at in paragraphs[-1]]):
        paragraphs.pop()
    end = paragraphs[-1][-1] + 1 if paragraphs else 0
    return lines[:end] + [""] * (len(lines) - end)


def _is_afterword(paragraph: list[str]) -> bool:
    return all(map(footers.could_be_last_words, paragraph)) or adverts.is_advert(paragraph)


def _is_full(numbered: tuple[int, str]) -> bool:
    return bool(numbered[1])


def _left_over(line: str, kept: str) -> str:
    return footers.without_links(line).removeprefix(kept).strip(" -–—") if kept else line


def _paragraphs(lines: list[str]) -> list[str]:
    tidied = [line for above, line in zip(["", *lines], lines, strict=False) if line or above]
    return tidied[:-1] if tidied and not tidied[-1] else tidied
