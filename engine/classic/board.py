"""A board and its cards, as the rules look things up on it."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from engine.boards.reach import Reach
from engine.core import board_data
from engine.core.board import borders_from, reversed_borders
from engine.core.board_data import BoardData, Territory
from engine.core.board_names import BoardNames
from engine.core.lexicon import Lexicon, words_of

Pair = tuple[str, str]

JOKER = "joker"
SYMBOLS = ("infantry", "cavalry", "artillery")
REGULAR_SIZE = 42
BOARDS_KEPT = 32
"""How many boards a process keeps worked out. Any other is worked out again when it is needed."""

_TERRITORIES_PER_JOKER = 21


class Continent(Struct, frozen=True):
    bonus: int
    territories: tuple[str, ...]


class Board:
    def __init__(self, data: BoardData, *, is_regular: bool = False) -> None:
        self.data = data
        self.is_regular = is_regular
        self.territories = tuple(territory.name for territory in data.territories)
        self.continent_of = {territory.name: territory.continent for territory in data.territories}
        self.continents = {
            continent.name: Continent(continent.bonus, inside)
            for continent in data.continents
            if (inside := tuple(t for t in self.territories if self.continent_of[t] == continent.name))
        }
        self.neighbours = {each.name: tuple(sorted(each.neighbours)) for each in data.territories}
        """Where armies can go from each territory."""
        self.approaches = reversed_borders(self.neighbours)
        """Where armies can come from. They differ from `neighbours` only by one-way borders."""
        self.symbols = {
            territory.name: territory.symbol if territory.symbol in SYMBOLS else SYMBOLS[number % 3]
            for number, territory in enumerate(data.territories)
        }
        jokers = max(2, len(self.territories) // _TERRITORIES_PER_JOKER)
        self.deck = (*self.territories, *[JOKER] * jokers)
        self.card_scale = max(1, (len(self.territories) + REGULAR_SIZE // 2) // REGULAR_SIZE)
        """How many times their regular worth its cards have: a turn earns just one on any board."""
        self.sea_links = data.sea_links
        self._lexicon = Lexicon if is_regular else BoardNames

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.data)

    @cached_property
    def land_borders(self) -> tuple[Pair, ...]:
        """Each once, whichever way it can be crossed."""
        pairs = {
            (min(one, other), max(one, other)) for one in self.territories for other in self.neighbours[one]
        }
        return tuple(sorted(pairs - {(min(link), max(link)) for link in self.sea_links}))

    @cached_property
    def by_land(self) -> dict[str, tuple[str, ...]]:
        return borders_from(self.territories, self.land_borders)

    @cached_property
    def places(self) -> Lexicon:
        return self._lexicon("territory", self.territories, self._other_names)

    @cached_property
    def cards(self) -> Lexicon:
        return self._lexicon(
            "card", (*self.territories, JOKER), {**self._other_names, JOKER: ["wild", "wildcard"]}
        )

    @property
    def _other_names(self) -> dict[str, tuple[str, ...]]:
        return {each.name: each.other_names for each in self.data.territories if each.other_names}

    @cached_property
    def regions(self) -> dict[str, str]:
        """Each continent, by what its close-up is called. A territory with the same name keeps that name."""
        taken = set(map(words_of, self.territories))
        return {f"{name} (continent)" if words_of(name) in taken else name: name for name in self.continents}

    @cached_property
    def numbers(self) -> dict[str, str]:
        """The number by which an order may call each territory, where the board has them."""
        others = self._other_names
        return {name: other for name in others for other in others[name] if other.isdecimal()}

    def continents_held(self, holds: Callable[[str], bool]) -> list[str]:
        return [name for name, continent in self.continents.items() if all(map(holds, continent.territories))]

    def scaled(self, regular: int) -> int:
        """A number that is right for the regular board, in proportion to this one and rounded up."""
        return -(-regular * len(self.territories) // REGULAR_SIZE)


@lru_cache(maxsize=BOARDS_KEPT)
def board_of(data: BoardData) -> Board:
    return Board(data)


class _Facts(Struct):
    continents: dict[str, Continent]
    cards: dict[str, list[str]]
    land_borders: tuple[Pair, ...]
    sea_links: tuple[Pair, ...]
    other_names: dict[str, tuple[str, ...]]


def regular_board(more_sea_links: Iterable[Pair] = ()) -> Board:
    facts = msgspec.json.decode(files(__package__).joinpath("board.json").read_bytes(), type=_Facts)
    continent_of = {t: name for name, continent in facts.continents.items() for t in continent.territories}
    symbols = {territory: symbol for symbol, territories in facts.cards.items() for territory in territories}
    sea_links = (*facts.sea_links, *more_sea_links)
    neighbours = borders_from(continent_of, facts.land_borders + sea_links)
    data = BoardData(
        title="The regular board",
        continents=tuple(board_data.Continent(name, each.bonus) for name, each in facts.continents.items()),
        territories=tuple(
            Territory(
                t, continent, neighbours[t], symbol=symbols[t], other_names=facts.other_names.get(t, ())
            )
            for t, continent in continent_of.items()
        ),
        sea_links=sea_links,
        wraps=True,
    )
    return Board(data, is_regular=True)


REGULAR = regular_board()
