"""The regular board and its cards."""

from collections.abc import Callable, Iterable
from importlib.resources import files

import msgspec
from msgspec import Struct

from engine.core.board import borders_from
from engine.core.lexicon import Lexicon

Pair = tuple[str, str]

JOKER = "joker"


class Continent(Struct, frozen=True):
    bonus: int
    territories: tuple[str, ...]


class _Facts(Struct):
    continents: dict[str, Continent]
    cards: dict[str, list[str]]
    jokers: int
    land_borders: tuple[Pair, ...]
    sea_links: tuple[Pair, ...]
    other_names: dict[str, list[str]]


_FACTS = msgspec.json.decode(files(__package__).joinpath("board.json").read_bytes(), type=_Facts)

CONTINENTS = _FACTS.continents
CONTINENT_OF = {
    territory: name for name, continent in CONTINENTS.items() for territory in continent.territories
}
TERRITORIES = tuple(CONTINENT_OF)
SYMBOLS = {territory: symbol for symbol, territories in _FACTS.cards.items() for territory in territories}
DECK = (*TERRITORIES, *[JOKER] * _FACTS.jokers)

PLACES = Lexicon("territory", TERRITORIES, _FACTS.other_names)
CARDS = Lexicon("card", (*TERRITORIES, JOKER), {**_FACTS.other_names, JOKER: ["wild", "wildcard"]})


class Board:
    def __init__(self, more_sea_links: Iterable[Pair] = ()) -> None:
        self.land_borders = _FACTS.land_borders
        self.sea_links = (*_FACTS.sea_links, *more_sea_links)
        self.by_land = borders_from(TERRITORIES, self.land_borders)
        self.neighbours = borders_from(TERRITORIES, self.land_borders + self.sea_links)


BOARD = Board()


def continents_held(holds: Callable[[str], bool]) -> list[str]:
    return [name for name, continent in CONTINENTS.items() if all(map(holds, continent.territories))]
