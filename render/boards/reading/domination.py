"""Domination's files: fields split by white space, and territories known by number."""

import re
from collections.abc import Sequence
from itertools import takewhile

from engine.core.words import excerpt
from render.boards.reading.draft import (
    Draft,
    DraftBorders,
    DraftContinent,
    DraftTerritory,
    Line,
    lines_of,
    number_in,
)

_SYMBOLS = {"infantry": "infantry", "cavalry": "cavalry", "cannon": "artillery", "artillery": "artillery"}
_COMMENT = re.compile(r"(?:^|(?<=[\s\d]));.*")
_SPACES = re.compile(r"[-_]")
_BYLINE = re.compile(
    r"(?:(?:map )?(?:made|created|designed|drawn) by\b|authors?\b|by\b)\s*[:=]?\s*(.+)", re.IGNORECASE
)
_PERSON = re.compile(r"[^\W\d_][\w.'-]*(?: [^\W\d_][\w.'-]*){1,2}")
_NOT_A_PERSON = re.compile(r"map|risk|domination|game|file", re.IGNORECASE)


def draft_of(lines: Sequence[Line]) -> Draft:
    draft = Draft(credit=_credit(lines))
    numbers: list[int] = []
    borders = []
    for line in lines:
        words = _words(line)
        if not words:
            continue
        if line.section == "continents":
            _continent(draft, line, words)
        elif line.section in ("countries", "territories"):
            _country(draft, line, words, numbers)
        elif line.section == "borders":
            borders.append(line)
        else:
            _setting(draft, line, words)
    for line in borders:
        _borders(draft, line, numbers)
    draft.numbers = numbers
    return draft


def symbols_in(cards: str) -> dict[int, str]:
    """The symbol on each country's card, by its number."""
    symbols: dict[int, str] = {}
    for line in lines_of(cards):
        match _words(line):
            case [kind, country] if line.section == "cards" and kind.casefold() in _SYMBOLS:
                symbols.setdefault(number_in(country) or 0, _SYMBOLS[kind.casefold()])
    return symbols


def _words(line: Line) -> list[str]:
    return _COMMENT.sub("", line.text).split()


def _name(words: Sequence[str]) -> str:
    return _SPACES.sub(" ", " ".join(words))


def _key(word: str) -> str:
    number = number_in(word)
    return _name([word]) if number is None else str(number)


def _setting(draft: Draft, line: Line, words: list[str]) -> None:
    value = " ".join(words[1:])
    match line.section, words[0].casefold():
        case "" | "files", "name":
            draft.title = value
        case "" | "files", "map":
            draft.picture = value
        case "" | "files", "crd":
            draft.cards = value


def _continent(draft: Draft, line: Line, words: list[str]) -> None:
    # A name can be a number, or have spaces though it shouldn't. A colour can be missing.
    bonuses = ((at, number_in(word)) for at, word in enumerate(words) if at)
    at, bonus = next(((at, bonus) for at, bonus in bonuses if bonus is not None), (len(words), None))
    name = _name(words[:at])
    if bonus is None:
        draft.note(line.number, f"The continent “{excerpt(name)}” has no bonus, so it is worth nothing.")
    keys = (str(len(draft.continents) + 1), *([] if number_in(name) is not None else [name]))
    draft.add_continent(DraftContinent(line.number, keys, name, bonus or 0))


def _country(draft: Draft, line: Line, words: list[str], numbers: list[int]) -> None:
    number = number_in(words[0])
    if number is None or len(words) < 3:
        draft.skip(line, "NUMBER NAME CONTINENT X Y")
        return
    x, y = map(number_in, words[-2:])
    at = (0, 0)
    if len(words) >= 5 and x is not None and y is not None:
        at = (x, y)
        words = words[:-2]
    if number in numbers:
        draft.note(line.number, f"The number {number} is used twice. Borders go to the first that has it.")
    draft.add_territory(DraftTerritory(line.number, str(number), _name(words[1:-1]), _key(words[-1]), at))
    numbers.append(number)


def _borders(draft: Draft, line: Line, numbers: list[int]) -> None:
    source, *targets = " ".join(_words(line)).replace(",", " ").split() or [""]
    number = number_in(source)
    if number is None or number not in numbers:
        draft.note(line.number, f"There is no territory “{excerpt(source)}”, so its borders are left out.")
        return
    draft.borders.append(DraftBorders(line.number, numbers.index(number), list(map(_key, targets))))


def _credit(lines: Sequence[Line]) -> str:
    """The format has no field for it. Authors sign in the comments at the top, often on the first line."""
    top = takewhile(lambda line: not line.section, lines)
    comments = [line.text[1:] for line in top if line.text.startswith(";")][:50]
    names = []
    if comments and _is_person(comments[0]) and not _BYLINE.match(comments[0].strip()):
        names.append(comments[0].strip())
    for at, comment in enumerate(comments):
        if byline := _BYLINE.match(comment.strip()):
            indented = takewhile(lambda more: more.startswith(("  ", "\t")), comments[at + 1 :])
            names += [byline[1], *(more.strip() for more in indented if _is_person(more))]
    return ", ".join(dict.fromkeys(names))


def _is_person(comment: str) -> bool:
    return bool(_PERSON.fullmatch(comment.strip())) and not _NOT_A_PERSON.search(comment)
