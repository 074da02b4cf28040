"""The powers and the printed board. A space's id is its name: `East Poland`, `Sea Zone 5`."""

from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

from engine.core.lexicon import Lexicon

Power = str
Space = str

GERMANY = "Germany"
JAPAN = "Japan"
ITALY = "Italy"
SOVIET_UNION = "Soviet Union"
UNITED_KINGDOM = "United Kingdom"
UNITED_STATES = "United States"
CHINA = "China"
AXIS = "Axis"
ALLIES = "Allies"

SIDE = dict.fromkeys((GERMANY, JAPAN, ITALY), AXIS) | dict.fromkeys(
    (SOVIET_UNION, UNITED_KINGDOM, UNITED_STATES, CHINA), ALLIES
)
CAPITALS = {
    GERMANY: "Germany",
    SOVIET_UNION: "Russia",
    JAPAN: "Japan",
    UNITED_KINGDOM: "United Kingdom",
    ITALY: "Italy",
    UNITED_STATES: "Eastern United States",
}
"""The six powers that take turns. China has no capital, and plays in the turn of the United States."""


class Territory(Struct, frozen=True):
    value: int
    owner: Power | None = None
    """The original owner (B12). None if it is impassable."""
    city: str | None = None
    """Its victory city."""
    impassable: Literal["neutral", "terrain"] | None = None
    island: bool = False
    other_names: tuple[str, ...] = ()


class Canal(Struct, frozen=True):
    zones: tuple[Space, Space]
    gates: tuple[Space, ...]


class Objective(Struct, frozen=True):
    """Pays `bonus` while the power's side holds `need` of the territories, and the conditions hold."""

    power: Power
    bonus: int
    need: int
    of: tuple[Space, ...]
    no_guests: bool = False
    """No ally's unit may stand in a territory that the power controls."""
    clear_seas: tuple[Space, ...] = ()
    """No enemy surface warship may be in these zones."""


class Setup(Struct, frozen=True):
    order: tuple[Power, ...]
    money: dict[Power, int]
    occupied: dict[Space, Power]
    units: dict[Power, dict[Space, dict[str, int]]]


class _Facts(Struct):
    territories: dict[Space, Territory]
    neighbours: dict[Space, tuple[Space, ...]]
    canals: dict[str, Canal]
    objectives: dict[str, Objective]
    setups: dict[int, Setup]


_FACTS = msgspec.json.decode(files(__package__).joinpath("board.json").read_bytes(), type=_Facts)

TERRITORIES = _FACTS.territories
NEIGHBOURS = _FACTS.neighbours
"""Every space's neighbours, by land and sea, with the impassable ones and across the canals."""
CANALS = _FACTS.canals
OBJECTIVES = _FACTS.objectives
SETUPS = _FACTS.setups

ZONES = tuple(space for space in NEIGHBOURS if space not in TERRITORIES)
BLACK_SEA = "Sea Zone 16"
CITIES = {name: territory.city for name, territory in TERRITORIES.items() if territory.city}
IMPASSABLE = frozenset(name for name, territory in TERRITORIES.items() if territory.impassable)
CHINESE_SOIL = frozenset(name for name, land in TERRITORIES.items() if land.owner == CHINA) | {"Kwangtung"}
"""Where Chinese units may go (B80)."""

LANDS_BY = {
    space: tuple(other for other in others if other in TERRITORIES and other not in IMPASSABLE)
    for space, others in NEIGHBOURS.items()
}
SEAS_BY = {
    space: tuple(other for other in others if other not in TERRITORIES)
    for space, others in NEIGHBOURS.items()
}


def is_sea(space: Space) -> bool:
    return space not in TERRITORIES


def zone_number(zone: Space) -> int:
    return int(zone.rpartition(" ")[2])


PLACES = Lexicon(
    "territory or sea zone",
    NEIGHBOURS,
    {name: (*land.other_names, *filter(None, [land.city])) for name, land in TERRITORIES.items()}
    | {zone: [f"{word} {zone_number(zone)}" for word in ("sz", "sea", "zone")] for zone in ZONES},
)
POWERS = Lexicon(
    "power",
    SIDE,
    {
        GERMANY: ["GE", "German"],
        JAPAN: ["JP", "Japanese"],
        ITALY: ["IT", "Italian"],
        SOVIET_UNION: ["SU", "USSR", "Russia", "Soviet"],
        UNITED_KINGDOM: ["UK", "Britain", "British"],
        UNITED_STATES: ["US", "USA", "America", "American"],
        CHINA: ["CN", "Chinese"],
    },
)
