"""The bytes of a text file, however its editor saved them, as plain text."""

import codecs
import re

LARGEST_FILE = 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_KINDS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"{\\rtf": "rich text (RTF)",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_WINDOWS_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_LINE_END = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class NotText(Exception):
    """Why a file can't be read as text."""


def text_of(data: bytes, largest: int = LARGEST_FILE) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Every line of the result ends in a plain newline."""
    if len(data) > largest:
        raise NotText(f"The file is larger than {largest:,} bytes.")
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise NotText(f"This is {kind}. Save it as plain text.")
    # Files joined end to end have a byte order mark in the middle, and DOS ends a file with Ctrl-Z.
    text = _LINE_END.sub("\n", _decoded(data)).replace("\ufeff", "").rstrip("\x1a\x00")
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise NotText(
            f"line {line}: There is a control character (U+{ord(found[0]):04X}). Save it as plain text."
        )
    # Text copied from a chat keeps its code fences. Blank lines in their place keep the line numbers right.
    return _FENCE.sub("", text)


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    if encoding is None:
        return data.decode("utf-8", "surrogateescape").translate(_WINDOWS_BYTES)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise NotText(
            f"line {line}: The file starts as {encoding.upper()} text, but is damaged here."
        ) from None
