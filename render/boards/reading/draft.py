"""What a map file says, line by line, before its references are followed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from engine.core.words import excerpt

MOST_TERRITORIES = 600
MOST_CONTINENTS = 300
MOST_NEIGHBOURS_LISTED = 20_000

_HEADING = re.compile(r"\[([^\[\]]*)\]\s*(;.*)?")
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}(\.[0-9]*)?")


class BadBoard(Exception):
    """Why no board could be read."""


class Finding(Struct, frozen=True):
    """Something that the importer had to leave out, change or guess."""

    text: str
    line: int | None = None

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text


class Line(NamedTuple):
    number: int
    text: str
    section: str
    """In lower case, and empty before the first."""


class DraftContinent(NamedTuple):
    line: int
    keys: tuple[str, ...]
    """What territories may call it."""
    name: str
    bonus: int


class DraftTerritory(NamedTuple):
    line: int
    key: str
    """What borders call it: its number in Domination, and its name in Conquest."""
    name: str
    continent: str
    at: tuple[int, int]


class DraftBorders(NamedTuple):
    line: int
    source: int
    """The place of a territory among the draft's."""
    targets: list[str]


@dataclass
class Draft:
    title: str = ""
    credit: str = ""
    wraps: bool = False
    picture: str = ""
    """The name of the file that has the shapes."""
    cards: str = ""
    numbers: list[int] | None = None
    """Each territory's value in an index picture. None if the picture is an outline drawing."""
    continents: list[DraftContinent] = field(default_factory=list)
    territories: list[DraftTerritory] = field(default_factory=list)
    borders: list[DraftBorders] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    def note(self, line: int | None, text: str) -> None:
        self.findings.append(Finding(text, line))

    def skip(self, line: Line, form: str) -> None:
        self.note(line.number, f"“{excerpt(line.text)}” is left out, since it isn't {form}.")

    def add_continent(self, continent: DraftContinent) -> None:
        if len(self.continents) == MOST_CONTINENTS:
            raise BadBoard(f"line {continent.line}: A board may have {MOST_CONTINENTS} continents at most.")
        self.continents.append(continent)

    def add_territory(self, territory: DraftTerritory) -> None:
        if len(self.territories) == MOST_TERRITORIES:
            raise BadBoard(f"line {territory.line}: A board may have {MOST_TERRITORIES} territories at most.")
        self.territories.append(territory)


def lines_of(text: str) -> Iterator[Line]:
    """Those that are neither blank nor headings."""
    section = ""
    for number, written in enumerate(text.split("\n"), 1):
        line = written.strip()
        if heading := _HEADING.fullmatch(line):
            section = heading[1].strip().casefold()
        elif line:
            yield Line(number, line, section)


def number_in(text: str) -> int | None:
    return int(float(text)) if _NUMBER.fullmatch(text.strip()) else None
