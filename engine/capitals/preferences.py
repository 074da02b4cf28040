"""A ranking or a bid is one order, however people spread it over lines and clauses."""

import re
from collections.abc import Sequence

from engine.capitals.board import CONTINENTS, PLACES
from engine.capitals.state.positions import POSITION_NAMES

_LONG_LIST = 5
_LAND = PLACES | CONTINENTS
_RANK = re.compile(r"\s*(?:my )?rank(?:ings?)?\b:?\s*(.*)", re.I)
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-*•])\s*")
_THEN = re.compile(r"\s*(?:,? \bthen\b|-?>)\s*", re.I)
_SMALL_NUMBERS = ("zero", "one", "two", "three", "four", "five")
_AMOUNT = "|".join((r"\d+", *_SMALL_NUMBERS))
_POSITION = rf"(?:{'|'.join(POSITION_NAMES.names)}|[1-6](?:st|nd|rd|th)?)\b"
_FOR_NEXT_YEAR = re.compile(rf"\b(bid (?:{_AMOUNT})(?: energy)?) (?:for )?next year", re.I)
_BID_WITH_POSITIONS = re.compile(
    rf"(?:^|(?<=[.;] ))(?:I bid|I'll bid|my bid is|bid:?) (?P<energy>{_AMOUNT})(?: energy)?,? (?:and )?"
    r"(?:I want to |I'd like to |I )?(?:go|play|position|prefer|preferring|preferably|ideally) "
    rf"(?P<positions>{_POSITION}(?:(?:,|,? or else|,? or|,? otherwise|,? then) {_POSITION})*)(?=[.;!]|\s*$)",
    re.I,
)


def with_whole_bid(line: str) -> str:
    """`I bid two, ideally first or last` in exact order text. Alone, `first` would pick a position."""
    return _BID_WITH_POSITIONS.sub(_exact_bid, _FOR_NEXT_YEAR.sub(r"\1", line))


def _exact_bid(found: re.Match[str]) -> str:
    amount = found["energy"].casefold()
    energy = _SMALL_NUMBERS.index(amount) if amount in _SMALL_NUMBERS else amount
    return f"bid {energy} prefer {', '.join(re.findall(_POSITION, found['positions'], re.I))}"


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
        listing = _THEN.sub(", ", ranking[1]) if ranking else _name_in(line)
        if ranking or listing:
            listed += filter(None, [listing])
            joined[at] = ""
            joined[head] = f"rank {', '.join(listed)}"
        else:
            head = None
    return joined


def _name_in(line: str) -> str:
    text = _BULLET.sub("", line).strip(" .,")
    return text if len(text) < 40 and _LAND.surely(text) else ""
