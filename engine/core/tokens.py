"""A line of order text, cut into words, numbers, commas and arrows."""

import re
import unicodedata
from typing import NamedTuple

from engine.core.board_names import BoardNames
from engine.core.refusal import Refusal

LONGEST_LINE = 2000
LONGEST_NAME = 7
"""In tokens."""
ARROW = "->"
COMMA = ","

_TOKEN = re.compile(
    r"(?P<arrow>[-=–—‐−]*>+|[→⇒⟶➔➜➡])"
    r"|(?P<back><+[-=–—‐−]+|[←⇐⟵⬅])"
    r"|(?:\b[xX]|\+(?=\d+\s*(?:[,;]|$)))?"  # `Alaska x3`, `Alaska +3`
    r"(?P<number>(?:(?<!\S)[-−])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?))(?:[x×](?!\w)|\s*%)?"
    r"|(?P<comma>[,;+&])"
    r"|(?P<word>[^\W\d_](?:[^\W_]|['’])*)"
)
_SPELT = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)


class Token(NamedTuple):
    text: str
    """In lower case."""
    written: str
    rest: str
    """The line from here on, as written."""

    @property
    def number(self) -> float | None:
        if self.text in _SPELT:
            return _SPELT.index(self.text)
        return float(self.text) if self.text.lstrip("-")[:1].isdecimal() else None

    @property
    def is_arrow(self) -> bool:
        return self.text in (ARROW, "to", "into")

    @property
    def is_comma(self) -> bool:
        return self.text in (COMMA, "and")


def uncommented(line: str) -> str:
    """The line without its comment and without the invisible characters that phones and mail add."""
    line = unicodedata.normalize("NFKC", line.partition("#")[0])
    return "".join(c for c in line if unicodedata.category(c) != "Cf").strip()


def too_long(line: str) -> Refusal:
    return Refusal(f"That line has {len(line):,} characters, and an order may have {LONGEST_LINE:,}.")


def tokens_of(line: str) -> list[Token]:
    line = uncommented(line)
    if len(line) > LONGEST_LINE:
        raise too_long(line)
    tokens = []
    for found in _TOKEN.finditer(line):
        if found["number"]:
            text = found["number"].replace(",", "").replace("−", "-")
        elif found["back"]:
            text = "from"
        elif found["arrow"]:
            text = ARROW
        elif found["comma"]:
            text = COMMA
        else:
            text = found["word"].casefold()
        tokens.append(Token(text, found[0], line[found.start() :]))
    return tokens


def with_whole_names(tokens: list[Token], names: BoardNames) -> list[Token]:
    """One token for a name that is in quotes, or that its own “and”, “to” or length would cut apart."""
    line = tokens[0].rest if tokens else ""
    whole = list(tokens)
    for mention in names.mentions(line):
        inside = [token for token in whole if mention.start <= len(line) - len(token.rest) < mention.end]
        is_cut = len(inside) > 1 and any(token.is_comma or token.is_arrow for token in inside)
        if inside and (mention.is_quoted or is_cut or len(inside) > LONGEST_NAME):
            at = whole.index(inside[0])
            whole[at : at + len(inside)] = [Token("", mention.name, inside[0].rest)]
    return whole
