"""Telling what a mail's author wrote from what they quoted or forwarded."""

import re

from bot.mail.reading import phrases

SIGNATURE = "--"
INVISIBLE = (
    "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
)

_QUOTE_MARKS = (">", "＞", "|", "│")
_ODD_SPACES = re.compile(r"[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_ADDRESS = re.compile(r"[\w.+-]@[\w-]+\.\w")
_WHEN = re.compile(r"\b(19|20)\d\d|\d:\d\d|\d/\d\d?/\d")
_RULE = re.compile(r"[-_=]{8,}")
# Yahoo and some phones run the reply, the attribution and the quote together on one line.
_RUN_ON = re.compile(r"(?<![a-z] )On (?=\w{3,9},? \d|\w{3,9}, \w{3,9} \d|\d).{6,200}?@.{3,100}?wrote:")
_LONGEST_HEADING = 400


def own_lines(body: list[str]) -> list[str]:
    """The author's lines, above, below or between quotes. Signatures move to the end, after SIGNATURE."""
    lines = [_trim(line) for line in body]
    written: list[str] = []
    signature: list[str] = []
    into = written
    at = 0
    while at < len(lines) and not _starts_unmarked_quote(lines, at):
        line = lines[at]
        if line.startswith(_QUOTE_MARKS):
            into = written
            into.append("")
        elif length := _attribution_length(lines, at):
            at += length - 1
            if not _quote_follows(lines, at):
                break  # Nothing shows where this quote ends, so none of the rest can be trusted.
        elif not is_speech(line) and (run_on := _RUN_ON.search(line)):
            into.append(line[: run_on.start()].strip())
            if line[run_on.end() :] or not _quote_follows(lines, at):
                break
        elif line == SIGNATURE:
            into = signature
        elif not _RULE.fullmatch(line):
            into.append(line)
        at += 1
    return _paragraphs([*written, SIGNATURE, *signature] if any(signature) else written)


def quoted_lines(body: list[str]) -> set[str]:
    """The text of every line that carries a quote mark."""
    marked = (line for line in map(_trim, body) if line.startswith(_QUOTE_MARKS))
    return {line.lstrip("".join(_QUOTE_MARKS) + " ") for line in marked}


def _trim(line: str) -> str:
    return _ODD_SPACES.sub(" ", line).strip(" \t" + INVISIBLE)


def _paragraphs(lines: list[str]) -> list[str]:
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
    return text.split("\n") if text else []


def is_speech(line: str) -> bool:
    """Whether the rest of the line is a player's own prose, in which anything may stand."""
    word = re.search(r"[^\W\d]+", line)
    return word is not None and word[0].lower() in phrases.SPEECH


def _quote_follows(lines: list[str], at: int) -> bool:
    following = (lines[index] for index in range(at + 1, len(lines)))
    return next(filter(None, following), "").startswith(_QUOTE_MARKS)


def _starts_unmarked_quote(lines: list[str], at: int) -> bool:
    """Outlook and forwarded mail copy the old text bare, under a banner or a block of headers."""
    line = lines[at][:_LONGEST_HEADING]
    if phrases.ORIGINAL.match(line):
        return True
    if phrases.FORWARDED.match(line):
        return not (line.endswith(":") and _quote_follows(lines, at))
    below = [other for other in lines[at + 1 : at + 7] if other][:3]
    if phrases.FROM_FIELD.match(line):
        return bool(_ADDRESS.search(line)) or any(map(phrases.OTHER_FIELD.match, below))
    if phrases.OTHER_FIELD.match(line):
        return bool(below and phrases.FROM_FIELD.match(below[0]))
    # In a language that we don't know, the block still has its shape: labelled lines, an address, a date.
    block = [other[:_LONGEST_HEADING] for other in lines[at : at + 4]]
    return (
        len(block) == 4
        and all(re.match(r"\*?[^\W\d][\w ]{0,24}[:：]", other) for other in block)
        and bool(_ADDRESS.search(block[0]) and _WHEN.search(block[1]))
    )


def _attribution_length(lines: list[str], at: int) -> int:
    """How many lines "On Monday, Ann wrote:" takes here, or 0 if it doesn't start here."""
    first = lines[at]
    if not first or len(first) > _LONGEST_HEADING or is_speech(first):
        return 0
    dated = bool(phrases.ON_A_DATE.match(first))
    if not dated and _RUN_ON.search(first):
        return 0
    # Only a line that is clearly the start of one may take the next lines with it: they could be orders.
    wraps = bool(_WHEN.search(first)) and (dated or "<" in first or bool(phrases.WROTE.search(first)))
    for length in (1, 2, 3) if wraps else (1,):
        taken = lines[at : at + length]
        # A wrap can fall just before an address's closing bracket, which then looks like a quote mark.
        in_address = "".join(taken[:-1]).count("<") > "".join(taken[:-1]).count(">")
        if not all(taken) or (taken[-1].startswith(_QUOTE_MARKS) and not in_address):
            return 0
        if length > 1 and phrases.ON_A_DATE.match(taken[-1]) and _WHEN.search(taken[-1]):
            return 0
        text = " ".join(taken).rstrip("-—* ")[:_LONGEST_HEADING]
        wrote, address, when = phrases.WROTE.search(text), _ADDRESS.search(text), _WHEN.search(text)
        if text.endswith((":", "：")) and (wrote or (address and when)):
            ends_in_wrote = wrote is not None and not text[wrote.end() :].strip(" :：")
            if address or (length < 3 and (when or ends_in_wrote or _quote_follows(lines, at + length - 1))):
                return length
        elif wrote and address and when and length == 1 and text.endswith(("wrote", ">")):
            return length
    return 0
