"""The board of 2210: 42 land, 13 water and 14 lunar territories."""

from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

from engine.core.board import borders_from
from engine.core.lexicon import Lexicon

Terrain = Literal["land", "water", "lunar"]


class Region(Struct, frozen=True):
    terrain: Terrain
    bonus: int
    territories: tuple[str, ...]


class _Facts(Struct):
    regions: dict[str, Region]
    landing_sites: tuple[str, ...]
    borders: tuple[tuple[str, str], ...]
    other_names: dict[str, list[str]]


_FACTS = msgspec.json.decode(files(__package__).joinpath("board.json").read_bytes(), type=_Facts)

REGIONS = _FACTS.regions
TERRAIN = {territory: region.terrain for region in REGIONS.values() for territory in region.territories}
TERRITORIES = tuple(TERRAIN)
"""In the board's order, which settles ties and what comes first (R29)."""
LANDING_SITES = _FACTS.landing_sites
BORDERS = _FACTS.borders
"""Each border once. None joins Earth and Moon: stations link them during play."""
NEIGHBOURS = borders_from(TERRITORIES, BORDERS)

PLACES = Lexicon("territory", TERRITORIES, _FACTS.other_names)
"""A land territory also answers to its name on the regular board."""
CONTINENTS = Lexicon("continent", [name for name, region in REGIONS.items() if region.terrain == "land"])
REGION_OF = {territory: name for name, region in REGIONS.items() for territory in region.territories}


def territories_of(terrain: Terrain) -> list[str]:
    return [territory for territory in TERRITORIES if TERRAIN[territory] == terrain]
