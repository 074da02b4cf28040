"""A ranking or a bid is one order, however people spread it over lines and clauses."""

import re
from collections.abc import Sequence

from engine.capitals.board import CONTINENTS, PLACES
from engine.capitals.state.positions import POSITION_NAMES

_LONG_LIST = 5
_LAND = PLACES | CONTINENTS
_RANK = re.compile(r"\s*(?:my )?rank(?:ings?)?\b:?\s*(.*)", re.I)
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-*•])\s*")
_LIKE_NAME = re.compile(r"[a-z]+(?: [a-z]+){0,2}", re.I)
_THEN = re.compile(r"\s*(?:,? \bthen\b|-?>)\s*", re.I)
_SMALL_NUMBERS = ("zero", "one", "two", "three", "four", "five")
_AMOUNT = "|".join((r"\d+", *_SMALL_NUMBERS))
_POSITION = rf"(?:{'|'.join(POSITION_NAMES.names)}|[1-6](?:st|nd|rd|th)?)\b"
_LEADS_TO_POSITION = (
    "and|so|I|I'd|want|like|can|to|for|on|the|go|going|play|be|get|take|position|slot"
    "|prefer|preferring|preferably|ideally"
)
_FOR_NEXT_YEAR = re.compile(rf"\b(bid (?:{_AMOUNT})(?: energy)?) (?:for )?next year", re.I)
_ENDING_BEFORE_BID = re.compile(
    r"^((?:I )?end(?: my| the)?(?: turn)?)(?:,|,? and|,? then) (?=bid \d+ prefer)", re.I
)
_BID_WITH_POSITIONS = re.compile(
    r"(?:^|(?<=[.;,] )|(?<= and )|(?<= then ))(?:I |I'?ll |I will )?(?:my bid is|bid:?|offer|wager) "
    rf"(?P<energy>{_AMOUNT})(?: energy)?(?! first,? (?:and|then) ),? \(?(?:(?:{_LEADS_TO_POSITION}) )*"
    rf"(?P<positions>{_POSITION}(?:(?:,|,? or else|,? or|,? otherwise|,? then) {_POSITION})*)"
    r"(?: (?:place|position|slot|spot))?\)?(?: next year)?(?:,? please)?"
    r"(?:(?=[.;!]|\s*$)|(?P<joiner>,? (?:and then|and|then) |, (?=end)))",
    re.I,
)


def with_whole_bid(line: str) -> str:
    """`I bid two, ideally first or last` in exact order text. Alone, `first` would pick a position."""
    whole = _BID_WITH_POSITIONS.sub(_exact_bid, _FOR_NEXT_YEAR.sub(r"\1", line))
    return _ENDING_BEFORE_BID.sub(r"\1; ", whole)


def _exact_bid(found: re.Match[str]) -> str:
    amount = found["energy"].casefold()
    energy = _SMALL_NUMBERS.index(amount) if amount in _SMALL_NUMBERS else amount
    positions = ", ".join(re.findall(_POSITION, found["positions"], re.I))
    return f"bid {energy} prefer {positions}{'; ' if found['joiner'] else ''}"


def with_one_ranking(lines: Sequence[str]) -> list[str]:
    """What is listed below `rank` goes up into its line. A long list of nothing but land needs no verb."""
    joined = list(lines)
    parts = [part for line in lines for part in line.split(",") if part.strip()]
    if len(parts) >= _LONG_LIST and all(map(_name_in, parts)):
        return [f"rank {', '.join(map(_name_in, parts))}", *[""] * (len(lines) - 1)]
    head = None
    listed: list[str] = []
    for at, line in enumerate(lines):
        ranking = _RANK.fullmatch(line)
        if ranking and head is None:
            head = at
            listed = []
        if head is None or not line.strip():
            continue
        listing = _THEN.sub(", ", ranking[1]) if ranking else _item_in(line, lines[at - 1])
        if ranking or listing:
            listed += filter(None, [listing])
            joined[at] = ""
            joined[head] = f"rank {', '.join(listed)}"
        else:
            head = None
    return joined


def _item_in(line: str, above: str) -> str:
    """What only looks like a name stays in a list of names, to be asked about."""
    text = _BULLET.sub("", line).strip(" .,")
    is_like_name = _LIKE_NAME.fullmatch(text) and (text.istitle() or _BULLET.match(line))
    return text if is_like_name and _name_in(above) else _name_in(line)


def _name_in(line: str) -> str:
    text = _BULLET.sub("", line).strip(" .,")
    return text if len(text) < 40 and _LAND.surely(text) else ""
