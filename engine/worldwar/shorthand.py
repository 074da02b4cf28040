"""League players' shorthand, spelt out before a line is read."""

import re

from engine.worldwar import units

_ZONE_TO_ZONE = re.compile(
    r"(?<=[a-z] )(?<!zone )(?<!sz )(?<!sea )(\d\d?) ?(?:->|>|to) ?(\d\d?)\b(?! ?\w)", re.I
)
"""`2 subs 7 to 12`."""
_NAVAL = re.compile(
    r"\b(?:zones?|s?z ?\d+|(?:sub|submarine|transport|destroyer|cruiser|carrier|(?:battle)?ship"
    r"|fleet|dd|bb|cv|ca|trn|tt|ss)s?)\b",
    re.I,
)
_BARE_ZONE = re.compile(
    r"(?<!down )(?<!up )\b(from|to|in|into|via|through|attacks?|hits?) (\d\d?)\b"
    r"(?= ?(?:$|[,;)>]|\.(?!\d)|->|(?:to|into|from|via|and|with|back|then|attacks?|hits?|go|goes|sails?)\b))",
    re.I,
)
"""`the cruiser from 12`, in a line about ships."""
_DASHED_ZONES = re.compile(
    r"(?<=[a-z] )(?<!zone )(?<!sz )(?<!sea )(\d\d?)-(\d\d?)(?= ?(?:$|[,;)]|via\b))", re.I
)
"""`sub 5-6`, in a line about ships or aircraft, like the next."""
_DASH_TO_ZONE = re.compile(r"((?:[a-z]{3}|\buk|z ?\d\d?)(?:-| ?-?> ?))(\d\d?)(?= ?(?:$|[,;)]|via\b))", re.I)
"""`ftr ger-6`."""
_AERIAL = re.compile(r"\b(?:fighter|ftr|fig|bomber|bmb?r|plane)s?\b", re.I)
_NORWAY = re.compile(r"\bnor(?=-\w| ?-?>)|(?:(?<=\w-)|(?<=>)|(?<=> ))nor\b", re.I)
"""At either end of a route, `nor` is no negation."""
_COUNT = r"(?P<count>\d\d?|one|two|three|four|both|all)"
_FIGHTERS = rf"(?:the |my )?(?:{_COUNT} )?(?:fighter|ftr|fig|plane)(?P<plural>s?)"
_IN_A_ZONE = r"(?:in|at|over) (?P<zone>(?:sea zone|s?z) ?\d\d?)"
_FOR_A_DECK = r"(?: (?:for|on) (?:the|a|my) (?:new )?(?:carrier|cv))?(?= ?(?:$|[,;.]))"
_OPENING = r"(?:^|(?<=[,;:.] )|(?<=[,;])|(?<=\band )|(?<=\bthen )|(?<=^[-*] ))"
_STAYING = [
    re.compile(rf"{_OPENING}{words}{_FOR_A_DECK}", re.I)
    for words in (
        rf"{_FIGHTERS} (?:will )?(?:stay|remain|wait)s? {_IN_A_ZONE}",
        rf"{_FIGHTERS} {_IN_A_ZONE} (?:will )?(?:stay|remain|wait)s?(?: there| put)?",
        rf"(?:leave|keep|hold) {_FIGHTERS} {_IN_A_ZONE}",
    )
]
"""Only at sea is staying an order, and an idiom can't tell a zone from a territory."""
_UNIT_INITIALS = {"i": units.INFANTRY, "a": units.ARTILLERY, "t": units.TANK, "f": units.FIGHTER}
_INITIALS = re.compile(r"(?<![\w-])(\d\d?)([iatf])\b", re.I)
_ARTILLERY_INITIAL = re.compile(r"(?<![\w-])(\d\d?)a\b", re.I)
_TWO_ZONES = re.compile(r"\b(?:sea )?zones (\d\d?) (and|&) (\d\d?)\b", re.I)


def with_units_spelt(text: str) -> str:
    """`6i 2a 3t`. Only in a list with another initial is `a` one."""
    spelt = _INITIALS.sub(lambda found: f"{found[1]} {_UNIT_INITIALS[found[2].lower()]}", text)
    return _ARTILLERY_INITIAL.sub(rf"\1 {units.ARTILLERY}", spelt) if spelt != text else text


def spelt_out(line: str) -> str:
    """A sea zone may be given by its number alone, and a unit by its initial."""
    line = with_units_spelt(line)
    line = _TWO_ZONES.sub(r"z\1 \2 z\3", _ZONE_TO_ZONE.sub(r"z\1 -> z\2", line))
    line = _NORWAY.sub("Norway", line)
    if _NAVAL.search(line) or _AERIAL.search(line):
        line = _DASH_TO_ZONE.sub(r"\1sz\2", _DASHED_ZONES.sub(r"z\1 -> z\2", line))
    line = _BARE_ZONE.sub(r"\1 sz\2", line) if _NAVAL.search(line) else line
    for staying in _STAYING:
        line = staying.sub(_as_a_move, line)
    return line


def _as_a_move(found: re.Match[str]) -> str:
    count = found["count"] or ("all" if found["plural"] else "1")
    return f"move {count} fighters from {found['zone']} to {found['zone']}"
