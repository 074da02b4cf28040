"""B1-B3 and B6: the board, the companies and the price track. A space or a card goes by its name."""

from importlib.resources import files

import msgspec
from msgspec import Struct

from engine.core.lexicon import Lexicon

GRAIN, OIL, MINERALS = RESOURCES = ("grain", "oil", "minerals")
NUKES, LSTARS = WEAPONS = ("nukes", "L-stars")
SUPPLIES = (*RESOURCES, *WEAPONS)
CASH = "cash"
ARMIES, NAVIES = UNITS = ("armies", "navies")


class Company(Struct, frozen=True, array_like=True):
    name: str
    territory: str
    resource: str
    output: int
    deck: int


class _Facts(Struct):
    prices: tuple[int, ...]
    homes: dict[str, tuple[str, ...]]
    territories: dict[str, tuple[str, ...]]
    coastal_seas: dict[str, tuple[str, ...]]
    deep_seas: dict[str, tuple[str, ...]]
    coasts_without_port: frozenset[tuple[str, str]]
    companies: tuple[Company, ...]


_FACTS = msgspec.json.decode(files(__package__).joinpath("board.json").read_bytes(), type=_Facts)

PRICES = _FACTS.prices
"""The price at each space of the track. Some prices fill two spaces."""
HOMES = _FACTS.homes
"""Each superpower's home territories at the start."""
COLOURS = dict(zip(HOMES, ("blue", "red", "yellow", "white", "purple", "green"), strict=True))
"""The seat that leads each superpower in a new game."""
TERRITORIES = _FACTS.territories
COASTAL_SEAS = _FACTS.coastal_seas
"""The light-blue seas."""
DEEP_SEAS = _FACTS.deep_seas
"""The dark-blue seas."""
NEIGHBOURS = TERRITORIES | COASTAL_SEAS | DEEP_SEAS
PORTS = {
    place: tuple(
        other
        for other in others
        if (place in TERRITORIES) != (other in TERRITORIES)
        and _FACTS.coasts_without_port.isdisjoint({(place, other), (other, place)})
    )
    for place, others in NEIGHBOURS.items()
}
"""For a territory, the seas on which it has a port; for a sea, the territories with a port on it."""
COMPANIES = {company.name: company for company in _FACTS.companies}
"""Both decks, in the order that breaks ties."""

PLACES = Lexicon(
    "territory or sea",
    NEIGHBOURS,
    {
        "British Isles": ["Britain", "UK"],
        "Central America": ["Mexico"],
        "Kazakh": ["Kazakhstan"],
        "Arabia": ["Saudi Arabia"],
        "Zaire": ["Congo"],
        "Iberia": ["Spain"],
    },
)
POWERS = Lexicon(
    "superpower",
    HOMES,
    {"USA": ["US", "United States"], "USSR": ["Soviet Union", "Soviets"], "Europe": ["EU"]},
)
_GOODS = {
    NUKES: ["nuke", "missile"],
    LSTARS: ["L-star", "satellite"],
    MINERALS: ["mineral"],
    GRAIN: ["wheat", "food"],
}
GOODS = Lexicon("thing to trade", (CASH, *SUPPLIES), {**_GOODS, CASH: ["money", "million", "m", "dollars"]})
WARES = Lexicon(
    "thing to sell", (*RESOURCES, NUKES), {good: _GOODS[good] for good in (NUKES, MINERALS, GRAIN)}
)
RESOURCE_NAMES = Lexicon("resource", RESOURCES, {GRAIN: _GOODS[GRAIN]})
WEAPON_NAMES = Lexicon("weapon", WEAPONS, {weapon: _GOODS[weapon] for weapon in WEAPONS})
UNIT_NAMES = Lexicon("unit", UNITS, {ARMIES: ["army", "troop"], NAVIES: ["navy", "fleet", "ship"]})
COMPANY_NAMES = Lexicon("company", COMPANIES)
