"""How a battle is to be fought, read from the words that follow or stand among its two sides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from engine.core.refusal import Refusal
from engine.core.words import excerpt, listed
from engine.worldwar.combat.line_up import BOMBARDERS
from engine.worldwar.position import read_force
from engine.worldwar.units import KINDS, TECHNOLOGIES

MOST_ROUNDS = 20

_NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NUMBER = rf"(?:[0-9]{{1,9}}|{'|'.join(_NUMBERS)})"
_RETREAT = r"(?:retreat|withdraw)(?:s|ing)?"
_LOSING = r"(?:los(?:ing|es?|ses)|order of loss(?:es)?|ool)"
_TERMS = {
    "rounds": rf"(?:{_RETREAT} )?(?:(?:after|for) )?(?:{_NUMBER} rounds?|round {_NUMBER})(?:,? then retreat)?"
    rf"|{_RETREAT} after {_NUMBER}|rounds? ?[=:] ?{_NUMBER}|once|strafe|strafing",
    "left": rf"(?:{_RETREAT} (?:at|when|with)|until) {_NUMBER}(?: units?)?(?: are)? left",
    "defender_losses": rf"(?:the )?defen(?:ders?'?s?|[cs]e) {_LOSING}",
    "losses": rf"(?:(?:the )?attackers?'?s? )?{_LOSING}",
    "keep": r"keep(?:ing)? (?:one|1|a)(?: land unit)?",
    "quietly": r"(?:without|no) bombard(?:ment|ing)?",
    "shelling": r"(?:shore )?bombard(?:ed|ing|ment)?(?: (?:by|with|from|of))?",
    "conventional": r"(?:without|no) (?:a |the )?(?:nuke|bomb|(?:tactical |nuclear )*strike)",
    "nuclear": r"(?:a )?(?:tactical|tac|nuclear)(?: nuclear)? (?:nuke|strike)|(?:a )?nuke|the bomb",
    "amphibious": r"amphibious(?:ly| assault)?|by sea",
    "low_luck": r"low[ -]?luck|luck ?= ?low|ll",
    "dice": r"(?:ordinary |normal )?dice|luck ?= ?dice",
    "technologies": r"knowing|tech(?:nology|nologies|s)?|with(?= (?:advanced|heavy|jet|super|radar))",
}
_TERM = re.compile(
    rf"(?:\b(?:and|with|then) )*\b(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _TERMS.items())})\b",
    re.I,
)
_AGAINST = re.compile(r" (?:vs?\.?|versus|against) |[-=–—]{0,3}>|→", re.I)
_LIST = re.compile(r"[,;+/]|\b(?:and|then|first)\b", re.I)
_TAKES_A_LIST = ("losses", "defender_losses", "shelling", "technologies")
_LOOSE = " ,;:=.()?"


@dataclass
class Terms:
    rounds: int | None = None
    left: int | None = None
    losses: list[str] = field(default_factory=list)
    defender_losses: list[str] = field(default_factory=list)
    keep: bool = False
    shelling: list[str] | None = None
    """None leaves it to the board, like `nuclear` and `low_luck`."""
    nuclear: bool | None = None
    low_luck: bool | None = None
    amphibious: bool = False
    damaged: tuple[int, int] = (0, 0)
    """For each side, the battleships that are written as damaged."""
    technologies: list[str] = field(default_factory=list)


def part(text: str) -> tuple[str, str]:
    """The text without its terms, and the terms. Each runs to the end of its side."""
    sides = []
    terms = []
    for side in _AGAINST.split(text):
        start = found.start() if (found := _TERM.search(side)) else len(side)
        sides.append(side[:start].strip(_LOOSE) if found else side.strip())
        terms.append(side[start:].strip(_LOOSE))
    return " vs ".join(sides), ", ".join(filter(None, terms))


def read_terms(text: str) -> Terms:
    terms = Terms()
    for name, words, rest in _clauses(text):
        match name:
            case "rounds":
                terms.rounds = _rounds(words)
            case "left":
                terms.left = _number(words)
            case "losses":
                terms.losses = _kinds(rest)
            case "defender_losses":
                terms.defender_losses = _kinds(rest)
            case "keep":
                terms.keep = True
            case "quietly":
                terms.shelling = []
            case "shelling":
                terms.shelling = _ships(rest) if rest else None
            case "nuclear" | "conventional":
                terms.nuclear = name == "nuclear"
            case "low_luck" | "dice":
                terms.low_luck = name == "low_luck"
            case "amphibious":
                terms.amphibious = True
            case "technologies":
                terms.technologies += map(TECHNOLOGIES.resolve, _items(rest))
    return terms


def _clauses(text: str) -> Iterator[tuple[str | None, str, str]]:
    """Each term's name, its own words, and the list that follows them."""
    found = list(_TERM.finditer(text))
    starts = [*(each.start() for each in found), len(text)]
    _refuse_stray(text[: starts[0]])
    for each, (_, end) in zip(found, pairwise(starts), strict=True):
        rest = text[each.end() : end].strip(_LOOSE)
        if each.lastgroup not in _TAKES_A_LIST:
            _refuse_stray(rest)
        yield each.lastgroup, each[0], rest


def _refuse_stray(text: str) -> None:
    if stray := text.strip(_LOOSE):
        raise Refusal(
            f"I can't place “{excerpt(stray)}”. After the forces, the odds take such terms as "
            "`retreat after 2 rounds`, `until 3 left`, `losing tank`, `defender losing bomber`, "
            "`keeping one`, `bombarding with 1 cruiser`, `tactical nuke`, `knowing jet fighters` "
            "and `low luck`."
        )


def _number(words: str) -> int:
    found = re.search(rf"\b{_NUMBER}\b", words.casefold())
    number = found[0] if found else "one"
    return _NUMBERS.get(number) or int(number)


def _rounds(words: str) -> int:
    if not 1 <= (rounds := _number(words)) <= MOST_ROUNDS:
        raise Refusal(f"A retreat can come after 1 to {MOST_ROUNDS} rounds.")
    return rounds


def _items(text: str) -> list[str]:
    return [item.strip() for item in _LIST.split(text) if item.strip()]


def _kinds(text: str) -> list[str]:
    items = _items(text)
    words = [word for item in items for word in ([item] if KINDS.surely(item) else item.split())]
    if not words:
        raise Refusal("Say which kinds are lost first, such as `losing tank, infantry`.")
    return [KINDS.resolve(word) for word in words]


def _ships(text: str) -> list[str]:
    force = read_force(text)
    if force.keys() - set(BOMBARDERS):
        raise Refusal(f"Only a {listed(BOMBARDERS, 'or')} can bombard.", "B46")
    return [kind for kind, count in force.items() for _ in range(count)]
