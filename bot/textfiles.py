"""The bytes of a text file, however its editor saved them, as plain text."""

import re

import chardet

LARGEST_FILE = 1_000_000

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_OLD_ENCODINGS = [*_ENCODINGS, "cp1250", "cp1251", "cp1253", "mac-roman", "gb18030", "cp932", "cp949"]
"""For files from programs that saved them in whatever their author's computer used."""
_RICH_TEXT = b"{\\rtf"
_DOS_END = b"\x1a"
_LINE_END = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class NotText(Exception):
    """Why a file can't be read as text."""


def text_of(data: bytes, largest: int = LARGEST_FILE) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Every line of the result ends in a plain newline."""
    if len(data) > largest:
        raise NotText(f"The file is larger than {largest:,} bytes.")
    detected = chardet.detect(data.rstrip(_DOS_END), max_bytes=largest, include_encodings=_ENCODINGS)
    encoding = detected["encoding"]
    if encoding is None or data.startswith(_RICH_TEXT):
        raise NotText("This isn't plain text. Save it as plain text, in UTF-8.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise NotText("The file is damaged. Save it again as plain text, in UTF-8.") from None
    # Files joined end to end have a byte order mark in the middle, and DOS ends a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text).replace("\ufeff", "").rstrip("\x1a\x00")
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise NotText(f"line {line}: There is a control character. Save it as plain text, in UTF-8.")
    # Text copied from a chat keeps its code fences. Blank lines in their place keep the line numbers right.
    return _FENCE.sub("", text)


def salvaged_text_of(data: bytes) -> str:
    """For another program's file, where a stray byte in a comment or a name must not cost the rest."""
    if len(data) > LARGEST_FILE:
        raise NotText(f"The file is larger than {LARGEST_FILE:,} bytes.")
    detected = chardet.detect(data, max_bytes=LARGEST_FILE, include_encodings=_OLD_ENCODINGS)
    text = data.decode(detected["encoding"] or "cp1252", errors="replace")
    return _CONTROL.sub("", _LINE_END.sub("\n", text)).replace("\ufeff", "")
